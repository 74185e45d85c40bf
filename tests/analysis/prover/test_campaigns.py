"""Calendars, prices and interest, which a long campaign is made of."""

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.fixpoints import winning
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.refinement.calendars import calendar
from tests.analysis.prover.proving import check, story, witnessed

COARSE = Budget(exact_work=0, chance=0)
LOAN = """
    vars: {debt: {start: 5000, max: 99999}, rate: {start: 9, max: 999}, days: {start: 3, max: 3}}
    scenes:
      quay:
        choices:
          haggle: {label: Haggle, once: true, add: {rate: -1}}
          wait: {label: Wait, add: {debt: debt * rate / 100, days: -1}, branch: [{if: days == 0, goto: bank}]}
      bank:  # MARK
        choices:
          pay: {label: Pay, if: debt < 6400, end: done}
"""
TOLLS = """
    vars: {a: false, b: false, c: false}
    scenes:
      town:
        choices:
          a: {label: A, once: true, set: {a: true}}
          b: {label: B, once: true, set: {b: true}}
          c: {label: C, once: true, set: {c: true}}
          go: {label: Go, goto: gate}
      gate:
        choices:
          both: {label: Both, if: a and b, end: done}
          third: {label: Third, if: c and not b, end: done}
          neither: {label: Neither, if: not b and not c, end: done}
          second: {label: Second, if: b and not a, goto: cell}
      cell:  # MARK
        choices:
"""


def test_a_wide_product_leaves_the_rest_of_its_block_exact():
    check(f"{LOAN}          run: {{label: Run, end: done}}", "proved", COARSE)


def test_a_lock_behind_a_wide_product_is_found_by_play():
    _, game = witnessed(LOAN.replace("MARK", "<- soft-lock"))
    assert game.values["debt"] == 6474


@pytest.mark.parametrize(
    ("choice", "mark", "verdict"), [("end: done", "", "proved"), ("once: true", "<- soft-lock", "refuted")]
)
def test_a_crowded_menu_wins_only_if_every_open_choice_does(monkeypatch, choice, mark, verdict):
    monkeypatch.setattr(winning, "_LARGEST_MENU", 0)
    check(f"{TOLLS.replace('MARK', mark)}          dig: {{label: Dig, {choice}}}", verdict, COARSE)


def test_the_calendar_is_the_number_that_play_keeps_moving_one_way():
    text = """
        vars: {days: {start: 9, max: 9}, fuel: {max: 6}, clues: {max: 3}}
        scenes:
          quay:
            choices:
              buy: {label: Buy, add: {fuel: 2}}
              beg: {label: Beg, add: {fuel: 1}}
              sail: {label: Sail, if: fuel > 0, add: {fuel: -1, days: -2}}
              wait: {label: Wait, add: {days: -1}}
              ask: {label: Ask, add: {clues: 1}}
              settle: {label: Settle, if: days == 0 or clues == 3, end: done}
    """
    model = Model(story(text), Budget())
    found = calendar(model, model.edge_order.component[model.graph.scenes["quay"]], model.kept)
    assert [field.key.name for field in model.fields.within(found)] == ["days"]
