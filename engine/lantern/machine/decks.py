"""Which cards a draw can deal."""

from collections.abc import Iterable
from typing import Any

from lantern.machine.prompts import STORY, Deal, Decision, Option
from lantern.machine.world import World
from lantern.story.blocks import Draw


def deal(world: World[Any], draw: Draw) -> Deal:
    """Chance has no say if it has no more cards than its `count`."""
    listed = [card for card in world.story.decks[draw.deck].cards.values() if world.is_listed(card.choice)]
    top = max((card.priority for card in listed), default=0)
    eligible = [card for card in listed if card.priority == top]
    ids, weights = tuple(card.choice.id for card in eligible), tuple(card.weight for card in eligible)
    return Deal(draw.deck, ids, weights, draw.hand or 1)


def hand_decision(world: World[Any], draw: Draw, hand: Iterable[str]) -> Decision:
    """An edit or an aside may have taken away some of the cards that were dealt."""
    cards = world.story.decks[draw.deck].cards
    held = (cards[card].choice for card in hand if card in cards)
    return Decision(STORY, tuple(Option(card.id, card.label.line(world)) for card in held if world.is_listed(card)))
