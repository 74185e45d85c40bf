"""Which cards a draw can deal."""

from collections.abc import Iterable
from typing import Any

from lantern.machine.prompts import STORY, Deal, Decision
from lantern.machine.world import World
from lantern.story.blocks import Choice, Draw


def deal(world: World[Any], draw: Draw) -> Deal:
    """Chance has no say if it has no more cards than its `count`."""
    listed = [card for card in world.story.decks[draw.deck].cards.values() if world.is_listed(card.choice)]
    top = max((card.priority for card in listed), default=0)
    eligible = [card for card in listed if card.priority == top]
    ids, weights = tuple(card.choice.id for card in eligible), tuple(card.weight for card in eligible)
    return Deal(draw.deck, ids, weights, draw.hand or 1)


def held(world: World[Any], draw: Draw, hand: Iterable[str]) -> list[Choice]:
    """An edit or an aside may have taken away some of the cards that were dealt."""
    cards = world.story.decks[draw.deck].cards
    return [cards[card].choice for card in hand if card in cards and world.is_listed(cards[card].choice)]


def hand_decision(world: World[Any], draw: Draw, hand: Iterable[str]) -> Decision:
    choices = (*held(world, draw, hand), *(world.story.shared_choices[name] for name in draw.offers))
    return Decision(STORY, tuple(filter(None, map(world.option_for, choices))))
