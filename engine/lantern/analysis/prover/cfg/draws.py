"""Lays out a draw. Any eligible card may be dealt and then picked, so a hand needs no node of its own."""

from itertools import groupby

from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.graph import CallContext, Hand
from lantern.analysis.prover.cfg.guards import any_available, availability
from lantern.analysis.prover.state.terms import AllOf, Negation, Term
from lantern.story.blocks import Card, Draw


def lay_out_draw(builder: Builder, node: int, draw: Draw, then: int, context: CallContext) -> None:
    graph, deck = builder.graph, builder.adventure.decks[draw.deck]
    # An aside may take cards out of a hand, and leaves those in it that a more urgent card would now shut out.
    has_asides = bool(draw.hand and builder.asides)
    hand, shut_out = Hand(1 if has_asides else draw.hand or 1, []), list[Term]()
    if draw.hand:
        graph.hands[node] = hand
        graph.story_menus[node] = any_available([card.choice for card in deck.cards.values()])
        builder.aside(node, node, graph.story_menus[node])
    for _, cards in groupby(sorted(deck.cards.values(), key=_urgency), _urgency):
        choices = [card.choice for card in cards]
        if draw.hand:
            graph.menus.add(node)
        for choice in choices:
            edge, listed = builder.choosing(node, choice, asks=bool(draw.hand)), availability(choice)
            hand.cards.append((AllOf(tuple(filter(None, (listed, *([] if has_asides else shut_out))))), edge))
            if has_asides and shut_out:
                builder.aside(node, taken := builder.onward(edge), listed, edge.operations, choice)
                edge = builder.edge(taken)
            builder.enter(edge, choice.block, then, context)
        if (some := any_available(choices)) is None:
            return
        shut_out.append(Negation(some))
        node = builder.onward(builder.edge(node, builder.ops.require(Negation(some))))
    if deck.otherwise:
        builder.enter(builder.edge(node), deck.otherwise, then, context)
    else:
        builder.join(builder.edge(node), then)


def _urgency(card: Card) -> int:
    return -card.priority
