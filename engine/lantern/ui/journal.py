"""The journal: what is owed, known and held, and the player's own notes."""

from collections.abc import Iterable, Iterator, Sequence, Set

from lantern.i18n import _, ngettext, pgettext
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.story.journal import JournalEntry
from lantern.story.text import Span
from lantern.story.wording import labelled
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.status import status_bar


def journal_page(game: Game, achieved: Set[str], own_notes: Sequence[str]) -> list[Paragraph]:
    """What bears on the next decision comes first, and the long record of what has happened after it."""
    shown, entries = status_bar(game), _entries_by_heading(game)
    items = [game.adventure.items[held] for held in game.items]
    purse = shown.money if game.credits else ""
    owed = _("Promises to keep")
    sections = {
        owed: entries.pop(owed),
        _("Clocks"): [
            paragraph("fact", f"{it.reading}. {it.description}".strip(), label=it.name, meter=it.meter)
            for it in shown.clocks
        ],
        **entries,
        _("What you have"): [*(_named(item.name, item.description) for item in items), *_facts([purse])],
        _("Your own notes"): _facts(f"{number}. {note}" for number, note in enumerate(own_notes, 1)),
        _("Notes"): _facts(game.retold(note.text) for note in game.journal),
    }
    page = [para for heading, facts in sections.items() if facts for para in (paragraph("section", heading), *facts)]
    return [*page, *achievement_paragraphs(game.adventure, achieved)] or [paragraph("story", _("Nothing yet."))]


def _facts(texts: Iterable[str]) -> list[Paragraph]:
    return [paragraph("fact", text) for text in texts if text]


def _named(name: str, text: str) -> Paragraph:
    """The name is part of the line, so that entries with one and without make a single list."""
    if not (name and text):
        return paragraph("fact", name or text)
    before, _name, after = labelled(name, text).partition(name)
    return Paragraph("fact", tuple(it for it in (Span(before), Span(name, strong=True), Span(after)) if it.text))


def _entries_by_heading(game: Game) -> dict[str, list[Paragraph]]:
    headings = {
        "promise": _("Promises to keep"),
        "evidence": _("Evidence"),
        "person": pgettext("in the journal", "People"),
        "kept": _("Promises kept"),
        "broken": _("Promises broken"),
    }
    found: dict[str, list[Paragraph]] = {heading: [] for heading in headings.values()}
    for entry in game.adventure.journal.values():
        if game.holds(entry.condition) and (text := game.reading(entry.text)):
            found[headings[_standing(game, entry)]].append(_named(entry.name, text))
    return found


def _standing(game: Game, entry: JournalEntry) -> str:
    if entry.kept and game.holds(entry.kept):
        return "kept"
    return "broken" if entry.broken and game.holds(entry.broken) else entry.kind


def achievement_paragraphs(adventure: Adventure, found: Set[str]) -> Iterator[Paragraph]:
    """Those that are earned, in this game or any other, and then those to aim for. A hidden one is only counted."""
    every = adventure.achievements
    if not every:
        return
    yield paragraph("section", _("Achievements earned: {found} of {total}", found=len(found), total=len(every)))
    yield from (_named(it.name, it.description) for name, it in every.items() if name in found)
    left = [achievement for name, achievement in every.items() if name not in found]
    if left:
        yield paragraph("section", _("Still to earn"))
    yield from (_named(it.name, it.description) for it in left if not it.hidden)
    if secrets := sum(it.hidden for it in left):
        yield paragraph("fact", ngettext("{n} hidden achievement", "{n} hidden achievements", secrets))
