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
"""Nodes in the union of a menu's choices or a deck's cards, past which one has to win by itself, or all must."""
_LARGEST_UNION = 100_000
"""A large choice is not added to that union if their sizes multiply to more than this."""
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
        self._crowded: dict[int, tuple[States, dict[int, States]]] = {}
        """For each node whose union grew too large: where some edge is open, and where each is shut or wins."""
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
        node, graph, always = edge.source, self.model.graph, self._always
        known = self.region.get(node, self.never)
        if known is always or known == always or node not in self._reachable or node == self._interrupt_point:
            return
        if not self.can_count_on(edge):
            return
        if node not in graph.demonic:
            if self.model.forgotten is not None and not self._may_add(index, known):
                return
            found = self.model.exact.transitions[index].must_preimage(self.region[edge.target])
        elif self._interrupt_point is None and graph.interrupt_points.get(node) in self._reachable:
            found = self._despite_interruptions(node, graph.interrupt_points[node])
        else:
            found = self._whatever_happens(node)
        won = found if self.model.forgotten is None else self._coarsened(node, index, found)
        if won is always or won == always:
            self._grow(node, always, index)
        elif (states := known | won) != known:
            losing = self._reachable[node] & ~states
            if not losing.satisfiable():
                self._grow(node, always, index)
            elif losing != self._reachable[node] & ~known:
                self._grow(node, states, index)

    def _may_add(self, index: int, known: States) -> bool:
        """Asked of the coarse edge, which spares working through a price for a choice that only leads back."""
        model, edge = self.model, self.model.edges[index]
        if edge.source not in model.graph.menus:
            return True
        leading = model.transitions[index].may_preimage(model.possibly(self.region[edge.target]))
        return (leading & self._reachable[edge.source] & ~known).satisfiable()

    def _coarsened(self, node: int, index: int, found: States) -> States:
        model, before = self.model, self._in_detail.get(node, self.never)
        is_menu, has_options = node in model.graph.menus, node not in model.graph.demonic
        is_large = has_options and (size := found.node_count()) > _LARGEST_DETAIL
        if is_large and (node in self._crowded or size * before.node_count() > _LARGEST_UNION):
            return model.surely(found) | self._whichever_is_open(node, index)
        model.encoding.charge(detail := before | found)
        size = detail.node_count()
        is_crowded = has_options and size > _LARGEST_MENU
        self._in_detail[node] = before | model.surely(detail) if is_crowded else detail
        self._times_grown[node] += detail != before
        is_cut = is_menu or size > _LARGEST_DETAIL or self._times_grown[node] > _MOST_TURNS
        won = model.surely(detail) if is_cut else detail
        return won | self._whichever_is_open(node, index) if is_crowded or node in self._crowded else won

    def _whichever_is_open(self, node: int, changed: int) -> States:
        """The states in which some edge is open, and every open one wins. This needs no union of what they win."""
        model = self.model
        if node not in self._crowded:
            ways = [index for index in model.edge_order.out_of[node] if self.can_count_on(model.edges[index])]
            some = self._never_shut(ways)
            self._crowded[node] = some, {index: self._shut_or_winning(index) for index in ways if some.satisfiable()}
        won, by_edge = self._crowded[node]
        if not won.satisfiable():
            return won
        by_edge[changed] = self._shut_or_winning(changed)
        for states in by_edge.values():
            won &= states
        return won

    def _never_shut(self, ways: list[int]) -> States:
        """Where one of them is surely open. The plainest conditions go first, and the rest only while they fit."""
        some, guards = self.never, sorted(map(self._open, ways), key=States.node_count)
        # The edge for when no other is open, if there is one, is as large as the union of the others.
        largest = _LARGEST_MENU + 2 * guards[-1].node_count()
        for states in guards:
            self.model.encoding.charge(some := some | states)
            if some.node_count() > largest:
                break
        return self.model.surely(some)

    def _open(self, index: int) -> States:
        return self.model.exact.transitions[index].must_preimage(self._always)

    def _shut_or_winning(self, index: int) -> States:
        goal = self.region.get(self.model.edges[index].target, self.never)
        return self.model.surely(self._open(index).imp(self.model.exact.transitions[index].must_preimage(goal)))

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
