"""Reminds a player who has come back to a moment of where they are. It announces no change a second time."""

from collections.abc import Sequence
from itertools import islice

from lantern.machine.events import Chose, EndingReached, Event, Narration, RuleEvent, SceneEntered
from lantern.machine.game import Game
from lantern.session.history import History
from lantern.session.moment import Moment

_MOST_TURNS_BACK = 30
_STORY = (SceneEntered, EndingReached, Narration)


def recap(moment: Moment, history: History, turn_id: str) -> tuple[Event, ...]:
    """How the scene opened, and then the last turn, with its dice if a test or a fight is in hand."""
    game = moment.game
    turns = (turn for _, turn in islice(history.back_from(turn_id), _MOST_TURNS_BACK))
    last = next(turns, None)
    if last is None or last.after.digest != game.adventure.digest:
        return as_written(moment)
    wanted = (*_STORY, Chose) if game.at_story_menu else (*_STORY, Chose, RuleEvent)
    latest = tuple(event for event in last.events if isinstance(event, wanted))
    if opening := _from_heading(latest):
        return opening
    for turn in turns:
        if opening := _from_heading(tuple(event for event in turn.events if isinstance(event, _STORY))):
            return opening + latest
    return (SceneEntered(game.scene, game.adventure.scenes[game.scene].title), *latest)


def last_title(events: Sequence[Event]) -> str | None:
    return next((event.title for event in reversed(events) if isinstance(event, SceneEntered) and event.title), None)


def title_in_force(history: History, turn_id: str) -> str | None:
    """A scene with no title goes on under the one before."""
    titles = (last_title(turn.events) for _, turn in islice(history.back_from(turn_id), _MOST_TURNS_BACK))
    return next(filter(None, titles), None)


def _from_heading(events: tuple[Event, ...]) -> tuple[Event, ...]:
    headings = [index for index, event in enumerate(events) if isinstance(event, SceneEntered | EndingReached)]
    return events[headings[-1] :] if headings else ()


def as_written(moment: Moment) -> tuple[Event, ...]:
    """The text of the scene or ending as the adventure now has it, told on a copy so that nothing moves."""
    adventure = moment.game.adventure
    copy = Game.waiting(adventure, moment.game.freeze())
    if copy.ending is None:
        scene = adventure.scenes[copy.scene]
        copy.emit(SceneEntered(copy.scene, scene.title))
        copy.narrate(scene.block.text)
    else:
        ending = adventure.endings[copy.ending]
        copy.emit(EndingReached(copy.ending, ending.title))
        copy.narrate(ending.text)
    return tuple(event for event in Moment(copy, moment.chance.seed).take_events() if isinstance(event, _STORY))
