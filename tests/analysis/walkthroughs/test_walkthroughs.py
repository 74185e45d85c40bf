import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from lantern.analysis.walkthroughs.model import Step
from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.analysis.walkthroughs.writing import exact_walkthrough
from lantern.machine.prompts import Choose, Dice
from lantern.session.setup import Setup
from tests.kit import adventure
from tests.stories import BRAWL, KIT, NIGHT_SHIFT, SEQUEL, TRAP

QUIET = """
    steps:
      - {choose: lockers, outcome: success, expect: [knows_code, has.pry_bar], see: "KIT MARLOW finds a  *pry* bar"}
      - {choose: onward, scene: door, offered: [code, force], not_see: pry bar}
      - {choose: back, not_offered: lockers}
      - onward
      - code
    ending: log_recovered
"""

WEATHER = (
    KIT
    + """
scenes:
  sky:
    steps:
      - hazard: {damage: 2D}
      - text: The roof holds.
      - pick: {}
      - table: {dice: 2D, rows: {2-11: {end: dry}, 12: {end: wet}}}
endings: {dry: {title: Dry}, wet: {title: Wet}}
"""
)


def test_a_pass_reports_what_nothing_covers(lantern, story):
    status, out, _ = lantern("test", story(NIGHT_SHIFT, quiet=QUIET))
    assert status == 0
    assert "Covered: 4 of 4 scenes, 1 of 2 endings, 4 of 6 choices, 1 of 7 outcomes." in out
    missed = [" ".join(line.split()[:-1]) for line in out.partition("Not covered:\n")[2].splitlines()]
    assert missed[:4] == [
        "ending empty_handed",
        "choice airlock.leave",
        "choice door.force",
        "outcome airlock.lockers > failure",
    ]


@pytest.mark.parametrize(
    ("text", "steps", "ending"),
    [
        (NIGHT_SHIFT, "[onward, {choose: force, outcome: near_miss, expect: alarm == 1}]", "log_recovered"),
        (NIGHT_SHIFT, "[onward, force, {outcome: Near Miss}]", "log_recovered"),
        (NIGHT_SHIFT, "[lockers, {choose: kit, dice: [6, 5], outcome: success}, leave]", "empty_handed"),
        (NIGHT_SHIFT, "[lockers, {choose: kit, dice: [1, 2]}, {outcome: failure}, leave]", "empty_handed"),
        (NIGHT_SHIFT, "[{choose: lockers, outcome: any}, leave]", "empty_handed"),
        (BRAWL, "[refuse, {outcome: won}, {expect: not kit.hurt}]", "victory"),
        (BRAWL, "[refuse, {outcome: won, expect: kit.wounded}]", "victory"),
        (BRAWL, "[{outcome: lost}]", "defeat"),
        (BRAWL, "[{outcome: fled}]", "away"),
        (BRAWL, "[bribe]", "friends"),
        (BRAWL, "[accept]", "friends"),
        (BRAWL, "[refuse]", "crew_lost"),
        (WEATHER, "[{see: roof holds}, {expect: not kit.hurt}, {outcome: 12}]", "wet"),
        (WEATHER, "[{expect: kit.wounded}, {outcome: 2-11}]", "dry"),
    ],
    ids=lambda value: value if len(value) < 80 else "",
)
def test_it_finds_the_dice_and_decisions_left_out(lantern, story, text, steps, ending):
    status, out, _ = lantern("test", story(text, way=f"steps: {steps}\nending: {ending}"))
    assert status == 0, out


def test_an_outcome_survives_an_edit_that_changes_the_dice(lantern, story):
    edited = NIGHT_SHIFT.replace("recon: trained, ", "").replace("education: disadvantage", "intellect: disadvantage")
    assert edited != NIGHT_SHIFT
    assert lantern("test", story(edited, quiet=QUIET)).status == 0


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("forse", ['step 2: "forse" is not on offer', 'did you mean "force"?', "code (disabled), force, back"]),
        ("code", ["it is disabled: You don't know it."]),
        ("{scene: airlock}", ['the game is in scene "door", not "airlock"']),
        ("{scene: dor}", ["error[unknown-scene]", 'did you mean "door"?']),
        ("{expect: alarm > 0 or has.pry_bar}", ["alarm is 0, has.pry_bar is false"]),
        ("{expect: alarn == 0}", ['did you mean "alarm"?']),
        ("{see: Four suits}", ['does not say "Four suits"', "it says: The keypad is lit."]),
        ("{not_see: keypad}", ['the text says "keypad"']),
        ("{offered: code}", ['"code" is not on offer']),
        ("{not_offered: back}", ['"back" is on offer']),
        ("{not_offered: bakc}", ['did you mean "back"?']),
        ("{outcome: success}", ["nothing is being rolled"]),
        ("{choose: force, outcome: sucess}", ['the test at door.force has no outcome "sucess"', '"success"?']),
        ("{choose: force, outcome: failure, expect: alarm == 1}", ["alarm is 2"]),
        ("{choose: force, expect: alarm == 2}", ["first give the `outcome` of the test at door.force"]),
        ("{choose: force, dice: [1, 1, 1, 1, 1]}", ["this roll needs"]),
        ("{choose: force, dice: [7, 1]}", ["each from 1 to 6"]),
        ("{dice: [1001]}", ["at most 1,000"]),
        ("{dice: [3, 4]}", ["waiting for a choice"]),
        ("{text: Pat}", ["waiting for a choice"]),
        ("{aside: frist_aid}", ['did you mean "first_aid"?']),
        ("{chose: force}", ['did you mean "choose"?']),
    ],
)
def test_a_failure_names_its_line_and_cause(lantern, story, step, said):
    status, out, _ = lantern("test", story(NIGHT_SHIFT, way=f"steps:\n  - onward\n  - {step}\n"))
    assert status == 1
    for words in ["way.yaml:3:", *said]:
        assert words in " ".join(out.split())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps: [leave]\nending: log_recovered", 'the game ends in "empty_handed", not "log_recovered"'),
        ("steps: [onward]\nending: log_recovered", 'has not reached "log_recovered"'),
        ("steps: [leave]\nending: empty_haded", 'did you mean "empty_handed"?'),
        ("steps: [leave, onward]", 'the game has ended, in "empty_handed"'),
        ("steps: [lockers, onward]", "first give the `outcome`"),
        ("steps: [lockers, {choose: kit, dice: [1, 2], outcome: success}]", 'the outcome was "failure"'),
        ("steps: [{choose: lockers, outcome: any}, lockers]", "only once"),
        ("steps:\n  - leave\n  -\n", "empty"),
        ("steps: []\ncrew: [kat]", "kit"),
        ("steps: []\nat: dor", 'did you mean "door"?'),
        ("steps: []\nset: {alarn: 1}", 'did you mean "alarm"?'),
        ("steps: []\nset: {alarm: 9}", "from 0 to 3"),
        ("steps: []\nfrom: nowhere.json", "cannot be read"),
        ("steps: []\nkept_crew: nonsense", "not JSON"),
        ("ending: empty_handed", "has no `steps`"),
        ("- leave", "wrong-type"),
        ("", "empty-file"),
        ("steps: [", "yaml-syntax"),
    ],
)
def test_a_wrong_walkthrough_fails_and_the_others_still_run(lantern, story, text, said):
    status, out, _ = lantern("test", story(NIGHT_SHIFT, bad=text, quiet=QUIET))
    assert status == 1
    assert said in " ".join(out.split())
    assert "1 passed, 1 failed" in out


def test_a_hidden_choice_is_explained(lantern, story):
    assert "hidden by `if: famous`" in lantern("test", story(SEQUEL, way="steps: [bow]")).out


def test_ending_up_stuck_is_a_failure(lantern, story):
    status, out, _ = lantern("test", story(TRAP, way="steps: [descend, {choose: climb, outcome: failure}]"))
    assert status == 1
    assert 'stuck in scene "cellar"' in out
    assert "way.yaml:1:27: error[walkthrough-failed] step 2: the player is left with no way on" in out


@pytest.mark.parametrize("typed", ["go down", "2"])
def test_a_choice_named_as_the_player_sees_it_gets_its_id(lantern, story, typed):
    assert 'by its id: write "descend"' in lantern("test", story(TRAP, way=f"steps: [{typed}]")).out


@pytest.mark.parametrize(("total", "status"), [(1, 1), (2, 0), (7, 0), (11, 0), (12, 1), (13, 1)])
def test_a_tables_row_answers_to_any_total_on_it(lantern, story, total, status):
    assert lantern("test", story(WEATHER, way=f"steps: [outcome: {total}]\nending: dry")).status == status


def test_a_shared_choice_is_named_once(lantern, story):
    text = "shared_choices: {pray: {label: Pray, end: e}}\nscenes: {a: {offer: pray}}\nendings: {e: {title: E}}"
    assert "choice   shared pray  " in lantern("test", story(KIT + text, way="steps: []")).out


def test_a_game_written_out_says_what_each_roll_was_for():
    written = exact_walkthrough(adventure(TRAP), Setup(), [Choose("descend"), Choose("climb"), Dice((6, 5))])
    assert "  - {choose: climb, dice: [6, 5]}  # Kit: Recon\n" in written


def test_it_can_start_anywhere(lantern, story):
    way = "at: door\nset: {knows_code: yes, alarm: 3}\nsteps: [code, {outcome: won}]\nending: log_recovered"
    assert lantern("test", story(NIGHT_SHIFT, way=way)).status == 0


def test_named_walkthroughs_run_alone(lantern, story):
    folder = story(NIGHT_SHIFT, quiet=QUIET, bad="steps: [nonsense]")
    assert lantern("test", folder, "quiet").status == 0
    for command in (("test", folder, "quite"), ("play", folder, "--replay", "story/walkthroughs/quite.yaml")):
        status, _, err = lantern(*command)
        assert status == 2
        assert 'did you mean "quiet"?' in err


def test_having_no_walkthroughs_is_not_a_pass(lantern, story):
    status, _, err = lantern("test", story(NIGHT_SHIFT))
    assert status == 1
    assert "no walkthroughs" in err


def test_a_folder_of_adventures_fails_if_any_does(lantern, story):
    lantern("new", "good")
    story(NIGHT_SHIFT, bad="steps: [nonsense]")
    status, out, _ = lantern("test", ".")
    assert status == 1
    assert "1 passed, 0 failed" in out
    assert "0 passed, 1 failed" in out


def _last_line(result):
    return json.loads(result.out.splitlines()[-1])


def test_a_recorded_game_replays_to_the_same_place_without_saving(lantern, story):
    folder = story(NIGHT_SHIFT)
    typed = '{"choose": "lockers"}\n{"choose": "kit+advantage"}\n{"choose": "onward"}\n'
    played = _last_line(lantern("play", folder, "--json", "--seed", 5, "--record", "game.yaml", typed=typed))
    replayed = _last_line(lantern("play", folder, "--json", "--replay", "game.yaml"))
    assert played["scene"] == "door"
    for key in ("scene", "vars", "clocks", "items", "crew", "prompt"):
        assert replayed[key] == played[key]
    assert not Path("default-saves").exists()


def test_a_carried_crew_travels_in_the_file_or_beside_it(lantern, story):
    folder = story(SEQUEL)
    lantern("play", folder, "--json", "--slot", "one", typed='{"choose": "work"}\n')
    (crew_file,) = Path("default-saves").glob("*/crews/*.json")
    recorded = "story/walkthroughs/inside.yaml"
    lantern("play", folder, "--json", "--from", crew_file, "--record", recorded, typed='{"choose": "bow"}\n')
    assert "kept_crew" in Path(recorded).read_text()
    story(SEQUEL, beside=f"from: ../../{crew_file}\nsteps: [{{expect: credits == 70}}, bow]\nending: cheered")
    assert "2 passed, 0 failed" in lantern("test", folder).out


def test_a_witness_becomes_a_walkthrough_and_overwrites_nothing(lantern, story):
    folder = story(TRAP)
    for _ in range(2):
        assert lantern("validate", folder, "--witnesses", "found").status == 1
    first, _ = Path("found").iterdir()
    assert _last_line(lantern("play", folder, "--json", "--replay", first))["prompt"]["kind"] == "stuck"


def test_the_schema_describes_every_key_of_a_step():
    schema = walkthrough_schema()
    Draft202012Validator.check_schema(schema)
    keys = schema["$defs"]["step"]["properties"]
    assert tuple(keys) == Step.__struct_fields__
    assert all(key["description"] for key in [*keys.values(), *schema["properties"].values()])


def test_the_search_does_not_spend_an_outcome_on_an_action_of_its_own(lantern, story):
    text = """
crew: {kit: {name: Kit, skills: {recon: expert}}}
vars: {ducked: false}
foes: {ogre: {name: Ogre, hits: 9}}
scenes:
  cave:
    fight:
      foes: [ogre]
      actions:
        rock: {label: Rock, once: true, test: {skill: recon, success: {foes_hit: {ogre: 3}}, failure: {}}}
      events:
        quake: {round: 2, test: {skill: recon, success: {set: {ducked: true}}, failure: {}}}
      won: {end: out}
      lost: {end: out}
endings: {out: {title: Out}}
"""
    way = "steps: [{outcome: success}, {expect: ducked, offered: rock}]"
    status, out, _ = lantern("test", story(text, way=way))
    assert status == 0, out


def test_a_pick_may_be_left_out(lantern, story):
    text = "pregens: [edda, echo]\nscenes: {a: {pick: {}, end: out}}\nendings: {out: {title: Out}}"
    assert lantern("test", story(text, way="steps: []\nending: out")).status == 0
