"""Things to look at during a game. None of them changes it."""

from collections.abc import Iterator, Sequence, Set
from typing import Any

from lantern.i18n import _, pgettext, translated
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.rules import Rules
from lantern.machine.views import Lesson
from lantern.story.wording import labelled
from lantern.ui.words.paragraphs import Paragraph, fact_paragraphs, paragraph
from lantern.ui.words.prompts import board_paragraphs
from lantern.ui.words.status import describe_status, status_bar


def sheet_paragraphs(rules: Rules[Any, Any], sheet: Any, condition: str = "") -> Iterator[Paragraph]:
    view = rules.view(sheet)
    yield paragraph("section", ", ".join(filter(None, (sheet.person.full_name, view.tagline))))
    yield from fact_paragraphs(((pgettext("a member's condition", "Now"), condition), *view.sections))


def crew_page(game: Game) -> Iterator[Paragraph]:
    if board := inspecting.board(game):
        yield from board_paragraphs(board)
    if not game.members:
        yield paragraph("story", _("Nobody has joined the crew yet."))
    for who in game.members:
        condition = describe_status(game.rules.status(game.crew, who))
        yield from sheet_paragraphs(game.rules, game.crew.member(who).kept_sheet, condition)


def journal_page(game: Game) -> Iterator[Paragraph]:
    shown = status_bar(game)
    if shown.clocks:
        yield paragraph("section", _("Clocks"))
    for clock in shown.clocks:
        yield paragraph("fact", f"{clock.reading}. {clock.description}".strip(), label=clock.name)
    yield paragraph("section", _("Notes"))
    yield from (paragraph("fact", note) for note in [note.text for note in game.journal] or [_("Nothing yet.")])
    if game.items or shown.money:
        yield paragraph("section", _("What you have"))
    for item in (game.adventure.items[held] for held in game.items):
        yield paragraph("fact", labelled(item.name, item.description))
    if shown.money:
        yield paragraph("fact", shown.money)


def rules_page(rules: Rules[Any, Any], taught: Set[str]) -> Iterator[Paragraph]:
    """The rules that the game has brought up come first."""
    met = [lesson for key, lesson in rules.lessons.items() if key in taught]
    unmet = [lesson for key, lesson in rules.lessons.items() if key not in taught]
    yield from _lessons(_("{system}: rules you have met", system=rules.title), met)
    rest = _("{system}: other rules", system=rules.title) if met else _("{system}: the rules", system=rules.title)
    yield from _lessons(rest, unmet)


def _lessons(heading: str, lessons: Sequence[Lesson]) -> Iterator[Paragraph]:
    if lessons:
        yield paragraph("section", heading)
    yield from (paragraph("fact", translated(lesson.text), label=translated(lesson.title)) for lesson in lessons)
