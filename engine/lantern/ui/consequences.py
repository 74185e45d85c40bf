"""Which of a finished game's choices mattered most, and what each led to."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from lantern.i18n import _
from lantern.machine.adventure import Adventure
from lantern.machine.events import (
    Achieved,
    Answered,
    Chose,
    ClockMoved,
    CreditsChanged,
    EndingReached,
    Event,
    ItemGained,
    MemberJoined,
    MemberLeft,
    Narration,
    Noted,
    Resolved,
    RuleEvent,
    SceneEntered,
    VariableChanged,
)
from lantern.story.reach import forking_scenes
from lantern.ui.words.events import describe_achievement, describe_answer, describe_coming_or_going, describe_payment
from lantern.ui.words.merging import merged
from lantern.ui.words.variables import describe_shift

_MOST_CHOICES_RECALLED = 6
_FEWEST_CHOICES_RECALLED = 3
"""Those that only moved a variable are recalled to make up this number."""
_WARNING = re.compile(r" \([^()]*\)$")
"""What an author's label says in brackets of its price or risk, which is stale by the end."""
_RESULTS = (Noted, ItemGained, ClockMoved, CreditsChanged, Achieved, MemberJoined, MemberLeft, VariableChanged)


class _Aftermath(Struct, frozen=True):
    """`results` are the choice's own doing. `sequel` is what the scenes it led to noted or awarded on opening."""

    label: str
    scene: str
    results: list[Event] = []
    sequel: list[Event] = []


def consequences(adventure: Adventure, events: Iterable[Event], ending: str) -> list[tuple[str, list[str]]]:
    """The choices that left most behind them, in the order made. The one that settled the ending is always there."""
    choices = _aftermaths(adventure, events)
    if not choices:
        return []
    forks = forking_scenes(adventure)
    decisive = max((index for index, choice in enumerate(choices) if choice.scene in forks), default=len(choices) - 1)
    settled = choices[decisive]
    settled.results.extend([*settled.sequel, EndingReached(ending, adventure.endings[ending].title)])
    taken = Counter(choice.label for choice in choices)
    others = [index for index, choice in enumerate(choices) if index != decisive and _stands_out(choice, taken)]
    room = max(_FEWEST_CHOICES_RECALLED, sum(_weight(choices[index])[0] > 0 for index in others) + 1)
    ranked = sorted(others, key=lambda index: (*_weight(choices[index]), index))
    weightiest = ranked[1 - min(room, _MOST_CHOICES_RECALLED) :]
    return [
        (_WARNING.sub("", choice.label), [_result(adventure, event) for event in _notable(choice.results)])
        for choice in (choices[index] for index in sorted([*weightiest, decisive]))
    ]


def _weight(choice: _Aftermath) -> tuple[int, int]:
    """Variables go up and down all the time, so they count for less than anything else."""
    return sum(not isinstance(event, VariableChanged) for event in choice.results), len(choice.results)


def _stands_out(choice: _Aftermath, taken: Counter[str]) -> bool:
    """One more blow or one more meal does not."""
    return bool(_notable(choice.results)) and (taken[choice.label] == 1 or _weight(choice)[0] > 0)


def _aftermaths(adventure: Adventure, events: Iterable[Event]) -> list[_Aftermath]:
    """What a new scene brings, and what the rules hand out in their own right, is no choice's doing."""
    choices: list[_Aftermath] = []
    scene, same_scene, in_story = "", False, False
    answered: str | None = None
    for event in events:
        match event:
            case Chose() | Answered():
                choices.append(_Aftermath(event.label if isinstance(event, Chose) else describe_answer(event), scene))
                same_scene = in_story = True
                answered = event.text if isinstance(event, Answered) else None
            case SceneEntered():
                scene, same_scene = event.scene, same_scene and not event.title
            case RuleEvent() | Resolved() | Narration():
                in_story = not isinstance(event, RuleEvent)
            case Noted() | Achieved() if choices and not same_scene:
                # With no rules a story tends to be short sections, each of which is what a choice led to.
                (choices[-1].sequel if adventure.rules.has_characters else choices[-1].results).append(event)
            case VariableChanged() if isinstance(event.value, str) and answered == event.value:
                pass
            case _ if isinstance(event, _RESULTS) and same_scene and in_story:
                choices[-1].results.append(event)
    return choices


def _notable(results: list[Event]) -> list[Event]:
    """The author's own note says it better than a list of changes. A clock that came back has not moved."""
    if any(isinstance(event, Noted) for event in results):
        return [event for event in results if isinstance(event, Noted | Achieved | EndingReached)]
    moves: Counter[str] = Counter()
    for event in results:
        if isinstance(event, ClockMoved):
            moves[event.clock] += event.change
    return [event for event in merged(results) if not isinstance(event, ClockMoved) or moves[event.clock]]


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
            return _("Ending: {title}.", title=event.title)
    return ""
