"""Things to look at during a game. None of them changes it."""

from collections.abc import Iterator, Set
from typing import Any

from lantern.loader.locating import shown_path
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.rules import Rules
from lantern.session.debugging import debug_view
from lantern.story.source import Position
from lantern.story.spelling import natural
from lantern.story.values import as_typed
from lantern.ui.words.lines import Line, fact_lines, line
from lantern.ui.words.prompts import board_lines
from lantern.ui.words.status import bar, status_words


def sheet_lines(rules: Rules[Any, Any], sheet: Any, condition: str = "") -> Iterator[Line]:
    view = rules.view(sheet)
    yield line("section", ", ".join(filter(None, (sheet.person.full_name, view.tagline))))
    yield from fact_lines((("Now", condition), *view.sections))


def crew_page(game: Game) -> Iterator[Line]:
    if board := inspecting.board(game):
        yield from board_lines(board)
    if not game.members:
        yield line("story", "Nobody has joined the crew yet.")
    for who in game.members:
        condition = status_words(game.rules.status(game.crew, who))
        yield from sheet_lines(game.rules, game.crew.member(who).kept_sheet, condition)


def journal_page(game: Game) -> Iterator[Line]:
    shown = bar(game)
    if shown.clocks:
        yield line("section", "Clocks")
    for clock in shown.clocks:
        yield line("fact", f"{clock.filled} of {clock.size}. {clock.description}".strip(), label=clock.name)
    yield line("section", "Notes")
    yield from (line("fact", note) for note in [note.text for note in game.journal] or ["Nothing yet."])
    if game.items or shown.money:
        yield line("section", "What you have")
    for item in (game.adventure.items[held] for held in game.items):
        yield line("fact", f"{item.name}: {item.description}" if item.description else item.name)
    if shown.money:
        yield line("fact", shown.money)


def rules_page(rules: Rules[Any, Any], taught: Set[str]) -> Iterator[Line]:
    """The rules that the game has brought up come first."""
    others = "other rules" if taught & rules.lessons.keys() else "the rules"
    for heading, met in (("rules you have met", True), (others, False)):
        lessons = [lesson for key, lesson in rules.lessons.items() if (key in taught) == met]
        if lessons:
            yield line("section", f"{rules.title}: {heading}")
        yield from (line("fact", lesson.text, label=lesson.title) for lesson in lessons)


def debug_page(game: Game) -> Iterator[Line]:
    view = debug_view(game)
    yield line("section", "Where you are")
    yield line("fact", f"{view.place}, at {_position(view.at)}" if view.at else view.place)
    if view.hidden:
        yield line("section", "Hidden choices")
    for hidden in view.hidden:
        yield line("fact", f'"{hidden.label}" is hidden by {hidden.reason} ({_position(hidden.at)})', label=hidden.id)
    yield line("section", "Values")
    yield from (line("fact", f"{name} = {as_typed(value)}") for name, value in view.values)
    yield from (line("fact", f"has.{item} = true") for item in game.items)
    yield line("fact", f"credits = {game.credits}")
    yield line("fact", f"actor = {as_typed(game.actor)}")
    if game.visited:
        yield line("fact", f"visited: {', '.join(sorted(game.visited, key=natural))}")


def _position(at: Position) -> str:
    return f"{shown_path(at.file)}:{at.line}"
