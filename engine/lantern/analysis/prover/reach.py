"""What games can come to. Where the exact model is too large, that is asked of slices of it, and of real play."""

from collections import defaultdict
from contextlib import suppress
from functools import reduce
from operator import or_

from msgspec import Struct

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.claims import nobody_ends_in
from lantern.analysis.prover.counterexamples.real_play import Sightings
from lantern.analysis.prover.deciding import Prover
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.refinement.loop import coarse_forward
from lantern.analysis.prover.refutation import Ruling
from lantern.story.blocks import Choice, Who
from lantern.story.model import CREW_LOST

_GAMES, _MOVES, _MOVES_FOR_AN_EDGE = 400, 8_000, 4
_WORK, _WORK_FOR_AN_EDGE_AND_FIELD, _SLICES_AT_LEAST = 10_000_000, 160, 8
_COSTS_OF_A_SLICE = (30, 90, 270)
_SHARE_FOR_SLICES, _SHARE_FOR_HARM = 1 / 4, 1 / 8


class Reach(Struct, frozen=True):
    edges: set[Edge]
    """All that a game can cross, and perhaps more."""
    absences: list[Who]
    fatal_endings: frozenset[str]
    """Those that no crew lives to see."""
    unsettled: int = 0
    """The scenes, choices, endings and clocks that were neither reached nor ruled out."""

    @property
    def nodes(self) -> set[int]:
        return {edge.target for edge in self.edges}


def reach_of(prover: Prover) -> Reach:
    model, seen = prover.model, prover.play.sightings
    edges = prover.exact.covered_edges if prover.exact else _by_slices(prover)
    absences = [edge.covers for edge in model.edges if type(edge.covers) is Who and edge in edges]
    rulings = _beyond_harm(prover, edges)
    fatal = frozenset(name for name, ruling in rulings.items() if ruling.holds)
    if prover.exact:
        return Reach(edges, list(dict.fromkeys(absences)), fatal, sum(it.is_open for it in rulings.values()))
    sighted = [who for who in dict.fromkeys(absences) if who in seen.absences]
    return Reach(edges, sighted, fatal, _unsettled(model, edges, seen) - len(fatal))


def _by_slices(prover: Prover) -> set[Edge]:
    """Each condition that play has not seen to hold is tried in a model that keeps the fields that it reads."""
    model, encoding = prover.model, prover.model.encoding
    prover.progress("looking for what can never be reached")
    moves = min(prover.play.most_moves / 2, _MOVES + _MOVES_FOR_AN_EDGE * len(model.edges))
    prover.play.play(_GAMES, moves)
    edges, size = set(model.edges), len(model.edges) * len(model.fields.listed)
    work = min(model.budget.work * _SHARE_FOR_SLICES, _WORK + _WORK_FOR_AN_EDGE_AND_FIELD * size)
    with suppress(OverBudgetError), encoding.limited_to(work):
        edges &= coarse_forward(model.keeping(model.fields.presence), prover.origin).covered_edges
        tried = set[int]()
        for cost in _COSTS_OF_A_SLICE:
            unseen = [edge for edge in model.edges if edge in edges and _is_unseen(edge, prover.play.sightings)]
            slices = _packed(model, [_conditions_before(model, edge) for edge in unseen], cost)
            for masks in slices:
                if (kept := reduce(or_, masks, model.fields.presence)) in tried:
                    continue
                tried.add(kept)
                try:
                    with encoding.limited_to(work / _SLICES_AT_LEAST):
                        covered = coarse_forward(model.keeping(kept), prover.origin).covered_edges
                    edges = _connected(model, edges & covered)
                except OverBudgetError:
                    encoding.work.spend(0)  # The whole of the work may be gone, and not only this slice's.
                    if cost > _COSTS_OF_A_SLICE[0]:
                        return edges  # Each condition has been tried, and the story does not bear wider slices.
                    slices += (masks[: len(masks) // 2], masks[len(masks) // 2 :]) if len(masks) > 1 else ()
    return edges


def _is_unseen(edge: Edge, seen: Sightings) -> bool:
    if isinstance(edge.covers, str):
        return edge.covers not in seen.full_clocks
    return edge.enters is not None and edge.enters not in seen.blocks


def _conditions_before(model: Model, edge: Edge) -> int:
    """The fields that guard it, with those of the arms of its branch that were passed over."""
    mask, before = 0, [edge]
    while len(before) == 1 and (before[0] is edge or before[0].enters is None):
        for operation in before[0].operations:
            mask |= 0 if operation.writes else operation.reads
        before = [model.edges[index] for index in model.edge_order.into[before[0].source]]
    return mask & ~model.fields.presence


def _packed(model: Model, masks: list[int], most: float) -> list[list[int]]:
    """Conditions that lie near each other share a slice, unless they read different wide numbers."""
    wide = sum(field.mask for field in model.fields.listed if field.wide)
    groups: defaultdict[int, list[list[int]]] = defaultdict(lambda: [[]])
    kept: defaultdict[int, int] = defaultdict(int)
    for mask in filter(None, dict.fromkeys(masks)):
        key = mask & wide
        if groups[key][-1] and model.fields.cost(kept[key] | mask) > most / (1 + key.bit_count()):
            groups[key].append([])
            kept[key] = 0
        groups[key][-1].append(mask)
        kept[key] |= mask
    return [batch for key in sorted(groups, key=int.bit_count) for batch in groups[key]]


def _connected(model: Model, edges: set[Edge]) -> set[Edge]:
    """Those that the start leads to by way of the others."""
    found, nodes, seen = set(), [model.edges[0].source], {model.edges[0].source}
    for node in nodes:
        for edge in model.graph.leaving[node]:
            if edge in edges:
                found.add(edge)
                nodes += {edge.target} - seen
                seen.add(edge.target)
    return found


def _beyond_harm(prover: Prover, edges: set[Edge]) -> dict[str, Ruling]:
    """The diagrams let a crew through any hazard, so real play is asked about each ending that lies beyond one."""
    model = prover.model
    if model.adventure.open_crew or not any(edge.deadly for edge in edges):
        return {}
    beyond = {edge.target for edge in edges}
    beyond -= {edge.target for edge in _connected(model, {edge for edge in edges if not edge.deadly})}
    endings = [name for name, node in model.graph.endings.items() if node in beyond and name != CREW_LOST]
    unseen = [name for name in endings if name not in prover.play.sightings.endings]
    return {name: prover.decide(nobody_ends_in(name), _SHARE_FOR_HARM / len(unseen)) for name in unseen}


def _unsettled(model: Model, edges: set[Edge], seen: Sightings) -> int:
    adventure, graph, nodes = model.adventure, model.graph, {edge.target for edge in edges}
    covered = {edge.covers for edge in edges}
    blocks = {it.block for it in covered if isinstance(it, Choice)}
    blocks |= {adventure.scenes[name].block for name, node in graph.scenes.items() if node in nodes}
    endings = {name for name, node in graph.endings.items() if node in nodes}
    return (
        len(blocks - seen.blocks)
        + len(endings - seen.endings)
        + len(covered & adventure.clocks.keys() - seen.full_clocks)
    )
