"""How far each state is from a goal. This steers the search for a witness, and keeps the witness short."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.fixpoints.reachability import Backward
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States

Frontiers = defaultdict[int, list[tuple[int, States]]]
"""For each node, ever greater distances, each with the states that are no further than that."""

_WORK_ON_SHORTEST_PATHS = 8_000_000
_DETOUR = 30


class Distances:
    def __init__(self, history: Iterable[tuple[int, States]], at_the_goal: int) -> None:
        """From sets in the order of their distance, of which the first few are the goal."""
        self.leading: Region = {}
        """The states that may lead to the goal at all."""
        self._frontiers: Frontiers = defaultdict(list)
        self._beyond = 0
        for rank, (node, states) in enumerate(history):
            self.leading[node] = self.leading[node] | states if node in self.leading else states
            self._frontiers[node].append((max(0, rank + 1 - at_the_goal), self.leading[node]))

    def of(self, node: int, states: States) -> int | None:
        """For the nearest of some states. None if they cannot lead there."""
        if node not in self.leading or not (states & self.leading[node]).satisfiable():
            return None
        frontiers, states = self._frontiers[node], states & self.leading[node]
        index = bisect_left(frontiers, True, key=lambda frontier: (states & frontier[1]).satisfiable())
        return frontiers[index][0] if index < len(frontiers) else self._beyond

    def nearer_than(self, distance: int, node: int) -> States | None:
        frontiers = self._frontiers[node]
        index = bisect_left(frontiers, distance, key=lambda frontier: frontier[0])
        return frontiers[index - 1][1] if index else None


class ShortestDistances(Distances):
    """In answers, if that can be afforded. The order in which states are found also leads to the goal."""

    def __init__(self, model: Model, goal: Region, reachable: Region) -> None:
        super().__init__(Backward(model, goal, reachable).history, len(goal))
        self._model = model
        by_discovery, self._frontiers = self._frontiers, defaultdict(list)
        try:
            self._beyond = self._measure(goal, reachable)
        except OverBudgetError:
            self._frontiers = by_discovery

    def _measure(self, goal: Region, reachable: Region) -> int:
        """Dijkstra's method, on sets. Returns a distance greater than any that it has measured."""
        model, never = self._model, self._model.encoding.never
        work = model.encoding.work.part(_WORK_ON_SHORTEST_PATHS)
        found = {(0, node): self._generalised(node, states, reachable[node], work) for node, states in goal.items()}
        queue = sorted((0, model.edge_order.postorder[node], node) for node in goal)
        distance, horizon = 0, None
        while queue and (horizon is None or queue[0][0] <= horizon):
            distance, _, node = heappop(queue)
            frontiers = self._frontiers[node]
            known = frontiers[-1][1] if frontiers else never
            fresh = found.pop((distance, node)) & ~known
            if not (fresh & self.leading[node]).satisfiable():
                continue
            frontiers.append((distance, known | fresh))
            if node == START and horizon is None:
                horizon = 2 * distance + _DETOUR
            for index in model.edge_order.into[node]:
                edge = model.edges[index]
                states = model.transitions[index].may_preimage(fresh) if edge.source in self.leading else never
                model.encoding.charge(states, work)
                key = (distance + edge.cost, edge.source)
                if states.satisfiable():
                    if key not in found:
                        heappush(queue, (key[0], model.edge_order.postorder[edge.source], edge.source))
                    found[key] = found.get(key, never) | states
        return distance + 1

    def _generalised(self, node: int, states: States, reachable: States, work: Allowance) -> States:
        """The same reachable states, told by as few fields as will do. Their preimages are far smaller."""
        encoding, general = self._model.encoding, states
        if states == reachable:
            return encoding.always
        for field in self._model.fields.within(self._model.tracked_at(node)):
            encoding.charge(wider := general.exists(encoding.variables_of(field.mask)), work)
            if wider & reachable == states:
                general = wider
        return general
