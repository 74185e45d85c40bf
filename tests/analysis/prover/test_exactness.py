"""Small stories in which one reading of the format decides the verdict, or which choices can ever be picked."""

import pytest

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.counterexamples.witnesses import WitnessSearch
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from lantern.machine.prompts import Choose
from tests.analysis.prover.naive import opening
from tests.analysis.prover.proving import PAIR, check, story, witnessed
from tests.analysis.prover.small_rules import small_rules


@pytest.fixture(autouse=True)
def _small_rules():
    with small_rules():
        yield


def test_numbers_clamp_add_up_and_compare():
    check(
        """
        vars: {a: {start: 1, min: -2, max: 3}, b: {start: 5, min: 4, max: 6}}
        scenes:
          hall:
            choices:
              up: {label: Up, add: {a: 2}}
              down: {label: Down, add: {a: -4, b: -1}}
              least: {label: Least, if: a == -2}
              most: {label: Most, if: a >= 3 and b <= 4}
              below: {label: Below, if: a + b < 2}  # <- never-available
              lowest: {label: Lowest, if: a + b <= 2}
              above: {label: Above, if: b - a > 6}  # <- never-available
              highest: {label: Highest, if: b - a >= 6}
              grown: {label: Grown, if: b != 4 and b != 5}  # <- never-available
              leave: {label: Leave, end: done}
        """,
        "proved",
    )


def test_flags_options_and_characters_compare():
    check(
        f"""
        {PAIR}
        vars: {{lit: false, seen: false, mood: {{start: coy, options: [coy, open, grim]}}, heir: {{type: character}}}}
        scenes:
          hall:
            choices:
              light: {{label: Light, set: {{lit: true, seen: true, mood: open, heir: actor}}}}
              differ: {{label: Differ, if: lit != seen}}  # <- never-available
              grim: {{label: Grim, if: mood != 'coy' and mood != 'open'}}  # <- never-available
              early: {{label: Early, if: heir.here and not lit}}  # <- never-available
              other: {{label: Other, if: lit and heir != actor}}  # <- never-available
              second: {{label: Second, if: heir == 'ada' and crew.size == 2}}  # <- never-available
              alone: {{label: Alone, if: heir == 'ada' and heir.skill.recon}}
              unskilled: {{label: Unskilled, if: heir == 'kit' and heir.skill.recon}}  # <- never-available
              leave: {{label: Leave, end: done}}
        """,
        "proved",
    )


def test_facts_are_asked_only_of_those_who_are_here():
    check(
        f"""
        {PAIR}
        scenes:
          hall:
            choices:
              some: {{label: Some, if: anyone.skill.recon and not everyone.skill.recon}}
              every: {{label: Every, if: everyone.skill.recon and crew.kit}}  # <- never-available
              absent: {{label: Absent, if: anyone.skill.recon and not crew.ada}}  # <- never-available
              behind: {{label: Behind, if: ada.lost}}  # <- never-available
              eager: {{label: Eager, if: ada.momentum > 0 and not crew.ada}}  # <- never-available
              leave: {{label: Leave, end: done}}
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


def test_an_open_crew_has_someone_in_it_and_its_actor_is_here():
    check(
        f"""
        {PAIR}
        open_crew: true
        scenes:
          hall:
            choices:
              nobody: {{label: Nobody, if: crew.size == 0}}  # <- never-available
              away: {{label: Away, if: actor == 'kit' and not crew.kit}}  # <- never-available
              dead: {{label: Dead, if: kit.lost and crew.kit}}  # <- never-available
              mourn: {{label: Mourn, if: kit.lost}}
              odd: {{label: Odd, if: actor.hurt and not anyone.hurt}}  # <- never-available
              odder: {{label: Odder, if: everyone.hurt and not actor.hurt}}  # <- never-available
              crowd: {{label: Crowd, if: crew.size == 9 and actor.hurt and not everyone.hurt and not crew.kit}}
              leave: {{label: Leave, end: done}}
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


def test_a_block_that_makes_a_note_may_do_more_than_talk():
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


def test_a_leap_round_a_long_count_does_not_carry_those_who_cannot_take_a_lap():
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


LOCKED = """
    vars: {lit: false}
    scenes:
      porch: {choices: {leave: {label: Leave, end: done}, enter: {label: Enter, goto: hall}}}
      hall: {choices: {sit: {label: Sit, once: true}, light: {label: Light, if: lit, set: {lit: false}}}}
    """


def test_a_state_that_no_game_comes_to_is_not_foreseen():
    adventure = story(LOCKED)
    regions, game = Regions(Model(adventure, Budget())), opening(adventure, adventure.party())
    game.answer(Choose("enter"))
    assert regions.model.may_be_in(game, regions.reachable)
    game.values["lit"] = True
    assert not regions.model.may_be_in(game, regions.reachable)


def test_trying_every_game_finds_a_lock_that_the_search_for_a_witness_missed(monkeypatch):
    monkeypatch.setattr(WitnessSearch, "find", lambda search: None)
    (fault,) = [found for found in prove(story(LOCKED)).diagnostics if found.witness]
    assert (fault.code, fault.witness) == ("soft-lock", ({"choose": "enter"}, {"choose": "sit"}))
    assert '"Enter"' in fault.help.splitlines()[-1]
