"""Forward and backward reachability, over every edge that play may take."""

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.fixpoints.acceleration import AcceleratedLoop
from lantern.analysis.prover.fixpoints.propagation import Fixpoint
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States


class Forward(Fixpoint):
    """What may come of some states, without leaving `within`."""

    backward = False

    def __init__(self, model: Model, seeds: Region, within: Region | None = None) -> None:
        super().__init__(model, dict(seeds))
        self._within = within
        self.covered_edges: set[Edge] = set()
        self.solve(seeds)

    def _propagate(self, index: int, edge: Edge) -> None:
        arriving = self.model.transitions[index].image(self.region[edge.source])
        if self._within is not None:
            arriving &= self._within.get(edge.target, self.never)
        if arriving.satisfiable():
            self.covered_edges.add(edge)
            known = self.region.get(edge.target, self.never)
            if (states := known | arriving) != known:
                self._grow(edge.target, states, index)
            else:
                self.model.encoding.charge(arriving)

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        states = loop.image(self.region[node])
        return states if self._within is None else states & self._within[node]


class Backward(Fixpoint):
    """The states of `within` from which play may come to some others."""

    backward = True

    def __init__(self, model: Model, goal: Region, within: Region) -> None:
        super().__init__(model, dict(goal))
        self._within = within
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

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        return self.region[node] | loop.may_preimage(self.region[node]) & self._within[node]
