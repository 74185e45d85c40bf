"""Corners of the machine and the protocol that generated stories seldom come to."""

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from tests.analysis.prover.naive import opening
from tests.analysis.prover.proving import PAIR, check, story
from tests.analysis.prover.small_rules import small_rules

FOES = "foes: {rat: {name: Rat, damage: 1D, hits: 1}}"


@pytest.fixture(autouse=True)
def _small_rules():
    with small_rules():
        yield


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


def test_an_outcome_that_only_some_sheets_can_reach_is_not_counted_on():
    (fault,) = check(
        f"""
        {PAIR}
        scenes:
          pit:  # <- endless-loop
            test: {{skill: recon, success: {{}}, failure: {{}}, boxcars: {{end: done}}}}
            goto: pit
        """,
        "refuted",
    )
    assert fault.crew == ("kit",)


def test_an_action_that_ends_the_fight_leaves_no_time_for_the_next():
    text = f"""
        {FOES}
        vars: {{ready: false}}
        scenes:
          yard:  # <- endless-loop
            set: {{ready: false}}
            fight:
              foes: [rat]
              won: {{}}
              lost: {{}}
              actions:
                shout: {{label: Shout, set: {{ready: true}}, foes_flee: [rat]}}
                slip: {{label: Slip away, if: ready, end: done}}
            goto: yard
    """
    check(text, "refuted")
    check(text.replace(", foes_flee: [rat]", "").replace("# <- endless-loop", ""), "proved")


def test_an_interruption_that_repeats_may_spoil_a_way_out_that_one_would_not():
    text = f"""
        {FOES}
        vars: {{cracks: {{start: 0, max: 2}}}}
        scenes:
          yard:
            set: {{cracks: 0}}
            fight: {{foes: [rat], won: {{}}, lost: {{}}, events: {{quake: {{round: 3, add: {{cracks: 1}}}}}}}}
            goto: door
          door:  # <- soft-lock
            choices:
              back: {{label: Back, goto: yard}}
              leave: {{label: Leave, if: cracks < 2, end: done}}
    """
    check(text, "refuted")
    check(text.replace("round: 3", "round: 1").replace("# <- soft-lock", ""), "proved")


def test_an_interruption_that_repeats_does_not_stop_the_proof():
    check(
        f"""
        {FOES}
        open_crew: true
        vars: {{dark: false}}
        scenes:
          yard:
            fight: {{foes: [rat], won: {{}}, lost: {{}}, events: {{flicker: {{round: 3, set: {{dark: true}}}}}}}}
            goto: door
          door: {{branch: [{{if: dark, end: done}}, {{end: done}}]}}
        """,
        "proved",
    )


def test_leaving_a_fight_from_within_changes_its_facts():
    check(
        f"""
        {FOES}
        vars: {{fled: false}}
        clocks:
          first:
            name: First
            size: 1
            when_full:
              fight:
                foes: [rat]
                won: {{}}
                lost: {{}}
                actions: {{run: {{label: Run, if: fight.round == 1, set: {{fled: true}}, end: done}}}}
          second:
            name: Second
            size: 1
            when_full: {{choices: {{pant: {{label: Pant, if: fled and fight.round == 0}}}}}}
        scenes:
          yard: {{tick: {{first: 1, second: 1}}, end: done}}
        """,
        "proved",
    )


@pytest.mark.parametrize(("always", "late"), [("won", "lost"), ("lost", "won")])
def test_a_leap_does_not_count_on_an_outcome_that_the_player_cannot_count_on(always, late):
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
    regions = Regions(Model(story(text), Budget()))
    assert not regions.is_winning(opening(story(text), story(text).party()))


def test_a_leap_stops_where_the_laps_condition_fails():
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
