"""What the prover makes of an outline."""

import pytest

from lantern.analysis.prover import prove
from lantern.story.blocks import Outline
from tests.analysis.prover.proving import FOES, PAIR, check, story
from tests.analysis.prover.small_rules import Hazard

pytestmark = pytest.mark.usefixtures("under_small_rules")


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
        endings: {{done: {{title: Done}}}}  # <- unreachable-ending
    """
    check(text, "refuted")
    check(text.replace(", foes_flee: [rat]", "").replace("<-", ""), "proved")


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
        endings: {{done: {{title: Done}}}}  # <- unreachable-ending
    """
    check(text, "refuted")
    check(text.replace("round: 3", "round: 1").replace("<-", ""), "proved")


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


def test_the_player_can_count_on_picking_the_actor_but_not_on_whom_a_fight_leaves():
    text = """
        crew: {kit: {name: Kit}, ada: {name: Ada}}
        open_crew: true
        foes: {rat: {name: Rat, damage: 1D}}
        scenes:
          hall:%s
            choices:
              swap: {label: Swap, %s}
              leave: {label: Leave, if: actor == 'ada' or not crew.ada, end: done}
        """
    check(text % ("", "pick: {}"), "proved")
    check(text % ("  # <- proof-unknown", "fight: {foes: [rat], won: {}, lost: {}, fled: {}}"), "unknown")


def test_a_test_makes_an_actor_only_of_someone_it_names_and_fails_when_they_are_absent():
    check(
        f"""
        {PAIR}
        scenes:
          door:
            test:
              skill: recon
              who: ada  # <- may-be-absent
              success: {{goto: hall}}
              failure: {{goto: yard}}
          hall:
            choices:
              other: {{label: Other, if: actor == 'kit'}}  # <- never-available
              leave: {{label: Leave, end: done}}
          yard: {{choices: {{alone: {{label: Alone, if: not crew.ada}}, on: {{label: On}}}}, end: done}}
        """,
        "proved",
    )


def test_an_event_needs_its_condition():
    check(
        """
        vars: {loud: false}
        foes: {rat: {name: Rat, damage: 1D}}
        scenes:
          cellar:
            fight: {foes: [rat], events: {guards: {if: loud, goto: cell}}, won: {}, lost: {}, fled: {}}
            end: done
          cell: {end: done}  # <- unreachable-scene
        """,
        "proved",
    )


def test_first_aid_can_be_the_only_way_out():
    check(
        """
        crew: {kit: {name: Kit}, ada: {name: Ada}}
        scenes:
          vent:
            branch: [{if: crew.size == 2, hazard: {damage: 2D, who: actor}, goto: door}]
            end: done
          door:
            choices:
              wait: {label: Wait}
              leave: {label: Leave, if: not kit.hurt, end: done}
        """,
        "proved",
    )


def test_an_outline_with_no_outcomes_leaves_the_proof_unknown(monkeypatch):
    """With no edge out of it, the lock beyond would go unseen."""
    monkeypatch.setattr(Hazard, "outline", lambda hazard: Outline(possible=()))
    text = "scenes: {vent: {hazard: {damage: 2D}, goto: cell}, cell: {choices: {sit: {label: Sit}}}}"
    assert prove(story(text)).verdict == "unknown"
