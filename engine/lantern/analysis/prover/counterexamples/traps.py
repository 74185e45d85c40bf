"""Follows states with no way out to the places where play ends up, so that each fault is reported once."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.prover.fixpoints.reachability import Backward, Forward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model, Region


class Trap(Struct, frozen=True):
    scenes: tuple[str, ...]
    """In story order. The first is where it is reported."""
    states: Region
    """Where a witness should stop. Empty for one that was found by play."""
    loops: bool
    """Play goes round in it, as opposed to halting."""
    has_menu: bool
    certain: bool
    """No state of the crew would help."""


def traps(regions: Regions) -> Iterator[Trap]:
    model = regions.model
    unproved = regions.unproved
    for certain in (True, False):
        unexplained = regions.losing if certain else unproved
        while unexplained:
            trap = _trap(model, _bottom_component(model, unexplained), unexplained, certain)
            yield trap
            explained = Backward(model, trap.states, unproved).region
            unexplained, unproved = model.without(unexplained, explained), model.without(unproved, explained)


def _bottom_component(model: Model, within: Region) -> Forward:
    """A bottom strongly connected component: states that all lead to each other, and to nothing else."""
    encoding, further = model.encoding, within
    while True:
        node = max(further, key=lambda node: model.edge_order.component[node])
        codes = encoding.example(further[node], model.tracked_at(node), highest=True)
        state = {node: encoding.all_of(encoding.coded(field, code) for field, code in codes.items())}
        onward = Forward(model, state, within)
        further = model.without(onward.region, Backward(model, state, onward.region).region)
        if not further:
            return onward


def _trap(model: Model, component: Forward, within: Region, certain: bool) -> Trap:
    graph = model.graph
    nodes = sorted(component.region, key=lambda node: -model.edge_order.postorder[node])
    states = {node: within[node] for node in nodes}
    if not component.covered_edges:
        (node,) = nodes
        for index in model.edge_order.out_of[node]:
            states[node] &= ~model.transitions[index].may_preimage(
                within.get(model.edges[index].target, model.encoding.never)
            )
    menus = [node for node in nodes if node in graph.menus and _asks(component, node)]
    scenes = tuple(dict.fromkeys(graph.scene_of[node] for node in menus + nodes))
    return Trap(scenes, states, bool(component.covered_edges), bool(menus), certain)


def _asks(component: Forward, menu: int) -> bool:
    return not component.covered_edges or any(
        edge.cost for edge in component.model.graph.leaving[menu] if edge in component.covered_edges
    )
