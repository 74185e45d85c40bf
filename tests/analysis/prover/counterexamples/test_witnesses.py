"""Which game is given as a witness."""

import pytest

from lantern.analysis.prover import prove
from lantern.analysis.prover.counterexamples.witnesses import TrapSearch
from tests.analysis.prover.proving import LOCKED, PAIR, story, witnessed

pytestmark = pytest.mark.usefixtures("under_small_rules")


def test_a_witness_takes_the_shortest_way_with_the_plainest_crew():
    fault, _ = witnessed(
        f"""
        {PAIR}
        scenes:
          hall:
            choices:
              round: {{label: Round, goto: stairs}}
              across: {{label: Across, goto: landing}}
              leave: {{label: Leave, end: done}}
          stairs: {{choices: {{up: {{label: Up, goto: landing}}}}}}
          landing: {{choices: {{back: {{label: Back, goto: hall}}, jump: {{label: Jump, goto: pit}}}}}}
          pit: {{choices: {{shout: {{label: Shout, once: true}}}}}}  # <- soft-lock
        """
    )
    assert (fault.crew, [answer["choose"] for answer in fault.witness]) == (("kit",), ["across", "jump", "shout"])
    assert '"Jump"' in fault.help.splitlines()[-1]


def test_a_witness_brings_the_inherited_values_that_lock_the_door():
    fault, game = witnessed(
        """
        open_crew: true
        inherits: [debt, mood]
        vars: {debt: {start: 4, min: 3, max: 6}, mood: {start: coy, options: [coy, grim]}}
        scenes:
          hall:  # <- soft-lock
            choices:
              leave: {label: Leave, if: debt != 5 or mood == 'coy', end: done}
              beyond: {label: Beyond, if: debt > 6}  # <- never-available
        """
    )
    assert (game.values, game.stuck) == ({"debt": 5, "mood": "grim"}, "no_choice")
    assert "debt: 5" in fault.help


@pytest.mark.parametrize("who", ["kit", "heir"])
def test_a_witness_brings_the_dead_of_an_earlier_game(who):
    _, game = witnessed(
        f"""
        {PAIR}
        open_crew: true
        inherits: [heir]
        vars: {{heir: {{type: character}}}}
        scenes:
          hall:  # <- soft-lock
            choices:
              leave: {{label: Leave, if: not {who}.lost, end: done}}
        """
    )
    assert (game.is_lost(game.values.get(who, who)), game.stuck) == (True, "no_choice")


def test_a_witness_brings_the_purse_that_locks_the_door():
    _, game = witnessed(
        """
        open_crew: true
        scenes:
          hall: {choices: {leave: {label: Leave, if: credits != 7, end: done}}}  # <- soft-lock
        """
    )
    assert game.credits == 7


def test_a_lock_that_depends_on_the_crew_is_confirmed_through_the_menus_within_it():
    witnessed(
        """
        open_crew: true
        vars: {lit: false}
        scenes:
          hall:  # <- soft-lock
            choices:
              light: {label: Light, if: not lit, set: {lit: true}}
              dim: {label: Dim, if: lit, set: {lit: false}}
              leave: {label: Leave, if: anyone.skill.recon, end: done}
        """
    )


def test_trying_every_game_finds_a_lock_that_the_search_for_a_witness_missed(monkeypatch):
    monkeypatch.setattr(TrapSearch, "find", lambda search, origin: None)
    (fault,) = [found for found in prove(story(LOCKED)).diagnostics if found.witness]
    assert (fault.code, fault.witness) == ("soft-lock", ({"choose": "enter"}, {"choose": "sit"}))
    assert '"Enter"' in fault.help.splitlines()[-1]
