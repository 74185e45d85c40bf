"""The worklist algorithm that every fixpoint shares: sets of states grow along edges until none does."""

from collections.abc import Iterable

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.cfg.edge_order import Worklist
from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.fixpoints.acceleration import AcceleratedLoop
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States

_SWEEPS_BEFORE_ACCELERATING = 6


class Fixpoint:
    backward: bool
    _patience = _SWEEPS_BEFORE_ACCELERATING
    stopped = False
    """It has found what it was looking for, and its sets are incomplete."""

    def __init__(self, model: Model, region: Region) -> None:
        self.model = model
        self.region = region
        self.never = model.encoding.never
        self._worklist = Worklist(model.edge_order, self.backward)
        self._came_by: dict[int, int] = {}
        self._next_acceleration: dict[int, int] = {}
        self.sweeps: dict[int, int] = {}
        """The last sweep over each component that found anything new."""

    def _propagate(self, index: int, edge: Edge) -> None:
        raise NotImplementedError

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        raise NotImplementedError

    def solve(self, nodes: Iterable[int]) -> None:
        worklist, edges = self._worklist, self.model.edges
        for node in nodes:
            worklist.push(node)
        for index in worklist:
            if self.stopped:
                return
            self._propagate(index, edges[index])

    def _grow(self, node: int, states: States, index: int) -> None:
        model = self.model
        edge = model.edges[index]
        before = self.region.get(edge.target if self.backward else edge.source)
        if states is before or states == before:
            model.encoding.charge_a_step()
        else:
            model.encoding.charge(states)
        self.region[node] = states
        self._came_by[node] = index
        self._worklist.push(node)
        sweep = self.sweeps[model.edge_order.component[node]] = self._worklist.sweep
        if not sweep:
            return
        if sweep >= self._patience and model.transitions[index].counts:
            self._try_to_accelerate(node, index, sweep)
        if sweep > model.budget.sweeps:
            raise OverBudgetError(
                "a loop through this scene can go round too many times",
                "Give the numbers that change in that loop smaller ranges.",
                model.graph.scene_of[node],
            )

    def _try_to_accelerate(self, node: int, index: int, sweep: int) -> None:
        """If the newest states here have come round a loop, takes them round it as often as they can go."""
        if sweep < self._next_acceleration.get(index, 0):
            return
        self._next_acceleration[index] = sweep + _SWEEPS_BEFORE_ACCELERATING
        edges, at = self.model.edges, node
        trace: dict[int, int] = {}
        while at in self._came_by and at not in trace:
            trace[at] = self._came_by[at]
            at = edges[trace[at]].target if self.backward else edges[trace[at]].source
        if at == node:
            cycle = list(trace.values())[:: 1 if self.backward else -1]
            loop = AcceleratedLoop(self.model, cycle)
            self.region[node] = self._accelerate(loop, node, [edges[index] for index in cycle])
