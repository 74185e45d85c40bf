"""Where a game is and what it holds. Only authors read it, so it is not marked for translation."""

from collections.abc import Iterator

from lantern.loader.locating import shown_path
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.session.debugging import debug_view
from lantern.story.source import Position
from lantern.story.spelling import natural
from lantern.story.values import Value, as_typed
from lantern.ui.words.paragraphs import Paragraph, paragraph


def debug_page(game: Game) -> Iterator[Paragraph]:
    view = debug_view(game)
    yield paragraph("section", "Where you are")
    yield paragraph("fact", f"{view.place}, at {_position(view.at)}" if view.at else view.place)
    if view.hidden:
        yield paragraph("section", "Hidden choices")
    for hidden in view.hidden:
        yield paragraph(
            "fact", f'"{hidden.label}" is hidden by {hidden.reason} ({_position(hidden.at)})', label=hidden.id
        )
    yield paragraph("section", "Values")
    yield from (paragraph("fact", f"{name} = {_value(game.adventure, name, value)}") for name, value in view.values)
    yield from (paragraph("fact", f"has.{item} = true") for item in game.items)
    yield paragraph("fact", f"credits = {game.credits}")
    if game.rules.has_characters or game.members:
        yield paragraph("fact", f"actor = {as_typed(game.actor)}")
    if game.achieved:
        yield paragraph("fact", f"achieved: {', '.join(game.achieved)}")
    if game.visited:
        yield paragraph("fact", f"visited: {', '.join(sorted(game.visited, key=natural))}")


def _value(adventure: Adventure, name: str, value: Value) -> str:
    if name in adventure.clocks:
        return f"{value} (hidden)" if adventure.clocks[name].hidden else str(value)
    return f'"{value}"' if adventure.variables[name].kind.name == "text" else as_typed(value)


def _position(at: Position) -> str:
    return f"{shown_path(at.file)}:{at.line}"
