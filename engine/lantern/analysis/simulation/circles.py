"""Games that go round in circles."""

from collections import Counter
from collections.abc import Sequence

from lantern.machine.game import Game

ANSWERS_BETWEEN_LOOKS = 1000
_LAST_CHOICES = 100


def standing(game: Game) -> tuple[object, ...]:
    """What changes in a game that is getting anywhere."""
    return tuple(game.values.values()), game.credits, game.items, len(game.spent), len(game.visited), game.living


def repeated(taken: Sequence[str]) -> list[str]:
    """Of the places of a game's choices, those that it was still coming back to when it stopped."""
    return [place for place, times in Counter(taken[-_LAST_CHOICES:]).items() if times > 2]
