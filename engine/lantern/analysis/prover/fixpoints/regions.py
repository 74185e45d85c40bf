"""The reachable states, sorted for one claim into winning, losing, and neither for certain."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.claims import Claim
from lantern.analysis.prover.fixpoints.reachability import Backward, Forward
from lantern.analysis.prover.fixpoints.winning import Winning
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.machine.game import Game


class Regions:
    def __init__(
        self,
        model: Model,
        reachable: Region,
        claim: Claim,
        component: int | None = None,
        granted: Sequence[int] = (),
        before: Winning | None = None,
        focus: Collection[int] | None = None,
    ) -> None:
        """Given a `component` of the graph, it sorts only the states there, and they win if they can leave it.

        `granted` are nodes to count as winning, to see what a change to the story would do. Given a `focus`,
        it adds to what won `before` only at those nodes.
        """
        self.model, self.claim, self.component = model, claim, component
        self.reachable = reachable
        """Every state that a real game can come to, and perhaps more."""
        goals = claim.goals(model)
        if component is not None:
            order = model.edge_order
            reachable = {node: reachable[node] for node in order.members[component] if node in reachable}
            targets = (edge.target for node in reachable for edge in model.graph.leaving[node])
            goals = [node for node in dict.fromkeys(targets) if order.component[node] != component]
        part = reachable if focus is None else {node: reachable[node] for node in reachable if node in focus}
        self.winning = Winning.find(model, part, [*goals, *granted], not claim.is_about_getting_stuck, before)
        self._won = {node: model.surely(states) for node, states in self.winning.region.items()}
        self.not_winning = model.without(reachable, self._won)
        """Those from which one of the claim's goals is not certain to be in reach."""
        self.bad_hands = dict(self._bad_hands()) if claim.scope == "menus" else {}
        """Where a hand may be dealt with no winning card in it. These sets may depend on forgotten fields."""
        doubtful = dict(self.not_winning)
        for node, states in self.bad_hands.items():
            doubtful[node] = doubtful.get(node, model.encoding.never) | model.possibly(states)
        self.unproved = claim.covered(model, doubtful)
        """The states of either kind that the claim is about."""

    def _bad_hands(self) -> Iterator[tuple[int, States]]:
        model, encoding = self.model, self.model.encoding
        for node, hand in model.graph.hands.items():
            if node in self.reachable:
                here = self.reachable[node] & ~encoding.any_of(map(self._wins_by, hand.offers))
                bad = [here & model.evaluator.of(listed) & ~self._wins_by(edge) for listed, edge in hand.cards]
                # A hand with nothing in it to pick is never shown.
                picks = [states & self._can_take(edge) for states, (_, edge) in zip(bad, hand.cards, strict=True)]
                shown = encoding.any_of([*picks, *(here & self._can_take(edge) for edge in hand.offers)])
                if (states := encoding.at_least(hand.size, bad) & shown).satisfiable():
                    yield node, states

    def _wins_by(self, edge: Edge) -> States:
        model = self.model
        picking = model.exact.transitions[model.edge_order.index_of(edge)]
        return picking.must_preimage(self.winning.region.get(edge.target, model.encoding.never))

    def _can_take(self, edge: Edge) -> States:
        states: States = self.model.evaluator.of(edge.guard) if edge.guard else self.model.encoding.always
        return states

    @cached_property
    def in_doubt(self) -> Region:
        """The states that do not win and that bear on the claim, since an unproved one may lead to them."""
        if self.claim.is_about_getting_stuck:
            return self.not_winning
        return self.model.within(self.not_winning, Forward(self.model, self.unproved, self.not_winning).region)

    @cached_property
    def hopeless(self) -> Region:
        """Those from which none is in reach, however kindly the rules treat the crew."""
        return self.model.without(self.not_winning, Backward(self.model, self._won, self.not_winning).region)

    @cached_property
    def losing(self) -> Region:
        """The hopeless states that the claim is about."""
        return self.model.within(self.unproved, self.hopeless)

    def is_winning(self, game: Game) -> bool:
        """Only for a game that is not midway along an edge, where the dice may already have fallen."""
        return self._all_in(game, self._won)

    def is_hopeless(self, game: Game) -> bool:
        return self._all_in(game, self.hopeless)

    def _all_in(self, game: Game, region: Region) -> bool:
        node, states = self.model.locate(game)
        if node not in region or node not in self.reachable:
            return False
        return not (states & self.reachable[node] & ~region[node]).satisfiable()
