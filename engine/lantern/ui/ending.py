"""The last screen of a game: what the player's choices led to, and which endings they have found."""

from collections.abc import Iterator, Set

from lantern.machine.adventure import Adventure
from lantern.session.session import Session
from lantern.story.wording import listed
from lantern.ui.consequences import consequences
from lantern.ui.words.events import notice_paragraphs
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.status import StatusBar, status_bar


def ending_paragraphs(session: Session, ending: str) -> Iterator[Paragraph]:
    adventure, game = session.adventure, session.game
    if recalled := consequences(adventure, session.transcript(), ending):
        yield paragraph("section", "What your choices led to")
    for label, results in recalled:
        yield paragraph("fact", " ".join(results), label=label)
    yield paragraph("section", "Where things stand")
    yield from _standing(status_bar(game))
    yield paragraph("section", _tally(adventure, found := session.endings_found()))
    yield from (paragraph("fact", each.title) for name, each in adventure.endings.items() if name in found)
    if session.sheet_file:
        yield from notice_paragraphs(
            f"The crew is kept, as {session.crew_name}. Their sheets are in\n{session.sheet_file}"
        )


def _standing(shown: StatusBar) -> Iterator[Paragraph]:
    crew = [f"{name} ({', '.join(status.conditions)})" if status.conditions else name for name, status in shown.members]
    clocks = ", ".join(f"{clock.name} {clock.filled} of {clock.size}" for clock in shown.clocks)
    facts = {"Crew": listed(crew), "Clocks": clocks, "Money": shown.money}
    return (paragraph("fact", text, label=label) for label, text in facts.items() if text)


def _tally(adventure: Adventure, found: Set[str]) -> str:
    """Losing the whole crew counts as an ending to find only if the author wrote one for it."""
    endings = [name for name, ending in adventure.endings.items() if ending.at is not None or name in found]
    return f"Endings found: {len(found & set(endings))} of {len(endings)}"
