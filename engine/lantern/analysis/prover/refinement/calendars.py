"""Finds the number that runs a loop down, such as the days left. Few samples are near enough to its end to show it."""

from collections import Counter

from lantern.analysis.prover.model import Model
from lantern.analysis.prover.state.fields import Field
from lantern.analysis.prover.symbolic.encoding import CURRENT, ORIGIN

_MOST_BITS = 10
_MOSTLY = 0.8
"""A story may give a day back here and there."""


def calendar(model: Model, component: int, among: int) -> int:
    """Of those fields, the most often changed number that mostly goes one way, and that play can keep moving."""
    order = model.edge_order
    inner = [index for node in order.members[component] for index in order.out_of[node]]
    numbers = [it for it in model.fields.within(among) if it.kind.name == "number" and 1 < it.width <= _MOST_BITS]
    changes = {field: [index for index in inner if _changes(model, index, field)] for field in numbers}
    for field in sorted(numbers, key=lambda field: -len(changes[field])):
        if any(model.edges[index].target in model.lasting for index in changes[field]):
            ways = Counter(way for index in changes[field] for way in _directions(model, index, field))
            if max(ways.values(), default=0) > _MOSTLY * ways.total():
                return field.mask
    return 0


def _changes(model: Model, index: int, field: Field) -> bool:
    return bool(model.exact.transitions[index].writes & field.mask & model.exact.tracked_at(model.edges[index].target))


def _directions(model: Model, index: int, field: Field) -> list[str]:
    encoding, before = model.encoding, model.encoding.number(field, ORIGIN)
    start = encoding.same(field.mask, ORIGIN, CURRENT) & ~before.at_least(field.kind.high + 1)
    encoding.charge(moved := model.exact.transitions[index].image(start))
    return [way for way in ("<", ">") if (moved & encoding.number(field).compared(way, before)).satisfiable()]
