"""Reads a choice's `cost`, as an effect and the condition that it can be paid."""

from collections.abc import Iterator
from functools import reduce

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.effects import EffectReader
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.checked import currency_names
from lantern.story.blocks import Cost
from lantern.story.effects import Charge
from lantern.story.expressions import (
    And,
    Arithmetic,
    Compare,
    Condition,
    Constant,
    Credits,
    Expression,
    Sum,
    VariableRef,
)
from lantern.story.quoting import quoted
from lantern.story.source import Node

_Purse = Credits | VariableRef


def read_cost(declared: Declarations, effects: EffectReader, node: Node) -> Cost | None:
    amounts: list[tuple[_Purse, Expression]] = []
    checks: list[Condition] = []
    for purse, written in _parts(declared, effects, node):
        typed = effects.amount(written)
        if purse is None or typed.kind is ERROR_KIND:
            continue
        if typed.kind.low < 0 and typed.kind.high <= 0:
            message = f"a cost is what the player pays, and {quoted(written.text())} is never above 0"
            advice = "leave out the minus sign. To pay the player, use `credits` or `add`"
            declared.report("wrong-type", written.at, message, advice)
        due = typed.expression if typed.kind.low >= 0 else Arithmetic(typed.expression, Constant(0), "max")
        amounts.append((purse, due))
        checks.append(_covers(declared, purse, due, written.text()))
    if not amounts:
        return None
    affordable = reduce(And, (check.expression for check in checks[1:]), checks[0].expression)
    return Cost(Charge(tuple(amounts)), Condition(" and ".join(check.source for check in checks), affordable))


def _parts(declared: Declarations, effects: EffectReader, node: Node) -> Iterator[tuple[_Purse | None, Node]]:
    """Each amount, with what it is taken from. That is None after a mistake."""
    if isinstance(node.value, str):
        yield Credits(), node
    elif node and not node.entries() and not node.rejected:
        advice = "write `cost: 400` or `cost: {credits: 400, fuel: 2}`, or remove it"
        declared.report("missing-key", node.heading, "this `cost` does not say what is paid", advice)
    for target, amount in node.pairs():
        name = target.text()
        if name == "credits":
            yield Credits(), amount
        elif name not in declared.variables and (instead := _why_not_a_purse(declared, name)):
            declared.report("type-mismatch", target.at, f"a cost cannot be paid in {quoted(name)}", instead)
        else:
            variable = effects.variable(target, "number", "cost")
            yield VariableRef(variable) if variable else None, amount


def _why_not_a_purse(declared: Declarations, name: str) -> str | None:
    if name in declared.ids("clock"):
        return "that is a clock: `tick` it in the choice"
    if name in declared.ids("item"):
        return f"that is an item: write `needs: has.{name}` with a `why`, and `take` it"
    if name.casefold() in ("credit", "money", *currency_names(declared.checked.header)):
        return "for money, write `credits`"
    return None


def _covers(declared: Declarations, purse: _Purse, due: Expression, written: str) -> Condition:
    name = purse.name if isinstance(purse, VariableRef) else "credits"
    floor = declared.variables[name].kind.low if isinstance(purse, VariableRef) else 0
    if not floor:
        return Condition(f"{name} >= {written}", Compare(purse, due, ">="))
    spare = Sum(((1, purse), (-1, Constant(floor))))
    return Condition(f"{name} {'-' if floor > 0 else '+'} {abs(floor)} >= {written}", Compare(spare, due, ">="))
