"""Which of a finished game's choices mattered most, and what each led to."""

import re
from collections.abc import Sequence
from enum import IntEnum

from msgspec import Struct

from lantern.i18n import _, ngettext
from lantern.machine.adventure import Adventure
from lantern.machine.events import (
    Achieved,
    ClockMoved,
    CreditsChanged,
    EndingReached,
    Event,
    ItemGained,
    MemberJoined,
    MemberLeft,
    Noted,
    VariableChanged,
)
from lantern.session.session import Session
from lantern.story.reach import forking_scenes
from lantern.story.wording import full_stop
from lantern.ui.consequences.crediting import Aftermath, aftermaths
from lantern.ui.consequences.totals import back_and_forth, is_of_a_pair, totals
from lantern.ui.consequences.tracing import traced
from lantern.ui.words.events import describe_achievement, describe_coming_or_going, describe_payment
from lantern.ui.words.variables import describe_shift

_MOST_CHOICES_RECALLED = 8
_FEWEST_CHOICES_RECALLED = 3
"""Those that would not stand out are recalled to make up this number."""
_LONG_GAME = 50
"""After more choices than this, only the turning points stand out, and there is room for more of them."""
_MOST_IN_A_LONG_GAME = 10
_WARNING = re.compile(r" \([^()]*\)$")
"""What an author's label says in brackets of its price or risk, which is stale by the end."""


class _Weight(IntEnum):
    STAT = 0
    CLOCK_OR_MONEY = 1
    LASTING = 2
    TURNING_POINT = 3
    ACHIEVEMENT = 4


class _Entry(Struct, frozen=True):
    """A choice, however often it was made. `turn` is its place in the list, and `changes` is how much it did."""

    turn: int
    label: str
    times: int
    results: list[Event]
    weight: _Weight
    changes: int


def consequences(session: Session, ending: str) -> list[tuple[str, list[str]]]:
    """The choices that left most behind them, in the order made. The one that settled the ending is always there."""
    adventure, events = session.adventure, traced(session)
    choices = aftermaths(adventure, events)
    if not choices:
        return []
    forks = forking_scenes(adventure)
    decisive = max((turn for turn, choice in enumerate(choices) if choice.scene in forks), default=len(choices) - 1)
    settled = choices[decisive]
    settled.results += [*settled.sequel, EndingReached(ending, adventure.endings[ending].title)]
    entries = _entries(adventure, choices, decisive, back_and_forth(adventure, events))
    recalled = [entries.pop(decisive)]
    for entry in sorted(entries.values(), key=lambda it: (it.weight, it.changes, it.turn), reverse=True):
        if _has_room(entry, len(recalled), len(choices) > _LONG_GAME):
            recalled.append(entry)
    return [
        (_label(entry), [_result(adventure, event) for event in entry.results])
        for entry in sorted(recalled, key=lambda it: it.turn)
    ]


def _entries(adventure: Adventure, choices: Sequence[Aftermath], decisive: int, passing: set[int]) -> dict[int, _Entry]:
    turns_of: dict[tuple[str, str], list[int]] = {}
    for turn, choice in enumerate(choices):
        turns_of.setdefault((choice.place, _WARNING.sub("", choice.label)), []).append(turn)
    entries = {}
    for (_place, label), turns in turns_of.items():
        results = totals((event for turn in turns for event in choices[turn].results), passing)
        changes = len(results)
        if any(isinstance(event, Noted) for event in results):
            # The author's own note says it better than a list of changes.
            results = [
                it for it in results if isinstance(it, Noted | Achieved | EndingReached) or is_of_a_pair(adventure, it)
            ]
        if results:
            turn = decisive if decisive in turns else turns[0]
            weight = max(_weight(adventure, it) for it in results)
            entries[turn] = _Entry(turn, label, len(turns), results, weight, changes)
    return entries


def _weight(adventure: Adventure, event: Event) -> _Weight:
    if isinstance(event, Achieved):
        return _Weight.ACHIEVEMENT
    if isinstance(event, Noted | MemberJoined | MemberLeft):
        return _Weight.TURNING_POINT
    if isinstance(event, ItemGained) or is_of_a_pair(adventure, event):
        return _Weight.LASTING
    return _Weight.STAT if isinstance(event, VariableChanged) else _Weight.CLOCK_OR_MONEY


def _has_room(entry: _Entry, recalled: int, is_long: bool) -> bool:
    if entry.weight < (_Weight.TURNING_POINT if is_long else _Weight.CLOCK_OR_MONEY):
        # One more blow or one more meal does not stand out.
        return entry.times == 1 and recalled < _FEWEST_CHOICES_RECALLED
    return entry.weight is _Weight.ACHIEVEMENT or recalled < (
        _MOST_IN_A_LONG_GAME if is_long else _MOST_CHOICES_RECALLED
    )


def _label(entry: _Entry) -> str:
    if entry.times == 1:
        return entry.label
    return ngettext("{choice} ({n} time)", "{choice} ({n} times)", entry.times, choice=entry.label)


def _result(adventure: Adventure, event: Event) -> str:
    match event:
        case Noted():
            return event.note
        case ItemGained():
            return _("Gained: {item}.", item=event.name)
        case ClockMoved() if event.change > 0:
            return _("{clock} up {change}.", clock=event.name, change=event.change)
        case ClockMoved():
            return _("{clock} down {change}.", clock=event.name, change=-event.change)
        case CreditsChanged():
            return describe_payment(adventure, event)
        case VariableChanged():
            return describe_shift(adventure, event)
        case Achieved():
            return describe_achievement(event)
        case MemberJoined() | MemberLeft():
            return describe_coming_or_going(adventure, event)
        case EndingReached():
            return full_stop(_("Ending: {title}", title=event.title))
    return ""
