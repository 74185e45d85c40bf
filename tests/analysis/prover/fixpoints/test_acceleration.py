"""An accelerated loop reaches what its iterations would, and no more."""

import pytest

from tests.analysis.prover.naive import opening
from tests.analysis.prover.proving import FOES, check, exact_regions, story, witnessed

pytestmark = pytest.mark.usefixtures("under_small_rules")


@pytest.mark.parametrize(("always", "late"), [("won", "lost"), ("lost", "won")])
def test_acceleration_does_not_count_on_an_outcome_that_the_player_cannot_count_on(always, late):
    text = f"""
        {FOES}
        vars: {{pay: {{start: 0, max: 200}}}}
        scenes:
          yard:
            choices:
              spar:
                label: Spar
                fight:
                  foes: [rat]
                  {always}: {{add: {{pay: 1}}}}
                  {late}: {{branch: [{{if: pay > 150, add: {{pay: 1}}}}]}}
              leave: {{label: Leave, if: pay == 200, end: done}}
    """
    regions = exact_regions(story(text))
    assert not regions.is_winning(opening(story(text), story(text).party()))


def test_acceleration_stops_where_the_loops_condition_fails():
    check(
        """
        vars: {pay: {start: 0, max: 1000}}
        scenes:
          yard:
            choices:
              work: {label: Work, if: pay < 500, goto: mill}
              leave: {label: Leave, end: done}
              boast: {label: Boast, if: pay > 501}  # <- never-available
          mill: {add: {pay: 3}, goto: yard}
        """,
        "proved",
    )


def test_acceleration_of_a_long_count_does_not_carry_those_who_cannot_go_round():
    fault, _ = witnessed(
        """
        vars: {pay: {start: 0, max: 1000}, banned: false}
        scenes:
          yard:  # <- soft-lock
            choices:
              work: {label: Work, if: not banned, add: {pay: 1}}
              swear: {label: Swear, if: not banned, set: {banned: true}}
              leave: {label: Leave, if: pay == 1000, end: done}
        """
    )
    assert fault.witness == ({"choose": "swear"},)
