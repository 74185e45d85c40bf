"""Tells each change to a variable once, however many blocks had a hand in it."""

from collections.abc import Iterable

from msgspec.structs import replace

from lantern.machine import events as told
from lantern.machine.events import Event, VariableChanged
from lantern.session.events import Taught

_CONSEQUENCES = (
    *(told.ClockMoved, told.CreditsChanged, told.ItemGained, told.ItemLost, told.Noted),
    *(told.Achieved, told.MemberJoined, told.MemberLeft, told.Resolved, Taught),
)


def merged(events: Iterable[Event]) -> list[Event]:
    """Changes with no story, choice or roll between them become one. Those that cancel out are dropped."""
    kept: list[Event] = []
    open_at: dict[str, tuple[int, VariableChanged]] = {}
    for event in events:
        if isinstance(event, VariableChanged):
            index, first = open_at.setdefault(event.variable, (len(kept), event))
            kept[index : index + 1] = [replace(event, before=first.before, initial=first.initial)]
            continue
        if not (isinstance(event, _CONSEQUENCES) or (isinstance(event, told.SceneEntered) and not event.title)):
            open_at.clear()
        kept.append(event)
    return [event for event in kept if not (isinstance(event, VariableChanged) and event.before == event.value)]
