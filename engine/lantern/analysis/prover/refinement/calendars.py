"""Finds the number that runs a loop down, such as the days left. Few samples are near enough to its end to show it."""

from lantern.analysis.prover.model import Model
from lantern.analysis.prover.state.fields import Field
from lantern.analysis.prover.symbolic.encoding import CURRENT, ORIGIN

_MOST_BITS = 10


def calendar(model: Model, component: int, among: int) -> int:
    """Of those fields, the number that is changed in the most places, if play can move it again and again one way."""
    order = model.edge_order
    inner = [index for node in order.members[component] for index in order.out_of[node]]
    numbers = [it for it in model.fields.within(among) if it.kind.name == "number" and 1 < it.width <= _MOST_BITS]
    changes = {field: [index for index in inner if _changes(model, index, field)] for field in numbers}
    for field in sorted(numbers, key=lambda field: -len(changes[field])):
        lasting = [index for index in changes[field] if model.edges[index].target in model.lasting]
        if len({way for index in lasting for way in _directions(model, index, field)}) == 1:
            return field.mask
    return 0


def _changes(model: Model, index: int, field: Field) -> bool:
    return bool(model.exact.transitions[index].writes & field.mask & model.exact.tracked_at(model.edges[index].target))


def _directions(model: Model, index: int, field: Field) -> list[str]:
    encoding, before = model.encoding, model.encoding.number(field, ORIGIN)
    start = encoding.same(field.mask, ORIGIN, CURRENT) & ~before.at_least(field.kind.high + 1)
    encoding.charge(moved := model.exact.transitions[index].image(start))
    return [way for way in ("<", ">") if (moved & encoding.number(field).compared(way, before)).satisfiable()]
