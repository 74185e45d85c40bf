"""Stories with more states than the exact model holds. Its budget is cut, so that it gives up at once."""

import pytest
from msgspec.structs import replace

from benchmarks.shaped_stories import SHAPES, written
from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget
from tests.analysis.prover.naive import replayed
from tests.analysis.prover.proving import check, story, witnessed
from tests.kit import adventure

COARSE = Budget(exact_work=0, work=2_000_000, chance=0.1)
NO_PLAY = replace(COARSE, chance=0)


@pytest.mark.parametrize(("shape", "percentages"), [*((shape, False) for shape in SHAPES), ("days", True)])
def test_a_story_of_a_common_shape_is_proved_and_its_lock_is_found(shape, percentages):
    assert prove(adventure(written(shape, 1, percentages=percentages, scale=0.3)), COARSE).verdict == "proved"
    locked = adventure(written(shape, 1, percentages=percentages, scale=0.3, lock=True))
    (fault,) = [found for found in prove(locked, COARSE).diagnostics if found.witness is not None]
    assert replayed(locked, fault).stuck == "no_choice"


def corridor(length, last):
    """At each door one of three ways tires the player. The rest change things that nothing depends on."""
    scenes = "".join(
        f"  s{n}: {{choices: {{a: {{label: A, add: {{vim: -1}}}}, b: {{label: B, add: {{wit: {n % 7}}}}}, "
        f"c: {{label: C, if: wit > 20, add: {{wit: -5}}}}}}, goto: s{n + 1}}}\n"
        for n in range(length)
    )
    return f"vars: {{vim: {{start: 50, max: 100}}, wit: {{start: 50, max: 100}}}}\nscenes:\n{scenes}  s{length}: {last}"


def test_a_lock_that_one_game_in_billions_meets_is_found_without_luck():
    adventure = story(corridor(25, "{choices: {go: {label: Go, if: vim > 25, end: done}}}"))
    (fault,) = prove(adventure, NO_PLAY).diagnostics
    assert (fault.code, fault.witness) == ("soft-lock", ({"choose": "a"},) * 25)
    assert 'still in reach is "A"' in fault.help


def test_a_lock_that_is_just_out_of_reach_is_proved_so():
    assert (
        prove(story(corridor(24, "{choices: {go: {label: Go, if: vim > 25, end: done}}}")), NO_PLAY).verdict == "proved"
    )


def test_conditions_that_cover_every_case_need_no_field():
    last = "{choices: {a: {label: A, if: vim > wit, end: done}, b: {label: B, if: vim <= wit, end: done}}}"
    assert prove(story(corridor(30, last)), replace(NO_PLAY, work=400_000)).verdict == "proved"


def test_a_lock_that_takes_the_right_storylets_is_hunted_down():
    locked = adventure(written("days", 0, lock=True, threshold=29))
    assert prove(locked, Budget(exact_work=0, work=1_000_000, chance=2, moves=8_000)).verdict == "refuted"


def test_a_trap_that_goes_round_is_reported_where_the_player_ends_up():
    text = """
        vars: {luck: {start: 50, max: 100}}
        scenes:
          gate: {choices: {home: {label: Home, end: done}, woods: {label: Woods, goto: path}}}
          path: {choices: {on: {label: On, goto: maze}}}
          maze: {choices: {left: {label: Left, add: {luck: 3}}, right: {label: Right, add: {luck: -7}}}}  # <- soft-lock
    """
    (fault,) = check(text, "refuted", COARSE)
    assert (fault.witness, fault.message) == (witnessed(text)[0].witness, witnessed(text)[0].message)


def test_what_can_never_be_reached_is_found_slice_by_slice():
    proof = prove(
        story(corridor(20, "{choices: {go: {label: Go, end: done}, rest: {label: Rest, if: vim < 30}}}")), COARSE
    )
    assert [found.message for found in proof.diagnostics] == ['the choice "rest" can never be picked']


def test_what_is_neither_reached_nor_ruled_out_is_counted():
    text = corridor(25, "{choices: {go: {label: Go, end: done}, rest: {label: Rest, if: vim < 26}}}")
    assert prove(story(text)).unsettled == 0
    proof = prove(story(text), NO_PLAY)
    assert (proof.diagnostics, proof.unsettled > 0) == ((), True)


def test_a_doubt_says_where_it_is_what_it_hangs_on_and_what_would_settle_it():
    text = corridor(24, "{choices: {go: {label: Go, if: vim > 25 or wit > 99, end: done}}}")
    (doubt,) = prove(story(text), replace(NO_PLAY, work=60_000, exact_work=0)).diagnostics
    assert (doubt.code, doubt.at.line) == ("proof-unknown", 27)
    assert doubt.help == (
        'It hangs on "vim" and "wit". Give "s24" a choice with no condition that leads to an ending. '
        "That one change would settle it."
    )


def test_an_ending_beyond_certain_death_is_unreachable():
    text = """
        pregens: [echo]
        scenes:
          hall:
            choices:
              leave: {label: Leave, end: fled}
              cross: {label: Cross, steps: [BURN, BURN, BURN], end: done}
        endings:
          fled: {title: Fled}
          done: {title: Done}  # <- unreachable-ending
    """
    burn = "hazard: {damage: 2D, radiation: true}"
    for budget in (None, COARSE):
        check(text.replace("BURN", burn), "proved", budget)
        check(text.replace("BURN, ", "", 1).replace("BURN", burn).replace("<-", ""), "proved", budget)


@pytest.mark.slow
def test_a_crew_that_is_past_saving_is_not_called_stuck():
    text = """
        open_crew: true
        pregens: [echo]
        scenes:
          door:  # <- proof-unknown
            choices:
              sleep: {label: Sleep, recover: true}
              climb: {label: Climb, if: not anyone.hurt, end: done}
              dive: {label: Dive, steps: [BURN, BURN, BURN, BURN, BURN, BURN], recover: true}
    """
    check(text.replace("BURN", "hazard: {damage: 2D, radiation: true}"), "unknown", Budget(moves=3_000))
