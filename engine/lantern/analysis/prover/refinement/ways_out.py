"""Edges that lead from a doubt to a winning state, if only some forgotten fields have the right values."""

from collections import Counter, defaultdict
from functools import reduce
from operator import or_

from msgspec import Struct

from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Region
from lantern.analysis.prover.refinement.samples import Samples
from lantern.analysis.prover.state.terms import Spent
from lantern.analysis.prover.symbolic.bit_vectors import States

_CLOSE, _COST_OF_A_ROUND = 0.75, 8
_RELUCTANCE = 5


class _WayOut(Struct, frozen=True):
    states: States
    """The doubtful states, forgotten fields and all, from which it wins."""
    fields: int


class WaysOut:
    def __init__(self, regions: Regions) -> None:
        self._model = model = regions.model
        doubtful, won = regions.in_doubt, regions.winning.region
        self._at: defaultdict[int, list[_WayOut]] = defaultdict(list)
        self._narrowed: defaultdict[_WayOut, list[_WayOut]] = defaultdict(list)
        for node, states in doubtful.items():
            unwon = states & ~won.get(node, model.encoding.never)
            is_plain = model.surely(unwon) == unwon
            for index in model.edge_order.out_of[node]:
                if (edge := model.edges[index]).target in won and regions.winning.can_count_on(edge):
                    wins = model.exact.transitions[index].must_preimage(won[edge.target])
                    if (wins & unwon).satisfiable():
                        model.encoding.charge(wins := wins & unwon)
                        read = model.exact.tracked_at(node) & ~model.kept
                        if is_plain and model.surely(won[edge.target]) == won[edge.target]:
                            read &= model.exact.transitions[index].touches
                        if fields := model.encoding.support(wins, read):
                            self._at[node].append(_WayOut(wins, fields))

    @property
    def fields(self) -> int:
        """All that any of them needs."""
        return reduce(or_, (way.fields for ways in self._at.values() for way in ways), 0)

    def cheapest(self) -> Region:
        """The states of the coarse model that have one of the cheaper ways."""
        model, cost = self._model, self._model.fields.cost
        least = min((cost(way.fields) for ways in self._at.values() for way in ways), default=0)
        cheap = {node: [way for way in ways if cost(way.fields) <= 2 * least] for node, ways in self._at.items()}
        any_of = model.encoding.any_of
        return {node: any_of(model.possibly(way.states) for way in ways) for node, ways in cheap.items() if ways}

    def best(self, samples: Samples) -> int:
        """The fields of the way that serves the most samples for its cost, and of any cheap ones that come close."""
        cost, votes = self._model.fields.cost, Counter[int]()
        for node, ways in self._at.items():
            for sample in samples.at(node):
                serving = (way for way in ways if (way.states & sample.states).satisfiable())
                votes.update({self._needed(way, sample.states) for way in serving})
        # A `once` choice serves once, so it is seldom the reason why a loop can always be left.
        spent = sum(field.mask for field in self._model.fields.listed if isinstance(field.key, Spent))
        worth = {it: votes[it] / (cost(it) + _RELUCTANCE * cost(it & spent)) ** 2 for it in sorted(votes)}
        chosen, most = 0, max(worth.values(), default=0)
        for fields in sorted(worth, key=lambda fields: -worth[fields]):
            if not chosen or (worth[fields] >= most * _CLOSE and cost(chosen | fields) <= _COST_OF_A_ROUND):
                chosen |= fields
        return chosen

    def _needed(self, way: _WayOut, sample: States) -> int:
        """A way through many branches reads many fields, of which a few may be enough to see this sample through."""
        cost = self._model.fields.cost
        if cost(way.fields) <= _COST_OF_A_ROUND:
            return way.fields
        known = self._narrowed[way]
        if not any((it.states & sample).satisfiable() for it in known):
            masks = sorted((field.mask for field in self._model.fields.within(way.fields)), key=cost)
            known += (self._without(order, way, sample) for order in (masks, masks[::-1]))
        return min((it.fields for it in known if (it.states & sample).satisfiable()), key=cost)

    def _without(self, masks: list[int], way: _WayOut, sample: States) -> _WayOut:
        """Drops each field in turn, if the sample wins whatever that holds."""
        encoding = self._model.encoding
        for mask in masks:
            encoding.charge(states := way.states.forall(encoding.variables_of(mask)))
            if mask != way.fields and (states & sample).satisfiable():
                way = _WayOut(states, way.fields & ~mask)
        return way

    def cheapest_at(self, node: int) -> int:
        return min((way.fields for way in self._at[node]), key=self._model.fields.cost)
