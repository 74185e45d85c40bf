"""Dice, decks, loops, questions and companions."""

from itertools import product

import pytest

from lantern.analysis.prover import prove
from lantern.analysis.prover.counterexamples.answers import representative_throws
from lantern.story.rolls import Handful
from tests.analysis.prover.naive import Search, opening
from tests.analysis.prover.proving import check, story, witnessed

NONE = "rules: none\n        crew: {}"


@pytest.mark.parametrize(
    "dice",
    ["D66", "D66 - D66", "D2 - D66 + n", "(n)D4", "(n)D3kh2 + 1", "3D3kl2 - n", "(n + 1)D4>=(2 * n + 1)", "2 - 2D3"],
)
@pytest.mark.parametrize("test", ["at_least: 2 * n", "at_most: 13", "against: D3 + 11", "against: (n)D2, tie: {}"])
@pytest.mark.parametrize("n", [0, 2])
def test_a_roll_leaves_exactly_the_totals_and_outcomes_that_play_does(dice, test, n):
    if dice == "D66 - D66" and "against" in test:
        dice = "D66 - D4"
    arms = "".join(f"      t{total + 9}: {{label: T, if: total == {total}, end: done}}\n" for total in range(-9, 24))
    adventure = story(
        f"rules: none\ncrew: {{}}\nvars: {{n: {{start: {n}, min: -1, max: 3}}, total: {{min: -9, max: 23}}}}\nscenes:\n"
        f"  throw: {{roll: {{dice: '{dice}', into: total, {test}, success: {{goto: won}}}}, goto: lost}}\n"
        f"  won:\n    choices:\n{arms}  lost:\n    choices:\n{arms}"
    )
    search = Search(adventure, [opening(adventure, adventure.party())])
    reported = {found.at for found in prove(adventure).diagnostics}
    for place, choice in adventure.choices.items():
        scene = adventure.block_of(choice.block.owner)
        assert (place in search.choices) == reported.isdisjoint({choice.block.at, scene.at}), place


@pytest.mark.parametrize(
    "handful",
    [
        Handful(1, 3, 4),
        Handful(1, 4, 3, "highest", 2),
        Handful(1, 4, 3, "lowest", 1),
        Handful(1, 2, 3, "lowest", 5),
        Handful(1, 3, 4, "successes", 3),
        Handful(1, 2, 6, "digits"),
    ],
)
def test_a_search_throws_each_value_once(handful):
    every = {handful.value(faces) for faces in product(range(1, handful.sides + 1), repeat=handful.count)}
    assert sorted(map(handful.value, representative_throws(handful))) == sorted(every)


def test_a_natural_roll_is_a_way_out_however_bad_the_odds():
    text = f"""
        {NONE}
        scenes:
          cell:  # <- soft-lock
            choices: {{push: {{label: Push, roll: {{dice: D20, at_least: 25, CRITICAL success: {{goto: out}}}}}}}}
          out: {{end: done}}  # <- unreachable-scene
        endings: {{done: {{title: Done}}}}  # <- unreachable-ending
    """
    check(text.replace("CRITICAL", ""), "refuted")
    check(text.replace("CRITICAL", "critical: 20,").replace("<-", ""), "proved")


def test_a_witness_throws_any_dice_and_fixes_its_draws():
    fault, game = witnessed(
        f"""
        {NONE}
        decks: {{road: {{cards: {{inn: {{end: done}}, ford: {{goto: ford}}}}}}}}
        scenes:
          road: {{draw: road, end: done}}
          ford: {{table: {{dice: D100, rows: {{1-72: {{end: done}}, 73: {{goto: mud}}, 74+: {{end: done}}}}}}}}
          mud: {{choices: {{pull: {{label: Pull}}}}}}  # <- soft-lock
        """
    )
    assert (fault.witness, game.scene) == (({"draw": ["ford"]}, {"dice": [73]}), "mud")
    assert fault.help.startswith('From the start: draw "ford"; roll 73 for Chance')


def test_an_urgent_card_shuts_out_the_rest():
    check(
        f"""
        {NONE}
        decks:
          night:
            cards:
              sleep: {{label: Sleep}}  # <- never-available
              raid: {{label: Run, priority: 1}}
        scenes:
          camp: {{draw: {{deck: night, hand: 2}}, end: done}}
        """,
        "proved",
    )


def test_a_deck_that_runs_out_goes_round_for_ever():
    text = f"""
        {NONE}
        decks:
          night:
            cards:
              rest: {{once: true}}
              go: {{once: true, table: {{rows: {{1-5: {{}}, 6: {{end: done}}}}}}}}
        scenes:
          camp: {{RESET draw: night, goto: camp}}  # <- endless-loop
    """
    assert witnessed(text.replace("RESET", ""))[1].stuck == "loop"
    check(text.replace("RESET", "reset: [night.go],").replace("<-", ""), "proved")


def test_a_return_leaves_the_loop_and_the_routine_but_not_the_scene():
    check(
        f"""
        {NONE}
        vars: {{late: false}}
        routines:
          wait:
            steps:
              - repeat: {{choices: {{stay: {{label: Stay}}, go: {{label: Go, return: true}}}}}}
              - set: {{late: true}}
        scenes:
          stop: {{call: wait, goto: bus}}
          bus:
            choices:
              run: {{label: Run, if: late}}  # <- never-available
              board: {{label: Board, end: done}}
        """,
        "proved",
    )


def test_a_witness_answers_a_riddle():
    fault, _ = witnessed(
        f"""
        {NONE}
        scenes:
          door: {{ask: {{label: Well, answers: {{tide: {{accepts: [the tide], goto: vault}}}}}}, end: done}}
          vault: {{ask: {{label: And now, answers: {{no_use: {{accepts: [help]}}}}}}, goto: vault}}  # <- soft-lock
        """
    )
    assert fault.witness == ({"text": "the tide"},)


def test_the_last_member_cannot_leave_and_the_dead_cannot_join():
    check(
        """
        crew: {kit: {name: Kit}, bo: {name: Bo, joins_later: true}}
        scenes:
          camp:
            choices:
              hail: {label: Hail, join: [bo]}
              part: {label: Part, leave: [kit]}
              climb: {label: Climb, if: crew.bo, hazard: {damage: 4D, who: bo}}
              nobody: {label: Nobody, if: crew.size == 0}  # <- never-available
              ghost: {label: Ghost, if: bo.lost and crew.bo}  # <- never-available
              dead: {label: Dead, if: kit.lost}  # <- never-available
              alone: {label: Alone, if: not crew.kit and actor == 'bo'}
              rest: {label: Rest, end: done}
        """,
        "proved",
    )


def test_a_story_with_no_rules_has_all_of_its_cast():
    check(
        """
        rules: none
        crew: {kit: {name: Kit}, ada: {name: Ada}}
        scenes:
          camp: {choices: {go: {label: Go, if: crew.kit and crew.ada, end: done}}}
        """,
        "proved",
    )


def test_a_pick_among_nobody_passes():
    check("rules: none\ncrew: {}\nscenes: {camp: {pick: {}, end: done}}", "proved")
