"""The last screen of a game: what the player's choices led to, and the endings and achievements they have found."""

from collections.abc import Iterator, Set

from lantern.i18n import _
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.session.session import Session
from lantern.story.wording import listed
from lantern.ui.journal import achievement_paragraphs
from lantern.ui.words.events import notice_paragraphs
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.prompts import with_notes
from lantern.ui.words.status import status_bar
from lantern.ui.words.variables import stats


def ending_paragraphs(session: Session, ending: str) -> Iterator[Paragraph]:
    from lantern.ui.consequences import consequences  # No game needs it until its end.

    adventure, game = session.adventure, session.game
    if recalled := consequences(session, ending):
        yield paragraph("section", _("What your choices led to"))
    for label, results in recalled:
        yield paragraph("fact", " ".join(results), label=label)
    if standing := list(_standing(game)):
        yield paragraph("section", _("Where things stand"))
        yield from standing
    yield from trophy_paragraphs(adventure, session.endings_found(), session.achievements_found())
    if session.sheet_file and game.rules.has_characters:
        kept = _(
            "The crew is kept, as {name}. Their sheets are in\n{path}", name=session.crew_name, path=session.sheet_file
        )
        yield from notice_paragraphs(kept)
    elif session.sheet_file and adventure.passes_on:
        yield from notice_paragraphs(_("A sequel can go on from this game, as {name}.", name=session.crew_name))


def trophy_paragraphs(adventure: Adventure, endings: Set[str], achievements: Set[str]) -> Iterator[Paragraph]:
    yield paragraph("section", _tally(adventure, endings))
    yield from (paragraph("fact", each.title) for name, each in adventure.endings.items() if name in endings)
    yield from achievement_paragraphs(adventure, achievements)


def _standing(game: Game) -> Iterator[Paragraph]:
    shown = status_bar(game)
    crew = [with_notes(name, status.conditions) for name, status in shown.members]
    clocks = ", ".join(
        _("{clock} {filled} of {size}", clock=it.name, filled=it.filled, size=it.size) for it in shown.clocks
    )
    facts = (
        (_("Crew") if game.rules.has_characters else _("Characters"), listed(crew)),
        *((stat.name, stat.full_reading) for stat in stats(game)),
        (_("Clocks"), clocks),
        (_("Money"), shown.money),
    )
    return (paragraph("fact", text, label=label) for label, text in facts if text)


def _tally(adventure: Adventure, found: Set[str]) -> str:
    """Losing the whole crew counts as an ending to find only if the author wrote one for it."""
    endings = [name for name, ending in adventure.endings.items() if ending.at is not None or name in found]
    return _("Endings found: {found} of {total}", found=len(found & set(endings)), total=len(endings))
