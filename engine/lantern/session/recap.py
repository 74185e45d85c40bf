"""Reminds a player who has come back to a moment of where they are. It announces no change a second time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise, takewhile

from lantern.machine.adventure import Adventure
from lantern.machine.events import Answered, Chose, EndingReached, Event, Narration, Rolled, RuleEvent, SceneEntered
from lantern.machine.game import Game
from lantern.session.events import Events
from lantern.session.history import History, HistoryEntry
from lantern.story.blocks import Repeat

Reword = Callable[[HistoryEntry, HistoryEntry | None], Events]
"""Takes a turn and the one before it, and gives its events as the adventure now words them."""

_STORY = (SceneEntered, EndingReached, Narration)
_TURN = (*_STORY, Chose, Answered)


def recap(game: Game, entries: Iterator[HistoryEntry], reworded: Reword) -> Events:
    """How the scene opened, and then the last turn, with its dice if a test or a fight is in hand."""
    wanted = _TURN if game.at_story_menu else (*_TURN, RuleEvent, Rolled)
    latest: Events | None = None
    for entry, before in pairwise(chain(entries, [None])):
        assert entry is not None
        if entry.turn is None or _from_heading(entry.turn.events):
            opening = _from_heading(_only(wanted if latest is None else _STORY, reworded(entry, before)))
            return opening + (latest or ())
        # Nothing is told between the terms of a roll.
        if latest is None and entry.turn.events:
            latest = _only(wanted, reworded(entry, before))
    return (SceneEntered(game.scene, game.adventure.scenes[game.scene].title), *(latest or ()))


def round_recap(game: Game, entries: Iterator[HistoryEntry], reworded: Reword) -> Events:
    """In a `repeat`, the text just before the question, which is where an author says how a fight stands."""
    if not any(_is_repeated(game.adventure, frame.place) for frame in game.stack):
        return ()
    events = reworded(next(entries), next(entries, None))
    return tuple(takewhile(lambda event: isinstance(event, Narration), reversed(events)))[::-1]


def _is_repeated(adventure: Adventure, place: str) -> bool:
    block = adventure.blocks.get(place)
    while block and block.parent is not None:
        block = adventure.blocks[block.parent]
        if isinstance(block.step, Repeat):
            return True
    return False


def last_heading(events: Sequence[Event]) -> SceneEntered | None:
    return next((event for event in reversed(events) if isinstance(event, SceneEntered) and event.title), None)


def heading_in_force(history: History, turn_id: str) -> SceneEntered | None:
    """A scene with no title goes on under the one before."""
    return next(filter(None, (last_heading(turn.events) for _, turn in history.back_from(turn_id) if turn)), None)


def _only(kinds: tuple[type[Event], ...], events: Iterable[Event]) -> Events:
    return tuple(event for event in events if isinstance(event, kinds))


def _from_heading(events: Events) -> Events:
    headings = [index for index, event in enumerate(events) if isinstance(event, SceneEntered | EndingReached)]
    return events[headings[-1] :] if headings else ()
