"""Endings, scenes, choices and clocks that no game comes to, and people who may not be there."""

import pytest

from tests.analysis.prover.proving import PAIR, check

TWO_ENDINGS = """
        endings:
          done: {title: Done, text: Done.}
          secret: {title: Secret, text: Hush.}  # <- unreachable-ending
"""


def test_two_orphans_that_link_to_each_other_but_nothing_in_or_beyond_them():
    _, second = check(
        """
        scenes:
          porch: {end: done}
          attic:  # <- unreachable-scene
            choices: {out: {label: Out, goto: roof}}
          roof:  # <- unreachable-scene
            choices:
              back: {label: Back, goto: attic}
              up: {label: Up, goto: chimney}
          chimney: {end: done}
        """,
        "proved",
    )
    assert '"chimney"' in second.help


def test_an_ending_behind_a_flag_that_is_never_set():
    choice, ending = check(
        """
        vars: {told: false}
        scenes:
          porch:
            choices:
              leave: {label: Leave, end: done}
              whisper:  # <- never-available
                label: Whisper
                if: told
                choices: {softly: {label: Softly, end: secret}}
        """
        + TWO_ENDINGS,
        "proved",
    )
    assert '"told"' in choice.help
    assert '"porch"' in ending.help


def test_an_ending_behind_two_flags_that_exclude_each_other():
    check(
        """
        vars: {left: false, right: false}
        scenes:
          fork:
            choices:
              left: {label: Left, set: {left: true}}
              right: {label: Right, set: {right: true}}
            goto: gate
          gate:
            branch: [{if: left and right, end: secret}, {end: done}]
        """
        + TWO_ENDINGS,
        "proved",
    )


def test_a_choice_in_a_branch_that_is_never_taken():
    (found,) = check(
        """
        scenes:
          porch:
            branch:
              - if: visited.porch
                choices:
                  wave: {label: Wave}  # <- never-available
            end: done
        """,
        "proved",
    )
    assert found.help == "play never comes to its menu"


def test_a_shared_once_choice_is_spent_everywhere():
    check(
        """
        vars: {sips: {start: 0, max: 5}}
        conditions: {tipsy: sips >= 2}
        shared_choices:
          sip: {label: Sip, once: true, add: {sips: 1}}
        scenes:
          porch:
            offer: [sip]
            choices: {enter: {label: Go in, goto: hall}}
          hall:
            offer: [sip]
            choices:
              leave: {label: Leave, end: done}
              sing: {label: Sing, if: tipsy}  # <- never-available
        """,
        "proved",
    )


def test_sheets_and_purses_are_read_from_the_roster():
    check(
        f"""
        {PAIR}
        scenes:
          shop:
            choices:
              leave: {{label: Leave, end: done}}
              buy: {{label: Buy, if: credits >= 300}}
              splurge: {{label: Splurge, if: credits > 300}}  # <- never-available
              borrow: {{label: Borrow, if: credits > 0 and not crew.kit}}  # <- never-available
              scout: {{label: Scout, if: anyone.skill.recon}}
              flirt: {{label: Flirt, if: anyone.skill.charm}}  # <- never-available
        """,
        "proved",
    )


def test_a_whole_crew_test_a_table_and_varying_text_leave_every_way_open():
    check(
        f"""
        {PAIR}
        vars: {{weather: {{start: fair, options: [fair, rain, hail, snow]}}}}
        scenes:
          ridge:
            text: [{{random: [Wind., Gulls.]}}]
            steps:
              - table: {{name: Weather, dice: 2D, rows: {{2: {{set: {{weather: hail}}}}, 3-12: {{}}}}}}
              - test: {{skill: recon, who: all, must_pass: all, success: {{}}, failure: {{set: {{weather: rain}}}}}}
            goto: hut
          hut:
            choices:
              leave: {{label: Leave, end: done}}
              hail: {{label: Hail, if: weather == 'hail'}}
              rain: {{label: Rain, if: weather == 'rain'}}
              snow: {{label: Snow, if: weather == 'snow'}}  # <- never-available
        """,
        "proved",
    )


def test_a_clock_that_cannot_fill():
    check(
        """
        clocks:
          short:  # <- clock-never-fills
            name: Short
            size: 3
            when_full: {choices: {run: {label: Run}}}
          ticked: {name: Ticked, size: 2}
          wound: {name: Wound, size: 9}
          full: {name: Full, size: 2, start: 2}
        scenes:
          porch:
            choices:
              knock: {label: Knock, once: true, tick: {short: 2, ticked: 1}}
              ring: {label: Ring, once: true, tick: {ticked: 1}, set: {wound: 9}}
              leave: {label: Leave, end: done}
        """,
        "proved",
    )


def test_an_event_in_a_fight_happens_once():
    check(
        """
        foes: {guard: {name: Guard, damage: 2D, hits: 1}}
        clocks:
          alarm: {name: Alarm, size: 2}  # <- clock-never-fills
        scenes:
          yard:
            fight: {foes: [guard], won: {}, lost: {}, events: {shout: {round: 2, tick: {alarm: 1}}}}
            end: done
        """,
        "proved",
    )


@pytest.mark.parametrize(
    ("step", "warned"),
    [
        ("hazard: {damage: 2D, who: ada}", True),
        ("if: crew.ada, hazard: {damage: 2D, who: ada}", False),
        ("if: not crew.kit, pick: ada", False),
        ("if: crew.ada, steps: [{hazard: {damage: 9D, who: all}}, {pick: ada}]", True),
        ("if: crew.ada, steps: [{hazard: {damage: 9D, who: actor}}, {pick: actor}]", False),
        ("test: {skill: recon, who: [kit, ada], success: {}, failure: {}}", False),
        ("pick: carrier", True),
        ("set: {carrier: actor}, pick: carrier", False),
    ],
)
def test_someone_who_may_be_absent(step, warned):
    check(
        f"""
        {PAIR}
        vars: {{carrier: {{type: character}}}}
        scenes:
          porch:
            choices:
              act: {{label: Act, {step}}}  {"# <- may-be-absent" if warned else ""}
            end: done
        """,
        "proved",
    )


@pytest.mark.parametrize("asked", ["", "if: not has.coin, "], ids=["never asked about", "asked about"])
def test_a_take_that_comes_before_the_gift_or_after_another_take(asked):
    check(
        f"""
        items: {{coin: {{name: Coin}}}}
        routines: {{toll: {{take: [coin]}}}}
        scenes:
          gate: {{call: toll, goto: porch}}
          porch: {{take: [coin], goto: well}}  # <- never-taken
          well: {{choices: {{fish: {{label: Fish, {asked}give: [coin]}}, go: {{label: Go, goto: bridge}}}}}}
          bridge: {{call: toll, goto: bank}}
          bank: {{take: [coin], end: done}}  # <- never-taken
        """,
        "proved",
    )


def test_a_take_is_useful_on_a_second_visit_unless_a_condition_rules_that_out():
    check(
        """
        items: {coin: {name: Coin}, ring: {name: Ring}}
        scenes:
          hall:
            take: [coin]
            choices:
              dig: {label: Dig, give: [coin, ring], goto: hall}
              sell: {label: Sell, if: not has.ring, take: [ring], end: done}  # <- never-taken
              leave: {label: Leave, end: done}
        """,
        "proved",
    )
