"""Who may be lost, and who acts afterwards."""

import pytest

from tests.analysis.prover.proving import PAIR, check

pytestmark = pytest.mark.usefixtures("under_small_rules")


def test_the_first_living_member_takes_over_from_a_dead_actor():
    check(
        """
        crew: {kit: {name: Kit}, ada: {name: Ada}, sam: {name: Sam}}
        routines: {fall: {hazard: {damage: 2D, who: actor}}}
        scenes:
          vent: {steps: [{call: fall}, {call: fall}], goto: door}
          door:
            choices:
              leave: {label: Leave, end: done}
              step_up: {label: Step up, if: kit.lost and actor == 'ada'}
              push_in: {label: Push in, if: crew.ada and actor == 'sam'}  # <- never-available
        """,
        "proved",
    )


def test_a_hazard_can_kill_only_those_whom_it_names():
    check(
        f"""
        {PAIR}
        scenes:
          hall:
            choices:
              fall: {{label: Fall, if: crew.ada, hazard: {{damage: 2D, who: ada}}}}
              mourn: {{label: Mourn, if: ada.lost}}
              grieve: {{label: Grieve, if: kit.lost}}  # <- never-available
              leave: {{label: Leave, end: done}}
        """,
        "proved",
    )


def test_a_stranger_who_is_named_can_be_lost_and_one_who_never_came_is_not():
    check(
        """
        open_crew: true
        vars: {heir: {type: character}, named: false}
        scenes:
          hall:
            choices:
              name: {label: Name, if: not crew.kit, set: {heir: actor, named: true}}
              fall: {label: Fall, hazard: {damage: 2D, who: actor}}
              mourn: {label: Mourn, if: heir.lost and crew.size > 1}
              early: {label: Early, if: heir.lost and not named}  # <- never-available
              leave: {label: Leave, end: done}
        """,
        "proved",
    )
