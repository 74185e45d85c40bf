"""The last screen of a game: what the player's choices led to, and which endings they have found."""

from collections.abc import Iterable, Iterator, Set

from lantern.machine.adventure import Adventure
from lantern.machine.events import Chose, ClockMoved, CreditsChanged, EndingReached, Event, ItemGained, Noted
from lantern.session.session import Session
from lantern.story.people import listed
from lantern.ui.words.events import payment_words
from lantern.ui.words.lines import Line, line
from lantern.ui.words.status import bar, bar_lines

_MOST_CHOICES_RECALLED = 8


def ending_lines(session: Session) -> Iterator[Line]:
    adventure = session.adventure
    if consequences := _consequences(adventure, session.transcript()):
        yield line("section", "What your choices led to")
    for label, results in consequences:
        yield line("fact", " ".join(results), label=label)
    yield line("section", "Where things stand")
    yield from bar_lines(bar(session.game))
    yield line("section", endings_tally(adventure, found := session.endings_found()))
    yield from (line("fact", ending.title) for name, ending in adventure.endings.items() if name in found)
    if session.kept_crew and adventure.open_crew:
        yield line(
            "story",
            f"{listed([session.game.person(who).name for who in session.game.living])} can set out again from the title menu.",
        )


def endings_tally(adventure: Adventure, found: Set[str]) -> str:
    """Losing the whole crew counts as an ending to find only if the author wrote one for it."""
    endings = [name for name, ending in adventure.endings.items() if ending.at is not None or name in found]
    return f"Endings found: {len(found & set(endings))} of {len(endings)}"


def _consequences(adventure: Adventure, events: Iterable[Event]) -> list[tuple[str, list[str]]]:
    """The choices that left most behind them, in the order made. The one that ended the game is always there."""
    choices: list[tuple[str, list[str]]] = []
    for event in events:
        if isinstance(event, Chose):
            choices.append((event.label, []))
        elif choices and (result := _result(adventure, event)):
            choices[-1][1].append(result)
    earlier = [index for index, (_, results) in enumerate(choices[:-1]) if results]
    weightiest = sorted(earlier, key=lambda index: (len(choices[index][1]), index))[1 - _MOST_CHOICES_RECALLED :]
    return [choices[index] for index in sorted(weightiest)] + choices[-1:]


def _result(adventure: Adventure, event: Event) -> str:
    match event:
        case Noted():
            return event.note
        case ItemGained():
            return f"Gained: {event.name}."
        case ClockMoved():
            return f"{event.name} {'up' if event.change > 0 else 'down'} {abs(event.change)}."
        case CreditsChanged():
            return payment_words(adventure, event)
        case EndingReached():
            return f"Ending: {event.title}."
    return ""
