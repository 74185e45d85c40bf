"""Things to look at during a game. None of them changes it."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Any

from lantern.i18n import _, pgettext, translated
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.rules import Rules
from lantern.machine.views import Lesson
from lantern.session.session import Session
from lantern.story.wording import full_stop
from lantern.ui.commands import note_command
from lantern.ui.front_end import Action
from lantern.ui.journal import journal_page
from lantern.ui.words.paragraphs import Paragraph, fact_paragraphs, paragraph
from lantern.ui.words.prompts import board_paragraphs
from lantern.ui.words.status import describe_status
from lantern.ui.words.variables import stats

Page = tuple[str, list[Paragraph]]
"""With its title."""


def page_for(command: str, session: Session, keys: Iterable[Paragraph] = ()) -> Page:
    """What `crew`, `journal` or `help` shows. `keys` say how this front end is worked."""
    game = session.game
    if command == Action.CREW:
        return _("Crew") if game.rules.has_characters else _("Sheet"), [*sheet_page(game)]
    if command == Action.JOURNAL:
        how = [key for key in keys if key.text == note_command().purpose]
        return _("Journal"), [*how, *journal_page(game, session.achievements_found(), session.setup.notes)]
    return _("Help"), [*keys, *rules_page(game.rules, session.taught)]


def sheet_paragraphs(rules: Rules[Any, Any], sheet: Any, condition: str = "") -> Iterator[Paragraph]:
    view = rules.view(sheet)
    yield paragraph("section", ", ".join(filter(None, (sheet.person.full_name, view.tagline))))
    yield from fact_paragraphs(((pgettext("a member's condition", "Now"), condition), *view.sections))


def sheet_page(game: Game) -> Iterator[Paragraph]:
    """A fight comes first, then what the author shows, and then each member."""
    if board := inspecting.board(game):
        yield from board_paragraphs(board)
    shown = [stat for stat in stats(game) if stat.reading]
    if shown and (board or game.members):
        yield paragraph("section", _("Where things stand"))
    for stat in shown:
        yield paragraph("fact", _described(stat.full_reading, stat.description), label=stat.name)
    if game.rules.has_characters and not game.members:
        yield paragraph("story", _("Nobody has joined the crew yet."))
    elif not (shown or game.members):
        yield paragraph("story", _("Nothing yet."))
    for who in game.members:
        condition = describe_status(game.rules.status(game.crew, who))
        yield from sheet_paragraphs(game.rules, game.crew.kept_sheet(who), condition)


def _described(reading: str, description: str) -> str:
    return f"{full_stop(reading)} {description}" if description else reading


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
