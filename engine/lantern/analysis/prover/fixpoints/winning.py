"""The winning region: a backward fixpoint in which the rules play against the player."""

from collections import ChainMap, Counter
from typing import Self, cast

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.fixpoints.acceleration import AcceleratedLoop
from lantern.analysis.prover.fixpoints.propagation import Fixpoint
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States

_LARGEST_DETAIL = 300
"""Nodes in a set that is handed on while it depends on forgotten fields."""
_LARGEST_MENU = 4_000
"""Nodes in the union of a menu's choices, past which each further one has to win by itself."""
_LARGEST_UNION = 100_000
"""The most nodes that adding one large choice to that union could give, past which it too has to win by itself."""
_MOST_TURNS = 100
"""Of a loop with no menu in it, while it may count in forgotten fields."""


class Winning(Fixpoint):
    """The states from which the player can reach a goal, however the crew fares on the way.

    It is right only about states that are in `reachable`, which lets most nodes say simply "all of them".

    In a coarse model a state wins only if it does so for every value of the forgotten fields. That is asked at menus,
    of all their choices together, so that conditions which cover every case need no field.
    """

    backward = True

    def __init__(
        self, model: Model, reachable: Region, known: Region, must_survive: bool, interrupt_point: int | None = None
    ) -> None:
        """Given an `interrupt_point`, it works back through that procedure's interruptions and no further."""
        super().__init__(model, known)
        self._reachable, self._must_survive = reachable, must_survive
        self._interrupt_point = interrupt_point
        self._always = model.encoding.always
        self._in_detail: Region = {}
        self._times_grown = Counter[int]()

    @classmethod
    def find(cls, model: Model, reachable: Region, goals: list[int], must_survive: bool, before: Self | None) -> Self:
        """What won `before`, in a coarser model, still does."""
        known = (before.region if before else {}) | dict.fromkeys(goals, model.encoding.always)
        sweeps = Counter(before.sweeps if before else {})
        # A loop that counts down takes a sweep for each turn. What is played only once can wait until that is done.
        lasting = {node: states for node, states in reachable.items() if node in model.lasting}
        for part in (lasting, reachable) if 0 < len(lasting) < len(reachable) else (reachable,):
            winning = cls(model, part, known, must_survive)
            winning.solve(list(known))
            sweeps.update(winning.sweeps)
        winning.sweeps = sweeps
        return winning

    def can_count_on(self, edge: Edge) -> bool:
        return edge.must and not (edge.deadly and self._must_survive)

    def _propagate(self, index: int, edge: Edge) -> None:
        node, graph = edge.source, self.model.graph
        known = self.region.get(node, self.never)
        if known == self._always or node not in self._reachable or node == self._interrupt_point:
            return
        if not self.can_count_on(edge):
            return
        if node not in graph.demonic:
            found = self.model.exact.transitions[index].must_preimage(self.region[edge.target])
        elif self._interrupt_point is None and graph.interrupt_points.get(node) in self._reachable:
            found = self._despite_interruptions(node, graph.interrupt_points[node])
        else:
            found = self._whatever_happens(node)
        states = known | (found if self.model.forgotten is None else self._coarsened(node, found))
        if states != known:
            losing = self._reachable[node] & ~states
            if not losing.satisfiable():
                self._grow(node, self._always, index)
            elif losing != self._reachable[node] & ~known:
                self._grow(node, states, index)

    def _coarsened(self, node: int, found: States) -> States:
        model, before = self.model, self._in_detail.get(node, self.never)
        if (is_menu := node in model.graph.menus) and (size := found.node_count()) > _LARGEST_DETAIL:
            found = model.surely(found) if size * before.node_count() > _LARGEST_UNION else found
        model.encoding.charge(detail := before | found)
        size = detail.node_count()
        self._in_detail[node] = before | model.surely(detail) if is_menu and size > _LARGEST_MENU else detail
        self._times_grown[node] += detail != before
        is_cut = is_menu or size > _LARGEST_DETAIL or self._times_grown[node] > _MOST_TURNS
        return model.surely(detail) if is_cut else detail

    def _whatever_happens(self, node: int) -> States:
        """The states at a demonic node from which no edge may lead out of the region."""
        model = self.model
        return ~model.encoding.any_of(
            model.exact.transitions[index].may_preimage(~self.region.get(model.edges[index].target, self.never))
            for index in model.edge_order.out_of[node]
        )

    def _accelerate(self, loop: AcceleratedLoop, node: int, cycle: list[Edge]) -> States:
        # The machine gives up on a long loop that asks nothing, so the proof must not hurry through one.
        asks = any(edge.asks for edge in cycle)
        graph = self.model.graph
        if not (asks and all(map(self.can_count_on, cycle))):
            return self.region[node]
        if any(edge.source in graph.demonic and len(graph.leaving[edge.source]) > 1 for edge in cycle):
            return self.region[node]
        return loop.must_preimage(self.region[node])

    def _despite_interruptions(self, interrupt_point: int, again: int) -> States:
        """A greatest fixpoint: interruptions must stop some time, so it is enough that none spoils a winning state."""
        model, invariant = self.model, self._always
        (way_in,) = model.edge_order.into[interrupt_point]
        while True:
            assumed = cast(Region, ChainMap({again: invariant}, self.region))
            trial = Winning(model, self._reachable, assumed, self._must_survive, interrupt_point)
            trial.solve([again])
            states = trial._whatever_happens(interrupt_point)
            holding = invariant & model.surely(model.exact.transitions[way_in].must_preimage(states))
            model.encoding.charge(holding)
            if not (self._reachable[again] & invariant & ~holding).satisfiable():
                return states
            invariant = holding
