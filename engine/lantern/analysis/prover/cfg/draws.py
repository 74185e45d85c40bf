"""Lays out a draw. Any eligible card may be dealt and then picked, so a hand needs no node of its own.

Each priority has a node, from which play falls to the next if none of its cards can be drawn.
"""

from itertools import groupby

from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.graph import CallContext, Edge, Hand
from lantern.analysis.prover.cfg.guards import any_available, availability, both, either, listing
from lantern.analysis.prover.state.terms import AnyOf, AtLeast, Negation, Term
from lantern.story.blocks import Card, Choice, Draw


class DrawLayout:
    def __init__(self, builder: Builder, draw: Draw, then: int, context: CallContext) -> None:
        self.builder, self.draw, self.then, self.context = builder, draw, then, context
        self.deck = builder.adventure.decks[draw.deck]
        by_urgency = groupby(sorted(self.deck.cards.values(), key=_urgency), _urgency)
        self.ranks = [[card.choice for card in cards] for _, cards in by_urgency]
        self.offers = [builder.adventure.shared_choices[name] for name in draw.offers]
        # An aside may take cards out of a hand, and leaves those in it that a more urgent card would now shut out.
        self.goes_stale = bool(draw.hand and builder.asides and not draw.deals_all)
        self.hand = Hand(1 if self.goes_stale else draw.hand or 1, [], [])
        self._offered: dict[Choice, int] = {}
        self._nothing: int | None = None

    def begin(self, node: int) -> None:
        builder, graph = self.builder, self.builder.graph
        if self.draw.hand:
            if not self.draw.deals_all:
                graph.hands[node] = self.hand
            graph.story_menus[node] = self._is_shown()
            builder.aside(node, node, graph.story_menus[node])
        shut_out = list[Term]()
        for choices in self.ranks:
            if self.draw.hand:
                graph.menus.add(node)
            self._cards(node, choices, shut_out)
            self._offers(node)
            if any(choice.requirements for choice in choices):
                self._pick_nothing(node, self._all_disabled(choices))
            if (some := either([listing(choice) for choice in choices])) is None:
                return
            if choices is self.ranks[-1]:
                self._pick_nothing(node, Negation(some))
            else:
                shut_out.append(Negation(some))
                node = builder.onward(builder.edge(node, builder.ops.require(Negation(some))))

    def _is_shown(self) -> Term | None:
        """When there can be a hand with something in it to pick."""
        cards = [card.choice for card in self.deck.cards.values()]
        if self.goes_stale or not any(card.requirements for card in cards):
            return any_available([*cards, *self.offers])
        ways, shut_out = [any_available(self.offers)], list[Term]()
        for choices in self.ranks:
            ways.append(both(any_available(choices), *shut_out))
            if (some := either([listing(choice) for choice in choices])) is None:
                break
            shut_out.append(Negation(some))
        return either(ways)

    def _cards(self, node: int, choices: list[Choice], shut_out: list[Term]) -> None:
        builder = self.builder
        for choice in choices:
            edge, listed = builder.choosing(node, choice, asks=bool(self.draw.hand)), listing(choice)
            self.hand.cards.append((both(listed, *([] if self.goes_stale else shut_out)), edge))
            if self.goes_stale and shut_out:
                builder.aside(node, taken := builder.onward(edge), listed, edge.operations, choice)
                edge = builder.edge(taken)
            builder.enter(edge, choice.block, self.then, self.context)

    def _offers(self, node: int) -> None:
        """They stand beside the cards of every priority, and each one's block is laid out once."""
        builder = self.builder
        for choice in self.offers:
            edge = builder.choosing(node, choice)
            if choice in self._offered:
                builder.join(edge, self._offered[choice])
                continue
            self.hand.offers.append(edge)
            if len(self.ranks) > 1:
                self._offered[choice] = builder.onward(edge)
                edge = builder.edge(self._offered[choice])
            builder.enter(edge, choice.block, self.then, self.context)

    def _all_disabled(self, choices: list[Choice]) -> Term:
        """When cards of this priority can be dealt, in a hand with none that can be picked."""
        gated = [choice for choice in choices if choice.requirements]
        disabled = tuple(both(listing(choice), Negation(both(availability(choice)))) for choice in gated)
        ways = [both(AnyOf(disabled), Negation(both(any_available(choices))))]
        if self.draw.hand and self.draw.hand <= len(gated) and self.draw.hand < len(choices):
            ways.append(AtLeast(self.draw.hand, disabled))
        return AnyOf(tuple(ways))

    def _pick_nothing(self, node: int, when: Term) -> None:
        builder = self.builder
        if (offered := any_available(self.offers)) is None:
            return
        edge = builder.edge(node, builder.ops.require(both(when, Negation(offered)) if self.offers else when))
        if self._nothing is None:
            self._nothing = builder.onward(edge)
            self._otherwise(builder.edge(self._nothing))
        else:
            builder.join(edge, self._nothing)

    def _otherwise(self, edge: Edge) -> None:
        if self.deck.otherwise:
            self.builder.enter(edge, self.deck.otherwise, self.then, self.context)
        else:
            self.builder.join(edge, self.then)


def _urgency(card: Card) -> int:
    return -card.priority
