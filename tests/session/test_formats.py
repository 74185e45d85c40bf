"""The files under tests/data/saves are what a released Lantern wrote. They must load for good: never rewrite them."""

import json
import shutil
from hashlib import blake2b

import pytest
from jsonschema import Draft202012Validator

from lantern.bundled import bundled
from lantern.machine import inspecting
from lantern.machine.prompts import Dice, Ended
from lantern.rules import SYSTEMS
from lantern.rules.wanderstar.items import holders
from lantern.session.crews import party_from
from lantern.session.envelope import _checksum_of
from lantern.session.records import Save
from tests.kit import DATA, adventure
from tests.session.games import NIGHT_SHIFT, begin, choose, notices, offered, play_json, prose, resume


@pytest.fixture
def released(saves):
    shutil.copytree(DATA / "saves/format_1", saves.folder)
    return saves


@pytest.fixture
def format_2(saves):
    shutil.copytree(DATA / "saves/format_2", saves.folder)
    return saves


@pytest.fixture
def edited(write):
    return write(NIGHT_SHIFT.read_text("utf-8").replace("    branch:\n", "    branch:\n      - {if: credits > 0}\n"))


def validator(name):
    schema = json.loads((bundled("schemas") / f"{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_every_format_has_its_files():
    assert {path.name for path in (DATA / "saves").iterdir()} == {f"format_{n + 1}" for n in range(Save.FORMAT)}


def test_a_format_1_save_resumes_in_mid_fight_and_plays_to_an_ending(released):
    session = resume(NIGHT_SHIFT, released)
    assert (session.game.scene, session.game.items) == ("control", ("pry_bar",))
    assert session.game.values == {"knows_code": True, "alarm": 3}
    assert "Cargo loader" in [row.cells[0] for row in inspecting.board(session.game).rows]
    assert session.endings_found() == {"log_recovered"}
    session.use_dice(False)
    while not isinstance(session.prompt, Ended):
        choose(session, session.game.advice())
    assert prose(session.transcript())[0].startswith("Four suits")


def test_a_format_1_history_can_be_undone(released):
    session = resume(NIGHT_SHIFT, released)
    session.undo()
    assert offered(session) == ["code", "force", "back"]


def test_a_format_1_save_finds_its_place_after_an_edit(released, edited):
    session = resume(edited, released)
    assert (notices(session.events), session.prompt) == (["edited"], resume(NIGHT_SHIFT, released).prompt)


def test_a_format_2_save_resumes_with_its_history(saves, format_2):
    session = resume(NIGHT_SHIFT, saves)
    assert (session.game.scene, session.game.items, notices(session.events)) == ("door", ("pry_bar",), [])
    while session.can_undo:
        session.undo()
    assert session.state == begin(NIGHT_SHIFT).state
    assert notices(resume(NIGHT_SHIFT, saves, "lockers").transcript()) == []
    assert saves.folder_of("night_shift").is_checkpoint(saves.folder_of("night_shift").slot("lockers"))


def test_a_format_1_crew_can_set_out(released):
    story = adventure("open_crew: true\nscenes:\n  dock: {choices: {wait: {label: Wait}}}")
    party = party_from(story, released.crew("night_shift"))
    assert (party.credits, party.sheets["kit"].person.full_name) == (400, "Kit Marlow")
    assert story.rules.export(party.sheets["kit"])["skills"]["mechanical"] == "experienced"


SAMPLES = {
    "space": ("turn", "tam", {"wounds": 0}, {"specializations": ["computers", "engines"]}),
    "star_heist": ("turn", "magpie", {"health": 9, "weapon": "sleeve derringer"}, {"name": "Odile Varga"}),
    "wanderer": ("reenlistment", "stranger", {"name": "Pat", "age": 22, "terms": 1}, {"name": "Pat"}),
}
"""For each of the other rule systems: what its save is asking, and part of one member's state and kept sheet."""


def sample(saves, rules):
    return saves.folder / f"{rules}_sample/story.yaml"


def test_every_rule_system_has_its_files():
    stories = [NIGHT_SHIFT, *DATA.glob("saves/*/*/story.yaml")]
    assert {adventure(story).rules.name for story in stories} == set(SYSTEMS)


def test_a_format_2_save_with_no_rules_resumes_between_the_terms_of_a_roll(format_2):
    session = resume(sample(format_2, "none"), format_2)
    assert (notices(session.events), session.game.values["name"], session.game.members) == ([], "Zoë", ("ann", "cy"))
    assert (session.endings_found(), session.achievements_found()) == ({"ashore"}, {"oarsman"})
    session.answer(Dice((2, 5)))
    assert session.answer(Dice((1,)))[0].faces == (19, 2, 5)
    assert notices(session.transcript()) == []
    while session.can_undo:
        session.undo()
    assert session.prompt.label == "Your name?"


def test_a_format_2_save_keeps_its_hand_of_cards(format_2):
    assert offered(resume(sample(format_2, "none"), format_2, "hand")) == ["heron", "sign"]


def test_a_format_2_game_with_no_rules_passes_its_variables_on(format_2):
    story = adventure("""
        rules: none
        inherits: [name, grit]
        vars: {name: {type: text}, grit: {max: 30}}
        scenes: {dock: {choices: {wait: {label: Wait}}}}
    """)
    assert party_from(story, format_2.crew("none_sample")).vars.items() >= {"name": "Zoë", "grit": 17}.items()


@pytest.mark.parametrize(("slot", "route"), [("which", ["vest", "bob"]), ("auto", ["bob"])])
def test_a_format_2_save_resumes_while_gear_is_handed_over(format_2, slot, route):
    session = choose(resume(sample(format_2, "gear"), format_2, slot), *route)
    assert {item: holder.id for item, (holder, _) in holders(session.game.crew).items()} == {
        "gun": "ann",
        "vest": "bob",
    }


def test_a_format_2_save_resumes_while_an_order_is_shouted(format_2):
    session = resume(sample(format_2, "order"), format_2)
    session.answer(Dice((6, 5)))
    assert "singled out" in inspecting.board(session.game).rows[-1].cells[-1]


@pytest.mark.parametrize("rules", SAMPLES)
def test_a_format_1_save_of_other_rules_resumes_in_mid_procedure(released, rules):
    about, who, state, _ = SAMPLES[rules]
    reply = play_json(sample(released, rules), "--slot", "auto").last
    assert (reply["prompt"]["about"], reply["credits"], reply["vars"]) == (about, 40, {"charged": True})
    assert state.items() <= reply["crew"][who].items()
    session = resume(sample(released, rules), released)
    while not isinstance(session.prompt, Ended):
        choose(session, session.game.advice())
    assert session.game.ending == "through"
    while session.can_undo:
        session.undo()
    assert offered(session) == ["charge"]


@pytest.mark.parametrize("rules", SAMPLES)
def test_a_format_1_crew_of_other_rules_can_set_out(released, rules):
    _, who, _, sheet = SAMPLES[rules]
    story = adventure(sample(released, rules))
    party = party_from(story, released.crew(f"{rules}_sample"))
    assert party.vars == {"charged": True}
    assert sheet.items() <= json.loads(json.dumps(story.rules.export(party.sheets[who]))).items()


def test_what_is_written_fits_its_schema(released):
    choose(begin(NIGHT_SHIFT, released, "fresh"), "leave")
    choose(begin(NIGHT_SHIFT, released, "testing"), "lockers")
    for name, pattern, count in (("save", "*/*.json", len(SAMPLES) + 3), ("crew", "*/crews/*.json", len(SAMPLES) + 2)):
        paths = list(released.folder.glob(pattern))
        assert len(paths) == count
        for path in (*paths, *(DATA / "saves/format_2").glob(pattern)):
            validator(name).validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize(("name", "file"), [("save", "auto.json"), ("crew", "crews/crew-1.json")])
def test_the_schemas_want_every_key_in_its_type_and_no_other(name, file):
    data, is_valid = json.loads((DATA / "saves/format_1/night_shift" / file).read_bytes()), validator(name).is_valid
    assert not is_valid(data | {"extra": 1})
    assert not is_valid(data | {"format": Save.FORMAT + 1})
    for key in data:
        assert not is_valid(data | {key: 0.5})
        assert not is_valid({other: value for other, value in data.items() if other != key})


@pytest.mark.parametrize(
    ("number", "content"), [(1, b'{"a":"\\u706f","format":1}'), (2, '{"a":"灯","format":2}'.encode())]
)
def test_each_formats_checksum_is_of_what_its_schema_says(number, content):
    assert _checksum_of({"format": number, "a": "灯"}) == blake2b(content, digest_size=12).hexdigest()
