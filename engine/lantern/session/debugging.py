"""What an author wants to know about a waiting game."""

from msgspec import Struct

from lantern.machine.game import Game
from lantern.story.blocks import Choice
from lantern.story.source import Position
from lantern.story.values import Value


class Hidden(Struct, frozen=True):
    id: str
    label: str
    reason: str
    """As the author wrote it: `if: alarm > 2`, or `once: already taken`."""
    at: Position


class DebugView(Struct, frozen=True):
    at: Position | None
    place: str
    values: tuple[tuple[str, Value], ...]
    hidden: tuple[Hidden, ...]


def debug_view(game: Game) -> DebugView:
    """At one of the rule system's own procedures, the place is that of the story beneath it."""
    adventure = game.adventure
    waiting = [adventure.blocks[frame.place] for frame in game.stack if frame.place in adventure.blocks]
    block = waiting[-1] if waiting else adventure.scenes[game.scene].block
    choices = adventure.choices_at(game.stack[-1].place) if game.stack else ()
    hidden = tuple(_hidden(game, choice) for choice in choices if game.option_for(choice) is None)
    if game.ending is not None:
        return DebugView(adventure.endings[game.ending].at, f"endings.{game.ending}", tuple(game.values.items()), ())
    return DebugView(block.at, block.place, tuple(game.values.items()), hidden)


def _hidden(game: Game, choice: Choice) -> Hidden:
    taken = choice.once and choice.block.place in game.spent
    reason = f"if: {choice.condition.source}" if choice.condition and not taken else "once: already taken"
    return Hidden(choice.id, choice.label.line(game), reason, choice.block.at)
