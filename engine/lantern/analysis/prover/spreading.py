"""Spreads sets of states along the graph until nothing new is found."""

from collections import ChainMap
from collections.abc import Iterable
from typing import Self, cast

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.edge_order import Agenda
from lantern.analysis.prover.graph import Edge
from lantern.analysis.prover.laps import Laps
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.numbers import States
from lantern.story.blocks import Choice

_LAPS_BEFORE_A_LEAP = 6


class _Spread:
    backward: bool

    def __init__(self, model: Model, region: Region) -> None:
        self.model = model
        self.region = region
        self.never = model.encoding.never
        self._agenda = Agenda(model.edge_order, self.backward)
        self._came_by: dict[int, int] = {}
        self._leaps: dict[int, int] = {}
        self.laps: dict[int, int] = {}
        """The last sweep over each component that found anything new."""

    def _carry(self, index: int, edge: Edge) -> None:
        raise NotImplementedError

    def _leap(self, laps: Laps, node: int, cycle: list[Edge]) -> States:
        raise NotImplementedError

    def settle(self, nodes: Iterable[int]) -> None:
        agenda, edges = self._agenda, self.model.edges
        for node in nodes:
            agenda.wake(node)
        for index in agenda:
            self._carry(index, edges[index])

    def _grow(self, node: int, states: States, index: int) -> None:
        self.region[node] = states
        self._came_by[node] = index
        self.model.encoding.charge(states)
        self._agenda.wake(node)
        lap = self.laps[self.model.edge_order.component[node]] = self._agenda.lap
        if lap >= _LAPS_BEFORE_A_LEAP and self.model.crossings[index].counts:
            self._try_leap(node, index, lap)
        if lap > self.model.budget.laps:
            raise OverBudgetError(
                "a loop through this scene can go round too many times",
                "Give the numbers that change in that loop smaller ranges.",
                self.model.graph.scene_of[node],
            )

    def _try_leap(self, node: int, index: int, lap: int) -> None:
        """If the newest states here have come round a loop, takes them round it as often as they can go."""
        if lap < self._leaps.get(index, 0):
            return
        self._leaps[index] = lap + _LAPS_BEFORE_A_LEAP
        edges, at = self.model.edges, node
        trail: dict[int, int] = {}
        while at in self._came_by and at not in trail:
            trail[at] = self._came_by[at]
            at = edges[trail[at]].target if self.backward else edges[trail[at]].source
        if at == node:
            cycle = list(trail.values())[:: 1 if self.backward else -1]
            self.region[node] = self._leap(Laps(self.model, cycle), node, [edges[index] for index in cycle])


class Forward(_Spread):
    """What may come of some states, without leaving `within`."""

    backward = False

    def __init__(self, model: Model, seeds: Region, within: Region | None = None) -> None:
        super().__init__(model, dict(seeds))
        self._within = within
        self.crossed: set[Edge] = set()
        self.settle(seeds)

    def _carry(self, index: int, edge: Edge) -> None:
        arriving = self.model.crossings[index].forward(self.region[edge.source])
        if self._within is not None:
            arriving &= self._within.get(edge.target, self.never)
        if arriving.satisfiable():
            self.crossed.add(edge)
            known = self.region.get(edge.target, self.never)
            if (states := known | arriving) != known:
                self._grow(edge.target, states, index)
            else:
                self.model.encoding.charge(arriving)

    def _leap(self, laps: Laps, node: int, cycle: list[Edge]) -> States:
        states = laps.forward(self.region[node])
        return states if self._within is None else states & self._within[node]


class Backward(_Spread):
    """The states of `within` from which play may come to some others."""

    backward = True

    def __init__(self, model: Model, goal: Region, within: Region) -> None:
        super().__init__(model, dict(goal))
        self._within = within
        self.history = list(goal.items())
        """Each set as it grew. A state that is in an earlier one is nearer to the goal."""
        self.settle(goal)

    def _carry(self, index: int, edge: Edge) -> None:
        if edge.source in self._within:
            leading = self.model.crossings[index].possibly(self.region[edge.target]) & self._within[edge.source]
            known = self.region.get(edge.source, self.never)
            if (states := known | leading) != known:
                self._grow(edge.source, states, index)
                self.history.append((edge.source, self.region[edge.source]))

    def _leap(self, laps: Laps, node: int, cycle: list[Edge]) -> States:
        return self.region[node] | laps.possibly(self.region[node]) & self._within[node]


class Winning(_Spread):
    """The states from which the player can reach an ending, however the crew fares on the way.

    It is right only about states that are in `reached`, which lets most nodes say simply "all of them".
    """

    backward = True

    def __init__(self, model: Model, reached: Region, known: Region, lull: int | None = None) -> None:
        """Given a `lull`, it spreads through that procedure's interruptions and no further."""
        super().__init__(model, known)
        self._reached = reached
        self._lull = lull
        self._always = model.encoding.always

    @classmethod
    def find(cls, model: Model, reached: Region) -> Self:
        winning = cls(model, reached, dict.fromkeys(model.graph.endings.values(), model.encoding.always))
        winning.settle(model.graph.endings.values())
        return winning

    def _carry(self, index: int, edge: Edge) -> None:
        node, graph = edge.source, self.model.graph
        known = self.region.get(node, self.never)
        if known == self._always or not edge.sure or node not in self._reached or node == self._lull:
            return
        if node not in graph.adverse:
            states = known | self.model.crossings[index].surely(self.region[edge.target])
        elif self._lull is None and graph.lulls.get(node) in self._reached:
            states = known | self._outlasting(node, graph.lulls[node])
        else:
            states = known | self._whatever_happens(node)
        if states != known:
            losing = self._reached[node] & ~states
            if not losing.satisfiable():
                self._grow(node, self._always, index)
            elif losing != self._reached[node] & ~known:
                self._grow(node, states, index)

    def _whatever_happens(self, node: int) -> States:
        model = self.model
        return ~model.encoding.any_of(
            model.crossings[index].possibly(~self.region.get(model.edges[index].target, self.never))
            for index in model.edge_order.out_of[node]
        )

    def _leap(self, laps: Laps, node: int, cycle: list[Edge]) -> States:
        # The machine gives up on a long loop that asks nothing, so the proof must not hurry through one.
        asks = any(isinstance(edge.shows, Choice) for edge in cycle)
        graph = self.model.graph
        if not asks or any(edge.source in graph.adverse and len(graph.leaving[edge.source]) > 1 for edge in cycle):
            return self.region[node]
        return laps.surely(self.region[node])

    def _outlasting(self, lull: int, again: int) -> States:
        """Interruptions must stop some time, so it is enough that none of them spoils a winning state."""
        model, supposed = self.model, self._always
        (way_in,) = model.edge_order.into[lull]
        while True:
            trial = Winning(model, self._reached, cast(Region, ChainMap({again: supposed}, self.region)), lull)
            trial.settle([again])
            states = trial._whatever_happens(lull)
            holding = supposed & model.crossings[way_in].surely(states)
            model.encoding.charge(holding)
            if not (self._reached[again] & supposed & ~holding).satisfiable():
                return states
            supposed = holding
