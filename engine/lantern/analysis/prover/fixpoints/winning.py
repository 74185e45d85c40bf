"""The winning region: a backward fixpoint in which the rules play against the player."""

from collections import ChainMap
from typing import Self, cast

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.fixpoints.acceleration import AcceleratedLoop
from lantern.analysis.prover.fixpoints.propagation import Fixpoint
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States


class Winning(Fixpoint):
    """The states from which the player can reach an ending, however the crew fares on the way.

    It is right only about states that are in `reachable`, which lets most nodes say simply "all of them".
    """

    backward = True

    def __init__(self, model: Model, reachable: Region, known: Region, interrupt_point: int | None = None) -> None:
        """Given an `interrupt_point`, it works back through that procedure's interruptions and no further."""
        super().__init__(model, known)
        self._reachable = reachable
        self._interrupt_point = interrupt_point
        self._always = model.encoding.always

    @classmethod
    def find(cls, model: Model, reachable: Region) -> Self:
        winning = cls(model, reachable, dict.fromkeys(model.graph.endings.values(), model.encoding.always))
        winning.solve(model.graph.endings.values())
        return winning

    def _propagate(self, index: int, edge: Edge) -> None:
        node, graph = edge.source, self.model.graph
        known = self.region.get(node, self.never)
        if known == self._always or not edge.must or node not in self._reachable or node == self._interrupt_point:
            return
        if node not in graph.demonic:
            states = known | self.model.transitions[index].must_preimage(self.region[edge.target])
        elif self._interrupt_point is None and graph.interrupt_points.get(node) in self._reachable:
            states = known | self._despite_interruptions(node, graph.interrupt_points[node])
        else:
            states = known | self._whatever_happens(node)
        if states != known:
            losing = self._reachable[node] & ~states
            if not losing.satisfiable():
                self._grow(node, self._always, index)
            elif losing != self._reachable[node] & ~known:
                self._grow(node, states, index)

    def _whatever_happens(self, node: int) -> States:
        """The states at a demonic node from which no edge may lead out of the region."""
        model = self.model
        return ~model.encoding.any_of(
            model.transitions[index].may_preimage(~self.region.get(model.edges[index].target, self.never))
            for index in model.edge_order.out_of[node]
        )

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        # The machine gives up on a long loop that asks nothing, so the proof must not hurry through one.
        asks = any(edge.asks for edge in cycle)
        graph = self.model.graph
        if not asks or any(edge.source in graph.demonic and len(graph.leaving[edge.source]) > 1 for edge in cycle):
            return self.region[node]
        return loop.must_preimage(self.region[node])

    def _despite_interruptions(self, interrupt_point: int, again: int) -> States:
        """A greatest fixpoint: interruptions must stop some time, so it is enough that none spoils a winning state."""
        model, invariant = self.model, self._always
        (way_in,) = model.edge_order.into[interrupt_point]
        while True:
            assumed = cast(Region, ChainMap({again: invariant}, self.region))
            trial = Winning(model, self._reachable, assumed, interrupt_point)
            trial.solve([again])
            states = trial._whatever_happens(interrupt_point)
            holding = invariant & model.transitions[way_in].must_preimage(states)
            model.encoding.charge(holding)
            if not (self._reachable[again] & invariant & ~holding).satisfiable():
                return states
            invariant = holding
