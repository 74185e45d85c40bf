"""Where a trap is reported, and as what."""

import pytest

from tests.analysis.prover.proving import check, witnessed

pytestmark = pytest.mark.usefixtures("under_small_rules")


def test_a_loop_that_asks_something_is_a_soft_lock_and_its_witness_is_told_by_its_labels():
    fault, _ = witnessed(
        """
        scenes:
          hall: {choices: {leave: {label: Leave, end: done}, jump: {label: Jump, goto: pit}}}
          pit:  # <- soft-lock
            choices:
              climb: {label: Climb, if: false, end: done}  # <- never-available
              pace: {label: Pace}
        """
    )
    assert fault.help == "With kit: Jump"


def test_a_loop_is_reported_where_the_witness_goes_round():
    first, second = check(
        """
        scenes:
          hall:
            choices: {left: {label: Left, goto: one}, right: {label: Right, goto: two}, out: {label: Out, end: done}}
          one: {goto: one}  # <- endless-loop
          two: {goto: two}  # <- endless-loop
        """,
        "refuted",
    )
    assert (first.witness, second.witness) == (({"choose": "left"},), ({"choose": "right"},))


def test_a_loop_that_asks_only_every_other_time_is_a_soft_lock():
    witnessed(
        """
        vars: {lit: false}
        scenes:
          hall:  # <- soft-lock
            choices: {dim: {label: Dim, if: lit, set: {lit: false}}}
            otherwise: {set: {lit: true}}
            goto: hall
        endings: {crew_lost: }
        """
    )
