"""Answers for a game that nobody is playing."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import floor

from lantern.machine.game import Game
from lantern.machine.prompts import Deal, Dealt, Decision, TextPrompt, Typed
from lantern.story.blocks import Step


def waiting_step(game: Game) -> Step | None:
    """The author's step that is asking. None for one of the rules' own, such as making a character."""
    block = game.adventure.blocks.get(game.stack[-1].place) if game.stack else None
    return block.step if block else None


def any_cards(deal: Deal, random: Callable[[], float]) -> Dealt:
    """By weight, one card after another. The hand is in the deck's order, as the machine keeps it."""
    cards, weights, hand = list(deal.cards), list(deal.weights), []
    for _ in range(deal.count):
        ends = list(accumulate(weights))
        at = bisect_right(ends, int(random() * ends[-1]))
        hand.append(cards.pop(at))
        del weights[at]
    return Dealt(tuple(sorted(hand, key=deal.cards.index)))


def cards_with(wanted: Sequence[str], deal: Deal, random: Callable[[], float]) -> Dealt:
    """As many of those wanted as it can deal, and others for the rest."""
    held = [card for card in deal.cards if card in wanted][: deal.count]
    others = tuple(card for card in deal.cards if card not in held)
    rest = any_cards(Deal(deal.deck, others, (1,) * len(others), deal.count - len(held)), random)
    return Dealt((*held, *rest.cards))


def any_option(decision: Decision, random: Callable[[], float]) -> str:
    options = decision.options
    while (option := options[floor(random() * len(options))]).why is not None:
        pass
    return option.id


def stock_text(prompt: TextPrompt) -> Typed:
    return Typed(prompt.default or "Robin")
