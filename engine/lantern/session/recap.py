"""Reminds a player who has come back to a moment of where they are. It announces no change a second time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise

from lantern.machine.events import Answered, Chose, EndingReached, Event, Narration, Rolled, RuleEvent, SceneEntered
from lantern.machine.game import Game
from lantern.session.events import Events
from lantern.session.history import History, HistoryEntry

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
        if latest is None:
            latest = _only(wanted, reworded(entry, before))
    return (SceneEntered(game.scene, game.adventure.scenes[game.scene].title), *(latest or ()))


def last_title(events: Sequence[Event]) -> str | None:
    return next((event.title for event in reversed(events) if isinstance(event, SceneEntered) and event.title), None)


def title_in_force(history: History, turn_id: str) -> str | None:
    """A scene with no title goes on under the one before."""
    return next(filter(None, (last_title(turn.events) for _, turn in history.back_from(turn_id) if turn)), None)


def _only(kinds: tuple[type[Event], ...], events: Iterable[Event]) -> Events:
    return tuple(event for event in events if isinstance(event, kinds))


def _from_heading(events: Events) -> Events:
    headings = [index for index, event in enumerate(events) if isinstance(event, SceneEntered | EndingReached)]
    return events[headings[-1] :] if headings else ()
