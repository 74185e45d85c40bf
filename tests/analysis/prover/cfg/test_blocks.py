"""How menus, clocks and dead code are laid out."""

import pytest

from tests.analysis.prover.proving import check, witnessed

pytestmark = pytest.mark.usefixtures("under_small_rules")


def test_the_first_exit_among_full_clocks_is_taken_after_the_last_has_run():
    check(
        """
        vars: {heard: false}
        clocks:
          first: {name: First, size: 1, when_full: {goto: hall}}
          second: {name: Second, size: 1, when_full: {set: {heard: true}, goto: cellar}}
        scenes:
          porch: {tick: {second: 1, first: 1}, goto: cellar}
          hall: {choices: {leave: {label: Leave, if: heard, end: done}}}
          cellar: {end: done}  # <- unreachable-scene
        """,
        "proved",
    )


def test_a_menu_with_nothing_to_offer_hands_on_unless_it_is_a_hub():
    check(
        """
        scenes:
          porch:
            choices:
              knock: {label: Knock, if: false}  # <- never-available
            goto: hall
          hall: {end: done}
        """,
        "proved",
    )


def test_a_lock_is_found_inside_the_first_shared_choice():
    fault, game = witnessed(
        """
        shared_choices:
          dig: {label: Dig, choices: {stop: {label: Stop}, deeper: {label: Deeper, goto: pit}}}
        scenes:
          yard: {choices: {leave: {label: Leave, end: done}}, offer: [dig]}
          pit: {goto: pit}  # <- endless-loop
        """
    )
    assert (fault.witness, game.stuck) == (({"choose": "dig"}, {"choose": "deeper"}), "loop")


def test_a_clock_that_fills_while_another_runs_keeps_the_first_ones_turn():
    check(
        """
        vars: {heard: false}
        clocks:
          first: {name: First, size: 1, when_full: {tick: {second: 1}}}
          second: {name: Second, size: 1, when_full: {set: {heard: true}}}
        scenes:
          porch: {tick: {first: 1, second: 1}, goto: hall}
          hall: {choices: {leave: {label: Leave, if: heard, end: done}}}
        """,
        "proved",
    )


def test_a_block_that_makes_a_note_may_not_be_inert():
    check(
        """
        vars: {lit: false}
        scenes:
          porch: {steps: [{note: Lit., set: {lit: true}}], goto: hall}
          hall: {choices: {leave: {label: Leave, if: lit, end: done}}}
        """,
        "proved",
    )


def test_a_choice_in_a_full_clocks_block_is_looked_at():
    check(
        """
        clocks:
          dawn:
            name: Dawn
            size: 1
            when_full:
              choices:
                never: {label: Never, if: false}  # <- never-available
                wake: {label: Wake}
        scenes:
          bed: {tick: {dawn: 1}, end: done}
        """,
        "proved",
    )
