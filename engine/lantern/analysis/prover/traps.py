"""Follows states with no way out to the places where play ends up, so that each fault is reported once."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.prospects import Prospects
from lantern.analysis.prover.spreading import Backward, Forward


class Trap(Struct, frozen=True):
    scenes: tuple[str, ...]
    """In story order. The first is where it is reported."""
    states: Region
    """Where a witness should stop."""
    loops: bool
    """Play goes round in it, as opposed to halting."""
    has_menu: bool
    certain: bool
    """No state of the crew would help."""


def traps(prospects: Prospects) -> Iterator[Trap]:
    model = prospects.model
    doubtful = prospects.doubtful
    for certain in (True, False):
        unexplained = prospects.doomed if certain else doubtful
        while unexplained:
            trap = _trap(model, _lowest_circuit(model, unexplained), unexplained, certain)
            yield trap
            explained = Backward(model, trap.states, doubtful).region
            unexplained, doubtful = model.without(unexplained, explained), model.without(doubtful, explained)


def _lowest_circuit(model: Model, within: Region) -> Forward:
    """Some states that all lead to each other, and to nothing else."""
    encoding, further = model.encoding, within
    while True:
        node = max(further, key=lambda node: model.edge_order.component[node])
        codes = encoding.example(further[node], model.held(node), highest=True)
        state = {node: encoding.all_of(encoding.coded(field, code) for field, code in codes.items())}
        onward = Forward(model, state, within)
        further = model.without(onward.region, Backward(model, state, onward.region).region)
        if not further:
            return onward


def _trap(model: Model, circuit: Forward, within: Region, certain: bool) -> Trap:
    graph = model.graph
    nodes = sorted(circuit.region, key=lambda node: -model.edge_order.left[node])
    states = {node: within[node] for node in nodes}
    if not circuit.crossed:
        (node,) = nodes
        for index in model.edge_order.out_of[node]:
            states[node] &= ~model.crossings[index].possibly(
                within.get(model.edges[index].target, model.encoding.never)
            )
    menus = [node for node in nodes if node in graph.menus and _asks(circuit, node)]
    scenes = tuple(dict.fromkeys(graph.scene_of[node] for node in menus + nodes))
    return Trap(scenes, states, bool(circuit.crossed), bool(menus), certain)


def _asks(circuit: Forward, menu: int) -> bool:
    return not circuit.crossed or any(
        edge.cost for edge in circuit.model.graph.leaving[menu] if edge in circuit.crossed
    )
