"""What happened, in words."""

from collections.abc import Iterable, Iterator

from lantern import dice
from lantern.machine.adventure import Adventure
from lantern.machine.events import (
    Chose,
    ClockMoved,
    CreditsChanged,
    EndingReached,
    Event,
    ItemGained,
    ItemLost,
    Narration,
    Noted,
    Picked,
    RuleEvent,
    SceneEntered,
    TableRolled,
    Unasked,
)
from lantern.ui.words.lines import Line, line, percent

Taught = set[str] | None
"""The lessons that the player has had, which wording adds to. With None, no lesson is told."""


def event_lines(adventure: Adventure, events: Iterable[Event], taught: Taught = None) -> list[Line]:
    """Varying text must already have become `Narration`. A lesson follows the run of rules that it explains."""
    lines: list[Line] = []
    lessons: list[Line] = []
    for event in events:
        for said in _worded(adventure, event, taught):
            if said.kind == "lesson":
                lessons.append(said)
                continue
            if said.kind not in ("rule", "change"):
                lines += lessons
                lessons.clear()
            lines.append(said)
    return lines + lessons


def lesson_lines(adventure: Adventure, keys: Iterable[str], taught: Taught) -> Iterator[Line]:
    for key in keys:
        if _is_new(key, taught):
            lesson = adventure.rules.lessons[key]
            yield line("lesson", lesson.text, label=lesson.title)


def _is_new(key: str, taught: Taught) -> bool:
    if taught is None or key in taught:
        return False
    taught.add(key)
    return True


def _worded(adventure: Adventure, event: Event, taught: Taught) -> Iterator[Line]:
    match event:
        case Narration():
            yield Line("story", event.prose)
        case RuleEvent():
            told = event.told()
            if told.text:
                yield line("rule", told.text, told.tone)
            yield from lesson_lines(adventure, told.lessons, taught)
        case SceneEntered() if event.title:
            yield line("heading", event.title)
        case EndingReached():
            yield line("ending", event.title)
        case Chose():
            yield line("chosen", event.label)
        case Picked():
            yield line("chosen", event.name)
        case Unasked():
            if event.option.odds is not None:
                yield line("rule", _unasked(event, percent(event.option.odds)))
            yield from lesson_lines(adventure, event.lessons, taught)
        case ClockMoved():
            yield line("change", _clock_moved(event))
            yield from _clock_lesson(adventure, event, taught)
        case ItemGained():
            yield line("change", f"Gained: {event.name}.", "good")
        case ItemLost():
            yield line("change", f"Gone: {event.name}.")
        case CreditsChanged():
            money = adventure.rules.money.format
            verb = "Received" if event.change > 0 else "Paid"
            yield line("change", f"{verb} {money(abs(event.change))}. You have {money(event.credits)}.")
        case Noted():
            yield line("change", f"Journal: {event.note}")
        case TableRolled():
            yield line("rule", f"{event.name or 'Roll'}:  {dice.show(event.faces)}  =  {sum(event.faces)}.")


def _unasked(event: Unasked, odds: str) -> str:
    option = event.option
    who = f"{option.label} ({option.detail})" if option.detail else option.label
    # A title may open with a question, which nobody is being asked.
    subject = event.title.rpartition("?")[2].strip().rstrip(".")
    return " ".join(filter(None, (subject and f"{subject}.", f"{who}: {odds}.", option.risk)))


def _clock_moved(event: ClockMoved) -> str:
    way = "up" if event.change > 0 else "down"
    full = " It is full." if event.filled == event.size else ""
    return f"{event.name} clock: {way} {abs(event.change)}, to {event.filled} of {event.size}.{full}"


def _clock_lesson(adventure: Adventure, event: ClockMoved, taught: Taught) -> Iterator[Line]:
    clock = adventure.clocks.get(event.clock)
    if _is_new("clocks.", taught):
        text = "A clock fills as something draws nearer, for good or ill. The journal keeps track of them all."
        yield line("lesson", text, label="Clocks")
    if clock and clock.description and _is_new(f"clocks.{event.clock}", taught):
        yield line("lesson", clock.description, label=event.name)
