"""What a sequel makes of gear, of those who were away, and of a story with no rules."""

import json

import jsonschema
import pytest

from lantern.bundled import checkout
from lantern.machine.prompts import RefusedError, Typed
from lantern.session.envelope import to_bytes
from tests.kit import adventure, whole
from tests.session.games import begin, choose, lantern, play_json, prose, resume

FIRST = """
    id: first
    open_crew: true
    crew: {ann: {name: Ann}, bob: {name: Bob}, cy: {name: Cy, joins_later: true}}
    items: {gun: {name: Gun, weapon: {damage: 3D, range: medium}, armor: 7}}
    scenes:
      hall:
        choices:
          hail: {label: Hail, join: [cy, bob]}
          train: {label: Train, xp: 2}
          arm: {label: Arm, give: [gun]}
          part: {label: Part, leave: [bob, cy]}
          fall: {label: Fall, hazard: {damage: 2D, scale: heavy, who: cy}}
          stop: {label: Stop, end: out}
    endings: {out: {title: Out}}
"""
ELSEWHERE = "id: other\nopen_crew: true\npregens: [echo]\nscenes: {a: {end: out}}\nendings: {out: }"

LETTER = """
    id: letter
    title: The Letter
    rules: none
    vars: {name: {type: text, start: Ash}, you: {type: pronouns}}
    passes_on: [name, you]
    scenes: {a: {set: {you: she}, credits: 5, ask: {label: Name?, into: name}, end: out}}
    endings: {out: {title: Sent}}
"""
REPLY = """
    id: reply
    title: The Reply
    rules: none
    vars: {name: {type: text, start: Nobody}, you: {type: pronouns}}
    inherits: [name, you]
    scenes: {a: {text: "{name}, {you.they}.", choices: {stop: {label: Stop, end: out}}}}
    endings: {out: {title: Read}}
"""
NAME = "Zoë *{name}*: #1"


def finish(saves, *options, story=FIRST, **setup):
    return saves.crew(choose(begin(story, saves, **setup), *options).crew_name)


def xp(session):
    return {member.id: member.sheet.xp for member in session.game.crew.members}


def test_gear_goes_on_with_its_holder_and_in_their_sheets(saves):
    session = choose(begin(FIRST, saves), "arm", "stop")
    ann = begin(ELSEWHERE, carried=saves.crew(session.crew_name)).game.crew.member("ann")
    assert (ann.armor, [weapon.name for weapon in ann.weapons]) == (7, ["Gun"])
    sheets = session.sheet_file.read_text(encoding="utf-8")
    assert adventure(sheets + "scenes: {a: {end: b}}\nendings: {b: }").rules.roster["ann"].items == ann.items


def test_a_veteran_comes_from_the_start_though_the_sequel_has_them_join_later(saves):
    kept = finish(saves, "hail", "train", "stop")
    assert xp(choose(begin(FIRST, carried=kept), "hail")) == {"ann": 3, "bob": 3, "cy": 3}
    assert xp(choose(begin(FIRST, carried=kept, crew=("ann",)), "hail")) == {"ann": 3, "bob": 3, "cy": 3}


def test_those_who_were_away_return_with_their_sheets_even_two_games_later(saves):
    kept = finish(saves, "hail", "train", "part", "stop")
    assert (list(kept.names), list(kept.away), kept.dead) == (["ann"], ["bob", "cy"], {})
    jsonschema.validate(json.loads(to_bytes(kept)), json.loads((checkout() / "schemas/crew.schema.json").read_bytes()))
    kept = finish(saves, story=ELSEWHERE, carried=kept)
    assert xp(begin(FIRST, saves, "next", carried=kept)) == {"ann": 4}
    assert xp(choose(resume(FIRST, saves, "next"), "hail")) == {"ann": 4, "bob": 2, "cy": 2}
    assert xp(begin(FIRST, carried=kept, crew=("ann", "bob"))) == {"ann": 4, "bob": 2}


def test_the_dead_of_an_earlier_game_do_not_join(saves):
    session = choose(begin(FIRST, carried=finish(saves, "hail", "fall", "stop")), "hail")
    assert (session.game.members, session.game.is_lost("cy")) == (("ann", "bob"), True)


def test_only_a_start_at_a_later_scene_can_bring_someone_who_joins_later(saves):
    for carried in (None, finish(saves, "stop")):
        with pytest.raises(RefusedError, match="Cy is not there at the start"):
            begin(FIRST, crew=("ann", "cy"), carried=carried)
    assert begin(FIRST, crew=("ann", "cy"), at="hall").game.members == ("ann", "cy")


def written(tmp_path, name, story):
    (path := tmp_path / f"{name}.yaml").write_text(whole(story), encoding="utf-8")
    return path


def test_the_crew_menu_does_not_offer_someone_who_joins_later(tmp_path):
    shown = lantern("play", written(tmp_path, "first", FIRST), "--plain", "--saves", tmp_path).out
    assert "Set out with Ann and Bob" in shown and "Cy" not in shown


def posted(saves, story=LETTER):
    session = begin(story, saves)
    session.answer(Typed(NAME))
    return session


@pytest.mark.parametrize(
    ("before", "after", "crew"),
    [
        ("", "", ()),
        ("", "crew: {kit: }", ("kit",)),
        ("crew: {jo: }", "", ("jo",)),
        ("crew: {jo: , al: }", "crew: {kit: , al: {name: Alice}, bo: {joins_later: true}}", ("kit", "Alice", "jo")),
    ],
)
def test_a_story_with_no_rules_passes_on_text_and_pronouns(saves, before, after, crew):
    kept = saves.crew(posted(saves, f"{LETTER}    {before}").crew_name)
    session = begin(f"{REPLY}    {after}", saves, carried=kept)
    assert (prose(session.events), session.game.credits) == ([f"{NAME}, she."], 5)
    assert tuple(session.game.person(who).name for who in session.game.members) == crew
    assert saves.crew(choose(session, "stop").crew_name).vars == {"name": NAME, "you": "she"}


def test_a_story_with_no_rules_and_nothing_to_pass_on_keeps_nothing(saves):
    posted(saves, LETTER.replace("passes_on: [name, you]", "crew: {jo: }"))
    assert saves.crews() == []


def test_a_sequel_with_no_rules_asks_only_about_games_that_bring_it_something(saves, tmp_path):
    def play(story, *lines):
        path = written(tmp_path, "reply", story)
        return lantern("play", path, "--plain", "--new", "--saves", saves.folder, lines=lines).out

    assert "Nobody, they." in play(REPLY)
    posted(saves)
    assert "The Letter: Sent" in (shown := play(REPLY, b"1")) and f"{NAME}, she." in shown
    assert "Nobody, they." in play(REPLY, b"2")
    assert "The Letter" not in play(REPLY.replace("name", "title").replace("you", "we"))


def test_from_takes_a_game_that_had_no_crew(saves, tmp_path):
    posted(saves)
    result = play_json(written(tmp_path, "reply", REPLY), "--from", "letter", "--saves", saves.folder)
    assert (result.status, result.err) == (0, "") and ", she." in result.out


def test_set_gives_text_as_it_is_typed(tmp_path):
    reply = written(tmp_path, "reply", REPLY)
    assert "a=b o', he." in play_json(reply, "--set", "name=a=b  o'", "--set", "you=he").out
    assert "at most 1,000" in play_json(reply, "--set", "name=" + "x" * 1001).err


def test_text_that_a_sequel_cannot_hold_is_quoted(saves):
    session = begin(REPLY.replace("type: text, start: Nobody", "max: 3"), carried=saves.crew(posted(saves).crew_name))
    assert f'"name" cannot be "{NAME}" here, so it is 0.' in session.events[0].text
