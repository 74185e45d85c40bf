"""Forward and backward reachability, over every edge that play may take."""

from collections.abc import Callable
from itertools import starmap

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.fixpoints.acceleration import AcceleratedLoop
from lantern.analysis.prover.fixpoints.propagation import Fixpoint
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States

_SWEEPS_WITH_A_TRAIL = 100


class Forward(Fixpoint):
    """What may come of some states, without leaving `within`."""

    backward = False

    def __init__(self, model: Model, seeds: Region, within: Region | None = None, last: int | None = None) -> None:
        """It goes no further than the `last` component."""
        super().__init__(model, dict(seeds))
        self._within, self._last = within, last
        self._ahead = set(seeds)
        """The nodes that may hold more than their edges have brought."""
        self.covered_edges: set[Edge] = set()
        self.solve(seeds)

    def _propagate(self, index: int, edge: Edge) -> None:
        if self._last is not None and self.model.edge_order.component[edge.target] > self._last:
            return
        arriving = self.model.transitions[index].image(self.region[edge.source])
        if self._within is not None:
            arriving &= self._within.get(edge.target, self.never)
        if arriving.satisfiable():
            self.covered_edges.add(edge)
            if (known := self.region.get(edge.target)) is None:
                self._grow(edge.target, arriving, index)
                return
            is_only_way = len(self.model.edge_order.into[edge.target]) == 1 and edge.target not in self._ahead
            if (states := arriving if is_only_way else known | arriving) != known:
                self._grow(edge.target, states, index)
            else:
                self.model.encoding.charge(arriving)

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        self._ahead.add(node)
        states = loop.image(self.region[node])
        return states if self._within is None else states & self._within[node]


class Backward(Fixpoint):
    """The states of `within` from which play may come to some others."""

    backward = True

    def __init__(
        self, model: Model, goal: Region, within: Region, far_enough: Callable[[int, States], bool] | None = None
    ) -> None:
        super().__init__(model, dict(goal))
        self._within, self._far_enough = within, far_enough
        if far_enough:  # A leap leaves no trail in the history to follow.
            self._patience = _SWEEPS_WITH_A_TRAIL
        self.stopped = bool(far_enough) and any(starmap(self._stops_at, goal.items()))
        self.history = list(goal.items())
        """Each set as it grew. A state that is in an earlier one is nearer to the goal."""
        self.solve(goal)

    def _propagate(self, index: int, edge: Edge) -> None:
        if edge.source in self._within:
            leading = self.model.transitions[index].may_preimage(self.region[edge.target]) & self._within[edge.source]
            known = self.region.get(edge.source, self.never)
            if (states := known | leading) != known:
                self._grow(edge.source, states, index)
                self.history.append((edge.source, self.region[edge.source]))
                self.stopped = self._stops_at(edge.source, self.region[edge.source])

    def _stops_at(self, node: int, states: States) -> bool:
        return self._far_enough is not None and self._far_enough(node, states)

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        return self.region[node] | loop.may_preimage(self.region[node]) & self._within[node]
