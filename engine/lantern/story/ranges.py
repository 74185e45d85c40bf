"""The range of a number expression, by interval arithmetic. It holds every value, and may hold more."""

from typing import assert_never

from lantern.story.expressions import OPERATORS, Operator
from lantern.story.values import Kind, number


def negated(kind: Kind) -> Kind:
    return number(-kind.high, -kind.low)


def summed(*kinds: Kind) -> Kind:
    return number(sum(kind.low for kind in kinds), sum(kind.high for kind in kinds))


def either(one: Kind, other: Kind) -> Kind:
    return number(min(one.low, other.low), max(one.high, other.high))


def combined(operator: Operator, left: Kind, right: Kind) -> Kind:
    """A divisor's range must not include 0."""
    match operator:
        case "%":
            return number(min(0, right.low + 1), max(0, right.high - 1))
        case "*" | "/" | "min" | "max":
            corners = [OPERATORS[operator](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
            return number(min(corners), max(corners))
        case _:
            assert_never(operator)
