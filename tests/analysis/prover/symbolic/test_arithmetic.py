"""The diagrams calculate as Python does."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.model import Model
from lantern.story.expressions import VariableRef
from tests.analysis.prover.proving import check, story

RANGES = {"a": (-5, 6), "b": (0, 9), "up": (1, 5), "down": (-4, -1)}


def expression(chance, depth):
    if not depth:
        return chance.choice([*RANGES, "7", "(0 - 3)", "0"])
    left, right = expression(chance, depth - 1), expression(chance, chance.randrange(depth))
    divisor = chance.choice(["up", "down", "3", "1", "(0 - 2)", "(b + 2)"])
    forms = ["({} + {})", "({} - {})", "({} * {})", "min({}, {})", "max({}, {})", "({0} / {2})", "({0} % {2})"]
    return chance.choice(forms).format(left, right, divisor)


@pytest.mark.parametrize("seed", range(25))
def test_an_expression_has_its_value_in_every_state(seed):
    chance = Random(seed)
    declared = ", ".join(f"{name}: {{start: {low}, min: {low}, max: {high}}}" for name, (low, high) in RANGES.items())
    condition = f"{expression(chance, 3)} == a + b + up + down"
    adventure = story(
        f"vars: {{{declared}}}\nscenes: {{hall: {{branch: [{{if: '{condition}', end: done}}], end: done}}}}"
    )
    term = adventure.scenes["hall"].block.step.arms[0][0].expression.left
    model = Model(adventure, Budget())
    number, fields = model.evaluator.of(term), [model.fields.by_key[VariableRef(name)] for name in RANGES]
    for values in chance.sample(list(product(*(range(low, high + 1) for low, high in RANGES.values()))), 60):
        state = model.encoding.all_of(map(model.encoding.holding, fields, values))
        wanted = term.evaluate(SimpleNamespace(values=dict(zip(RANGES, values, strict=True))))
        assert state.imp(number.compared("==", number.constant(wanted))).valid(), (condition, values)


def test_a_set_reads_the_values_from_before_it():
    check(
        """
        vars: {a: {start: 1, max: 3}, b: {start: 2, max: 3}}
        scenes:
          hall:
            choices:
              swap: {label: Swap, set: {a: b, b: a}}
              same: {label: Same, if: a == b}  # <- never-available
              leave: {label: Leave, if: a == 2 and b == 1, end: done}
        """,
        "proved",
    )


def test_a_percentage_stops_short_of_the_end_of_its_range():
    check(
        """
        vars: {bold: {start: 50, max: 100}}
        scenes:
          hall:
            choices:
              dare: {label: Dare, add: {bold: 20%}}
              past: {label: Past, if: bold > 96}  # <- never-available
              leave: {label: Leave, if: bold == 96, end: done}
        """,
        "proved",
    )


def test_a_share_of_any_purse_is_exact():
    check(
        """
        open_crew: true
        scenes:
          toll: {credits: 0 - credits * 15 / 100, goto: hall}
          hall:
            choices:
              most: {label: Most, if: credits == 850000000}
              more: {label: More, if: credits > 850000000}  # <- never-available
              leave: {label: Leave, end: done}
        """,
        "proved",
    )
