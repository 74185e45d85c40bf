"""The files under tests/data/saves are what a released Lantern wrote. They must load for good: never rewrite them."""

import json
import shutil

import pytest
from jsonschema import Draft202012Validator

from lantern.bundled import bundled
from lantern.machine import looking
from lantern.machine.prompts import Ended
from lantern.session.crews import party_from
from lantern.session.sealing import FORMAT
from tests.kit import DATA, adventure
from tests.session.games import NIGHT_SHIFT, begin, choose, notices, offered, prose, resume


@pytest.fixture
def released(saves):
    shutil.copytree(DATA / "saves/format_1", saves.folder)
    return saves


@pytest.fixture
def edited(write):
    return write(NIGHT_SHIFT.read_text("utf-8").replace("    branch:\n", "    branch:\n      - {if: credits > 0}\n"))


def validator(name):
    schema = json.loads((bundled("schemas") / f"{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_every_format_has_its_files():
    assert {path.name for path in (DATA / "saves").iterdir()} == {f"format_{n + 1}" for n in range(FORMAT)}


def test_a_format_1_save_resumes_in_mid_fight_and_plays_to_an_ending(released):
    session = resume(NIGHT_SHIFT, released)
    assert (session.game.scene, session.game.items) == ("control", ("pry_bar",))
    assert session.game.values == {"knows_code": True, "alarm": 3}
    assert "Cargo loader" in [row.cells[0] for row in looking.board(session.game).rows]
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


def test_a_format_1_crew_can_set_out(released):
    story = adventure("open_crew: true\nscenes:\n  dock: {choices: {wait: {label: Wait}}}")
    party = party_from(story, released.crew("night_shift"))
    assert (party.purse, story.rules.person(party.sheets["kit"]).full_name) == (400, "Kit Marlow")
    assert story.rules.export(party.sheets["kit"])["skills"]["mechanical"] == "experienced"


def test_what_is_written_fits_its_schema(released):
    choose(begin(NIGHT_SHIFT, released, "fresh"), "leave")
    choose(begin(NIGHT_SHIFT, released, "testing"), "lockers")
    for name, pattern, count in (("save", "*/*.json", 3), ("crew", "*/crews/*.json", 2)):
        paths = list(released.folder.glob(pattern))
        assert len(paths) == count
        for path in paths:
            validator(name).validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize(("name", "file"), [("save", "auto.json"), ("crew", "crews/crew-1.json")])
def test_the_schemas_want_every_key_in_its_type_and_no_other(name, file):
    data, is_valid = json.loads((DATA / "saves/format_1/night_shift" / file).read_bytes()), validator(name).is_valid
    assert not is_valid(data | {"extra": 1})
    assert not is_valid(data | {"format": FORMAT + 1})
    for key in data:
        assert not is_valid(data | {key: 0.5})
        assert not is_valid({other: value for other, value in data.items() if other != key})
