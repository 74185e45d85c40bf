"""Adds up what a choice did to each stat, clock and the purse, and leaves out what came to nothing."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lantern.machine.adventure import Adventure
from lantern.machine.events import ClockMoved, CreditsChanged, Event, VariableChanged


def is_of_a_pair(adventure: Adventure, event: Event) -> bool:
    display = adventure.displays.get(event.variable) if isinstance(event, VariableChanged) else None
    return bool(display and display.opposite)


def back_and_forth(adventure: Adventure, events: Sequence[Event]) -> set[int]:
    """The `id` of each change that takes a variable back to where it has been, or from where it will be again."""
    changes = [it for it in events if isinstance(it, VariableChanged) and not is_of_a_pair(adventure, it)]
    found, left, regained = set(), set(), set()
    for change in changes:
        if (change.variable, change.value) in left:
            found.add(id(change))
        left.add((change.variable, change.before))
    for change in reversed(changes):
        if (change.variable, change.before) in regained:
            found.add(id(change))
        regained.add((change.variable, change.value))
    return found


def totals(results: Iterable[Event], passing: set[int]) -> list[Event]:
    """A variable is left out if all of its changes are among those `passing`."""
    summed: dict[object, Event] = {}
    stuck = set()
    for event in results:
        key = _subject(event)
        summed[key] = _sum(summed[key], event) if key in summed else event
        if id(event) not in passing:
            stuck.add(key)
    return [event for key, event in summed.items() if key in stuck and not _is_nothing(event)]


def _subject(event: Event) -> object:
    match event:
        case VariableChanged():
            return event.variable
        case ClockMoved():
            return event.clock
        case CreditsChanged():
            return CreditsChanged
    return event


def _sum(first: Event, then: Event) -> Event:
    """Something else may have changed the number in between, so it is the differences that add up."""
    if isinstance(first, ClockMoved | CreditsChanged) and isinstance(then, ClockMoved | CreditsChanged):
        return replace(then, change=first.change + then.change)
    if not (isinstance(first, VariableChanged) and isinstance(then, VariableChanged)):
        return first
    if first.value != then.before and type(first.value) is type(then.before) is type(then.value) is int:
        return replace(first, value=first.value + then.value - then.before, initial=False)
    return replace(first, value=then.value)


def _is_nothing(event: Event) -> bool:
    if isinstance(event, VariableChanged):
        return event.before == event.value
    return isinstance(event, ClockMoved | CreditsChanged) and not event.change
