"""How far each state is from a trap. This steers the search for a witness, and keeps the witness short."""

from bisect import bisect_left
from collections import defaultdict
from heapq import heappop, heappush

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.graph import START
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.numbers import States
from lantern.analysis.prover.spreading import Backward

Rings = defaultdict[int, list[tuple[int, States]]]
"""For each node, ever greater distances, each with the states that are no further than that."""

_WORK_ON_SHORTEST_WAYS = 8_000_000
_DETOUR = 30


class Distances:
    def __init__(self, model: Model, goal: Region, reached: Region) -> None:
        self._model = model
        backward = Backward(model, goal, reached)
        self.leading = backward.region
        """The states that may lead to the goal at all."""
        self._rings: Rings = defaultdict(list)
        try:
            self._beyond = self._measure(goal, reached)
        except OverBudgetError:
            # The order in which states were found also leads to the goal, if not by the shortest way.
            self._rings.clear()
            self._beyond = len(backward.history)
            for rank, (node, states) in enumerate(backward.history):
                self._rings[node].append((max(0, rank + 1 - len(goal)), states))

    def of(self, node: int, states: States) -> int | None:
        """For the nearest of some states. None if they cannot lead there."""
        if node not in self.leading or not (states & self.leading[node]).satisfiable():
            return None
        rings, states = self._rings[node], states & self.leading[node]
        index = bisect_left(rings, True, key=lambda ring: (states & ring[1]).satisfiable())
        return rings[index][0] if index < len(rings) else self._beyond

    def _measure(self, goal: Region, reached: Region) -> int:
        """Dijkstra's method, on sets. Returns a distance greater than any that it has measured."""
        model, never = self._model, self._model.encoding.never
        work = model.encoding.work.part(_WORK_ON_SHORTEST_WAYS)
        found = {(0, node): self._loosened(node, states, reached[node], work) for node, states in goal.items()}
        queue = sorted((0, model.edge_order.left[node], node) for node in goal)
        distance, horizon = 0, None
        while queue and (horizon is None or queue[0][0] <= horizon):
            distance, _, node = heappop(queue)
            rings = self._rings[node]
            known = rings[-1][1] if rings else never
            fresh = found.pop((distance, node)) & ~known
            if not (fresh & self.leading[node]).satisfiable():
                continue
            rings.append((distance, known | fresh))
            if node == START and horizon is None:
                horizon = 2 * distance + _DETOUR
            for index in model.edge_order.into[node]:
                edge = model.edges[index]
                states = model.crossings[index].possibly(fresh) if edge.source in self.leading else never
                model.encoding.charge(states, work)
                key = (distance + edge.cost, edge.source)
                if states.satisfiable():
                    if key not in found:
                        heappush(queue, (key[0], model.edge_order.left[edge.source], edge.source))
                    found[key] = found.get(key, never) | states
        return distance + 1

    def _loosened(self, node: int, states: States, reached: States, work: Allowance) -> States:
        """The same reachable states, told by as few fields as will do. Far smaller sets spread from that."""
        encoding, loose = self._model.encoding, states
        if states == reached:
            return encoding.always
        for field in self._model.fields.within(self._model.held(node)):
            encoding.charge(looser := loose.exists(encoding.variables_of(field.mask)), work)
            if looser & reached == states:
                loose = looser
        return loose
