"""Soft-locks and endless loops: found, placed and witnessed."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget
from lantern.machine.prompts import Stuck
from tests.analysis.prover.naive import replayed
from tests.analysis.prover.proving import ENDINGS, KIT, PAIR, check, story, witnessed
from tests.kit import DATA, adventure, whole

RUNS_OUT = """
    scenes:
      porch:
        choices:
          enter: {label: Go in, goto: hall}
          leave: {label: Leave, end: done}
      hall:  # <- soft-lock
        choices:
          look: {label: Look around, once: true}
          force:
            label: Force the door
            once: true
            test: {skill: recon, success: {end: done}, failure: {}}
"""

ONE_IN_1296 = """
    vars: {jammed: false}
    scenes:
      lock:
        test:
          skill: recon
          success: {}
          failure: {}
          snake_eyes:
            test: {skill: recon, success: {}, failure: {}, snake_eyes: {set: {jammed: true}}}
        goto: door
      door:  # <- soft-lock
        choices:
          leave: {label: Leave, if: not jammed, end: done}
          wait: {label: Wait}
"""

UNHURT_DOOR = """
    scenes:
      vent:
        hazard: {damage: 2D}
        goto: door
      door:  # <- soft-lock
        choices:
          climb: {label: Climb, if: not anyone.hurt, end: done}
          wait: {label: Wait}
"""

CARRIED_FACT = """
    open_crew: true
    inherits: [debt]
    vars: {debt: {start: 0, max: 9}}
    scenes:
      port:  # <- soft-lock
        choices:
          sail: {label: Sail, if: debt != 7 or crew.kit, end: done}
"""


def test_the_clean_story_raises_nothing():
    proof = prove(adventure(DATA / "night_shift.yaml"))
    assert (proof.verdict, proof.diagnostics) == ("proved", ())


def test_a_hub_whose_choices_run_out():
    fault, game = witnessed(RUNS_OUT)
    assert game.prompt == Stuck("no_choice")
    assert fault.message == 'a player can be left in "hall" with no choice to make'
    assert fault.help.startswith("With Kit: Go in; Look around; Force the door; Kit rolls 1, 1\n")
    assert '"Force the door" (line 9)' in fault.help


def test_whoever_is_picked_to_try_is_named_once():
    fault, _ = witnessed(RUNS_OUT.replace("recon", "mechanical") + "    pregens: [edda]\n")
    assert {"choose": "edda"} in fault.witness
    assert fault.help.startswith("With Edda: Go in; Look around; Force the door; Edda rolls 1, 1\n")


def test_a_loop_with_no_exit_is_reported_once_and_not_on_the_way_to_it():
    fault, game = witnessed("""
        scenes:
          porch:
            choices:
              down: {label: Go down, goto: stairs}
              leave: {label: Leave, end: done}
          stairs:
            choices: {on: {label: Keep going, goto: cellar}}
          cellar:  # <- soft-lock
            choices: {east: {label: East, goto: vault}}
          vault:
            choices: {west: {label: West, goto: cellar}}
    """)
    assert '"cellar" and "vault"' in fault.message
    assert (fault.witness, game.scene) == (({"choose": "down"}, {"choose": "on"}), "cellar")


def test_a_loop_with_no_input():
    _, game = witnessed("""
        scenes:
          porch:
            choices:
              spin: {label: Spin, goto: left}
              leave: {label: Leave, end: done}
          left: {goto: right}  # <- endless-loop
          right: {goto: left}
    """)
    assert game.prompt == Stuck("loop")


def test_a_loop_through_a_menu_that_offers_nothing_asks_nothing():
    check(
        """
        scenes:
          hall:  # <- endless-loop
            choices:
              leave: {label: Leave, once: true, table: {name: Luck, dice: 1D, rows: {1: {}, 2-6: {end: done}}}}
            otherwise: {goto: hall}
        """,
        "refuted",
    )


@pytest.mark.parametrize("roll", ["test: {skill: recon, success: {}, failure: {}}", "hazard: {damage: 3D}"])
def test_a_loop_of_rolls_has_no_way_out_not_even_dying(roll):
    fault, _ = witnessed(f"""
        scenes:
          porch:
            choices:
              enter: {{label: Go in, goto: pit}}
              leave: {{label: Leave, end: done}}
          pit: {{{roll}, goto: pit}}  # <- endless-loop
    """)
    assert fault.witness == ({"choose": "enter"},)


def test_a_roll_that_can_be_tried_until_it_succeeds_is_a_way_out():
    check("scenes: {pit: {test: {skill: recon, success: {end: done}, failure: {goto: pit}}}}", "proved")


def test_crew_lost_is_a_way_out_when_the_author_says_so():
    check("scenes: {pit: {end: crew_lost}}\nendings: {crew_lost: {title: Gone, text: Gone.}}", "proved")


def test_the_one_in_1296_lock():
    fault, game = witnessed(ONE_IN_1296)
    assert fault.witness == ({"dice": [1, 1]}, {"dice": [1, 1]})
    assert game.values["jammed"]


def test_a_door_that_only_an_unhurt_crew_can_open():
    _, game = witnessed(UNHURT_DOOR)
    assert [option.id for option in game.prompt.options] == ["wait"]


def test_first_aid_is_a_way_out_so_the_witness_goes_where_it_cannot_help():
    medic = "{name: %s, skills: {survival: expert}, gear: [First-aid kit]}"
    crew = f"    crew: {{kit: {medic % 'Kit'}, ada: {medic % 'Ada'}}}\n"
    text = UNHURT_DOOR.replace("not anyone.hurt", "not anyone.hurt or crew.size == 1") + crew
    fault, game = witnessed(text)
    assert fault.crew == ("kit", "ada")
    assert game.rules.asides["first_aid"].why_not(game) or "maimed" in str(game.crew) or "broken" in str(game.crew)


def test_a_lock_for_one_crew_names_that_crew_once():
    fault, _ = witnessed("""
        pregens: [edda, echo, bram, ace]
        scenes:
          door:  # <- soft-lock
            choices:
              crawl: {label: Crawl, if: crew.echo or crew.edda, end: done}
    """)
    assert (fault.crew, fault.witness) == (("bram",), ())
    assert fault.help == "With Bram: it happens from the start"


def test_a_lock_behind_a_fight_that_must_be_won():
    _, game = witnessed("""
        foes: {guard: {name: Guard, damage: 2D, hits: 2}}
        scenes:
          yard:
            fight: {foes: [guard], won: {goto: cell}, lost: {end: done}}
          cell:  # <- soft-lock
            choices: {wait: {label: Wait}}
    """)
    assert game.scene == "cell"


def test_a_lock_that_holds_for_one_combination_of_forty_flags():
    flags = {f"f{number}": number % 3 == 0 for number in range(40)}
    combination = " and ".join(name if value else f"not {name}" for name, value in flags.items())
    toggles = "".join(f"      {name}: {{label: Set, set: {{{name}: true}}}}\n" for name in flags)
    fault, game = witnessed(
        f"vars: {json.dumps(dict.fromkeys(flags, False))}\n"
        f"scenes:\n  panel:\n    choices:\n{toggles}      go: {{label: Go, goto: door}}\n"
        f"  door:  # <- soft-lock\n    choices: {{leave: {{label: Leave, if: not ({combination}), end: done}}}}\n"
    )
    assert game.values == flags
    assert len(fault.witness) == sum(flags.values()) + 1


def test_separate_faults_come_in_one_run():
    check(
        """
        scenes:
          porch:
            choices:
              a: {label: A, goto: bare}
              b: {label: B, goto: spin}
              c: {label: C, hazard: {damage: 2D}, goto: door}
              d: {label: D, if: visited.bare, end: secret}  # <- never-available
          bare:  # <- soft-lock
            choices: {look: {label: Look, once: true}}
          spin: {goto: spin}  # <- endless-loop
          door:  # <- soft-lock
            choices: {climb: {label: Climb, if: not anyone.hurt, end: done}}
          attic: {end: done}  # <- unreachable-scene
        endings:
          done: {title: Done, text: Done.}
          secret: {title: Secret, text: Hush.}  # <- unreachable-ending
        """,
        "refuted",
    )


@pytest.mark.parametrize("open_crew", ["false", "true"])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("crew.ada", "not crew.ada"),
        ("anyone.hurt", "not anyone.hurt"),
        ("anyone.hurt", "not actor.hurt"),
        ("not everyone.hurt", "actor.hurt"),
        ("crew.size > 1", "crew.size == 1"),
        ("actor.momentum >= 2", "actor.momentum < 2"),
    ],
)
def test_conditions_on_the_crew_that_cover_every_case(one, other, open_crew):
    check(
        f"""
        open_crew: {open_crew}
        {PAIR}
        scenes:
          vent: {{hazard: {{damage: 4D, who: all}}, goto: door}}
          door:
            choices:
              one: {{label: One, if: {one}, end: done}}
              other: {{label: Other, if: {other}, end: done}}
        """,
        "proved",
    )


def test_what_the_outline_cannot_settle_is_settled_by_playing_every_game():
    check(
        """
        scenes:
          vent: {hazard: {damage: 2D, max: 1}, goto: door}
          door:
            choices:
              sleep: {label: Sleep, rest: true}
              climb: {label: Climb, if: not anyone.hurt, end: done}
        """,
        "proved",
    )


def test_what_nothing_settles_is_unknown():
    (doubt,) = check(
        """
        open_crew: true
        scenes:
          door:  # <- proof-unknown
            choices:
              sleep: {label: Sleep, recover: true}
              climb: {label: Climb, if: not anyone.hurt, end: done}
        """,
        "unknown",
        Budget(moves=2_000),
    )
    assert doubt.help.startswith('It hangs on "anyone.hurt". Give "door" a choice with no condition')


def test_an_open_crew_may_be_strangers_with_any_fact():
    fault, game = witnessed(CARRIED_FACT)
    assert game.values["debt"] == 7
    assert fault.help.startswith("With a stranger from an earlier game (Cr0, debt: 7)")


@pytest.mark.parametrize("condition", ["not anyone.maimed", "credits < 5000", "not kit.skill.charm"])
def test_an_open_crew_may_have_any_sheet_and_purse(condition):
    text = f"scenes:\n  port:  # <- soft-lock\n    choices: {{sail: {{label: Sail, if: {condition}, end: done}}}}\n"
    fault, _ = witnessed(text + "open_crew: true\n")
    assert fault.kept_crew is not None
    check(text.replace("# <- soft-lock", ""), "proved")


@pytest.mark.parametrize(
    ("text", "last_prompt"), [(RUNS_OUT, "stuck"), (ONE_IN_1296, "choice"), (CARRIED_FACT, "stuck")], ids=range(3)
)
def test_a_witness_replays_through_the_command_line(text, last_prompt, tmp_path):
    def lantern(*words, lines=""):
        command = [sys.executable, "-m", "lantern", *words]
        return subprocess.run(command, input=lines, capture_output=True, text=True, cwd=tmp_path, check=False).stdout

    (tmp_path / "story.yaml").write_text(whole(text) + KIT + ENDINGS)
    (report,) = json.loads(lantern("validate", "story.yaml", "--format", "json"))["adventures"]
    (fault,) = [found for found in report["diagnostics"] if found["code"] == "soft-lock"]
    words = ["play", "story.yaml", "--json", "--dice", "physical", "--crew", ",".join(fault["crew"])]
    if "kept_crew" in fault:
        (tmp_path / "crew.json").write_text(json.dumps(fault["kept_crew"]))
        words += ["--from", "crew.json"]
    lines = "".join(json.dumps(answer) + "\n" for answer in fault["witness"])
    *earlier, last = map(json.loads, lantern(*words, lines=lines).splitlines())
    assert report["proof"] == "refuted"
    assert len(earlier) == len(fault["witness"])
    assert not any("error" in line for line in earlier)
    assert last["prompt"]["kind"] == last_prompt
    assert [option["id"] for option in last["prompt"].get("options", ())] in ([], ["wait"])


def test_a_lock_is_found_by_playing_when_the_diagrams_point_further_on():
    """By its outline, sleep might hurt Kit and open the way to the ward. It cannot, so Kit stays at the door."""
    _, game = witnessed("""
        scenes:
          door:  # <- soft-lock
            choices:
              sleep: {label: Sleep, rest: true}
              limp: {label: Limp, if: anyone.hurt, goto: ward}
              leave: {label: Leave, if: anyone.maimed, end: done}
          ward:
            choices: {wait: {label: Wait}}
    """)
    assert game.scene == "door"


def test_a_lock_that_needs_one_member_dead_and_another_alive():
    fault, game = witnessed(f"""
        {PAIR}
        routines: {{blast: {{hazard: {{damage: 3D, who: all}}}}}}
        scenes:
          vent: {{steps: [{{call: blast}}, {{call: blast}}, {{call: blast}}], goto: door}}
          door:  # <- soft-lock
            choices: {{leave: {{label: Leave, if: not ada.lost, end: done}}}}
    """)
    assert (fault.crew, game.living) == (("kit", "ada"), ("kit",))


def test_an_action_is_a_way_out_of_a_fight_that_always_comes_round_again():
    text = """
        foes: {guard: {name: Guard, damage: 2D, hits: 1}}
        vars: {talked: false}
        scenes:
          yard:
            fight:
              foes: [guard]
              won: {}
              lost: {}
              actions:
                talk: {label: Talk, set: {talked: true}, foes_yield: [guard]}
                slip: {label: Slip away, once: true, table: {name: Luck, dice: 1D, rows: {1: {}, 2-6: {end: done}}}}
            goto: gate
          gate:
            choices: {again: {label: Go round again, goto: yard}}
    """
    check(text.replace("once: true, ", ""), "proved")
    check(text.replace("  gate:", "  gate:  # <- soft-lock"), "refuted")


@pytest.mark.parametrize("guard", ["damage: 3D, hits: 2", "damage: 4D, hits: 3"])
def test_a_witness_takes_no_detour_through_a_fight(guard):
    text = """
        pregens: [bram]
        foes: {guard: {name: Guard, GUARD}}
        scenes:
          yard:
            fight: {foes: [guard], won: {goto: gate}, lost: {end: done}}
          gate:  # <- soft-lock
            choices: {climb: {label: Climb, if: not bram.hurt, end: done}}
    """.replace("GUARD", guard)
    fault, _ = witnessed(text)
    beginnings = (replace(fault, witness=fault.witness[:count]) for count in range(len(fault.witness) + 1))
    states = [replayed(story(text), beginning).freeze() for beginning in beginnings]
    assert len(set(states)) == len(states)


def test_a_witness_says_who_was_picked():
    fault, _ = witnessed("""
        crew: {kit: {name: Kit}, ada: {name: Ada}}
        scenes:
          hall:
            steps:
              - pick: {label: "Who goes?"}
              - branch: [{if: actor == ada and crew.kit, goto: cell}]
            end: done
          cell: {choices: {wait: {label: Wait}}}  # <- soft-lock
    """)
    assert fault.help.splitlines()[0] == "With Kit and Ada: Who goes? Ada"
