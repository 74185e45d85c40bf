"""Conditions mean to the prover what they mean to the machine."""

import pytest

from tests.analysis.prover.proving import PAIR, check

pytestmark = pytest.mark.usefixtures("under_small_rules")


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
