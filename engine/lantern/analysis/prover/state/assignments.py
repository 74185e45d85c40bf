"""`set`, `add`, `tick`, `credits` and `cost`, all as assignments."""

from lantern.story.effects import Add, Assign, Charge, Effect, Pay, Tick
from lantern.story.expressions import Credits, Expression, Sum, VariableRef
from lantern.story.text import Template

Assignment = tuple[Expression, Expression]
"""What is given a value, and the value before it clamps."""


def assignments(effect: Effect) -> list[Assignment]:
    """They happen all at once. No condition reads a text variable, so those are left out."""
    if isinstance(effect, (Add, Tick)):
        return [_addition(VariableRef(name), amount) for name, amount in effect.amounts]
    if isinstance(effect, Assign):
        return [(VariableRef(name), value) for name, value in effect.values if not isinstance(value, Template)]
    if isinstance(effect, Charge):
        return [(purse, Sum(((1, purse), (-1, amount)))) for purse, amount in effect.amounts]
    return [_addition(Credits(), effect.amount)] if isinstance(effect, Pay) else []


def _addition(key: Expression, amount: Expression) -> Assignment:
    return key, Sum(((1, key), (1, amount)))
