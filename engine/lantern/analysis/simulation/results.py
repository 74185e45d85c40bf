"""How single games came out, for comparing two simulations game by game."""

from msgspec import Struct

from lantern.analysis.simulation.player import SimulatedGame
from lantern.story.values import Value


class GameResult(Struct, kw_only=True):
    number: int
    ending: str | None
    achievements: list[str]
    credits: int
    variables: dict[str, Value]
    """Those that are shown."""
    cards: list[str]
    """As `DECK.CARD`, in the order played."""
    inherited: dict[str, Value]


def result_of(number: int, game: SimulatedGame) -> GameResult:
    return GameResult(
        number=number,
        ending=game.ending,
        achievements=list(game.achieved),
        credits=game.credits,
        variables={name: game.values[name] for name in game.adventure.displays},
        cards=[owner.removeprefix("decks.") for owner in game.cards_played],
        inherited=game.inherited,
    )
