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
    CanDraw,
    Compare,
    Condition,
    Constant,
    Credits,
    Expression,
    Sum,
    VariableRef,
)
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.source import Node

_Purse = Credits | VariableRef
_AS_SHOWN = deferred(r"(?:Cr|[$£€¥]) ?[0-9][0-9,]*(?:, .*)?|[0-9][0-9,]* [^\W\d]+(?:, .*)?")
"""A price as the player would read it: `Cr400`, `2 fuel`."""
_FORMS = "write `cost: 400` or `cost: {credits: 400, fuel: 2}`"


def read_cost(declared: Declarations, effects: EffectReader, node: Node, place: str) -> Cost | None:
    """`place` is that of the choice or card."""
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
        if deck := _deck_counting(place, typed.expression):
            # The card is spent before it is paid for, so the price would change between the menu and the till.
            message = f"this cost rests on `can_draw.{deck}`, which picking this card changes"
            declared.report("recursion", written.at, message, "write it in terms of variables")
        due = typed.expression if typed.kind.low >= 0 else Arithmetic(typed.expression, Constant(0), "max")
        amounts.append((purse, due))
        checks.append(_covers(declared, purse, due, written.text()))
    if not amounts:
        return None
    affordable = reduce(And, (check.expression for check in checks[1:]), checks[0].expression)
    return Cost(Charge(tuple(amounts)), Condition(" and ".join(check.source for check in checks), affordable))


def _deck_counting(place: str, amount: Expression) -> str | None:
    """The deck whose `can_draw` the amount reads, if that asks whether the card at that place is spent."""
    waiting, seen = [amount], set[CanDraw]()
    while waiting:
        if isinstance(part := waiting.pop(), CanDraw):
            if part in seen:
                continue
            seen.add(part)
            if any(card == place for card, _ in part.cards):
                return part.deck
        waiting += part.parts()
    return None


def _parts(declared: Declarations, effects: EffectReader, node: Node) -> Iterator[tuple[_Purse | None, Node]]:
    """Each amount, with what it is taken from. That is None after a mistake."""
    if _AS_SHOWN.fullmatch(node.text()) and not _is_a_number_by_name(declared, node.text()):
        message = f"{quoted(node.text())} is a price in words, and Lantern adds the words itself"
        declared.report("wrong-type", node.at, message, _FORMS)
    elif isinstance(node.value, str):
        yield Credits(), node
    elif node and not node.entries() and not node.rejected:
        declared.report("missing-key", node.heading, "this `cost` does not say what is paid", f"{_FORMS}, or remove it")
    for target, amount in node.pairs():
        name = target.text()
        if name == "credits":
            yield Credits(), amount
        elif name not in declared.variables and (instead := _why_not_a_purse(declared, name)):
            declared.report("type-mismatch", target.at, f"a cost cannot be paid in {quoted(name)}", instead)
        else:
            variable = effects.variable(target, "number", "cost")
            yield VariableRef(variable) if variable else None, amount


def _is_a_number_by_name(declared: Declarations, name: str) -> bool:
    return any(name in declared.section(key) for key in ("vars", "clocks", "conditions"))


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
