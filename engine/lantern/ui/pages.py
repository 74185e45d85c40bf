"""Things to look at during a game. None of them changes it."""

from collections.abc import Iterator, Set
from typing import Any

from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.rules import Rules
from lantern.ui.words.paragraphs import Paragraph, fact_paragraphs, paragraph
from lantern.ui.words.prompts import board_paragraphs
from lantern.ui.words.status import describe_status, status_bar


def sheet_paragraphs(rules: Rules[Any, Any], sheet: Any, condition: str = "") -> Iterator[Paragraph]:
    view = rules.view(sheet)
    yield paragraph("section", ", ".join(filter(None, (sheet.person.full_name, view.tagline))))
    yield from fact_paragraphs((("Now", condition), *view.sections))


def crew_page(game: Game) -> Iterator[Paragraph]:
    if board := inspecting.board(game):
        yield from board_paragraphs(board)
    if not game.members:
        yield paragraph("story", "Nobody has joined the crew yet.")
    for who in game.members:
        condition = describe_status(game.rules.status(game.crew, who))
        yield from sheet_paragraphs(game.rules, game.crew.member(who).kept_sheet, condition)


def journal_page(game: Game) -> Iterator[Paragraph]:
    shown = status_bar(game)
    if shown.clocks:
        yield paragraph("section", "Clocks")
    for clock in shown.clocks:
        yield paragraph("fact", f"{clock.filled} of {clock.size}. {clock.description}".strip(), label=clock.name)
    yield paragraph("section", "Notes")
    yield from (paragraph("fact", note) for note in [note.text for note in game.journal] or ["Nothing yet."])
    if game.items or shown.money:
        yield paragraph("section", "What you have")
    for item in (game.adventure.items[held] for held in game.items):
        yield paragraph("fact", f"{item.name}: {item.description}" if item.description else item.name)
    if shown.money:
        yield paragraph("fact", shown.money)


def rules_page(rules: Rules[Any, Any], taught: Set[str]) -> Iterator[Paragraph]:
    """The rules that the game has brought up come first."""
    others = "other rules" if taught & rules.lessons.keys() else "the rules"
    for heading, met in (("rules you have met", True), (others, False)):
        lessons = [lesson for key, lesson in rules.lessons.items() if (key in taught) == met]
        if lessons:
            yield paragraph("section", f"{rules.title}: {heading}")
        yield from (paragraph("fact", lesson.text, label=lesson.title) for lesson in lessons)
