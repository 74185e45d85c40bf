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
    Tone,
    Unasked,
)
from lantern.rules.kit.roster import Made
from lantern.session.events import Notice, Taught
from lantern.story.wording import percent
from lantern.ui.words.lines import Line, fact_lines, line


def event_lines(adventure: Adventure, events: Iterable[Event]) -> list[Line]:
    """Varying text must already have become `Narration`. A lesson follows the run of rules that it explains."""
    lines: list[Line] = []
    lessons: list[Line] = []
    for event in events:
        for said in _worded(adventure, event):
            if said.kind == "lesson":
                lessons.append(said)
                continue
            if said.kind not in ("rule", "change"):
                lines += lessons
                lessons.clear()
            lines.append(said)
    return lines + lessons


def notice_lines(text: str, tone: Tone = "plain") -> list[Line]:
    """Any lines after the first, such as an excerpt with a mark under it, keep their shape."""
    first, *rest = text.rstrip().split("\n")
    return [line("notice", first, tone), *(line("verbatim", row) for row in rest)]


def _worded(adventure: Adventure, event: Event) -> Iterator[Line]:
    match event:
        case Narration():
            yield Line("story", event.prose)
        case Made():
            yield line("section", event.message().text)
            yield from fact_lines(event.view.sections)
        case RuleEvent():
            if (told := event.message()).text:
                yield line("rule", told.text, told.tone)
        case Taught():
            yield line("lesson", event.text, label=event.title)
        case SceneEntered() if event.title:
            yield line("heading", event.title)
        case EndingReached():
            yield line("ending", event.title)
        case Chose():
            yield line("chosen", event.label)
        case Picked():
            yield line("chosen", event.name)
        case Unasked() if event.option.odds is not None:
            yield line("rule", _unasked(event, percent(event.option.odds)))
        case ClockMoved():
            yield line("change", _clock_moved(event))
        case ItemGained():
            yield line("change", f"Gained: {event.name}.", "good")
        case ItemLost():
            yield line("change", f"Gone: {event.name}.")
        case CreditsChanged():
            money = adventure.money.format
            yield line("change", f"{payment_words(adventure, event)} You have {money(event.credits)}.")
        case Noted():
            yield line("change", f"Journal: {event.note}")
        case Notice():
            yield from notice_lines(event.text, "bad" if event.code.endswith(("-failed", "broken-edit")) else "plain")
        case TableRolled():
            yield line("rule", f"{event.name or 'Roll'}:  {dice.show(event.faces)}  =  {sum(event.faces)}.")


def payment_words(adventure: Adventure, event: CreditsChanged) -> str:
    return f"{'Received' if event.change > 0 else 'Paid'} {adventure.money.format(abs(event.change))}."


def _unasked(event: Unasked, odds: str) -> str:
    option = event.option
    if event.about == "attempt":
        # The roll that follows names the skill and all that bears on it.
        return f"{option.label} tries: {odds}. {option.risk}".rstrip()
    who = f"{option.label}: {option.detail}" if option.detail else option.label
    return " ".join(filter(None, (event.subject and f"{event.subject}.", f"{who}, {odds}.", option.risk)))


def _clock_moved(event: ClockMoved) -> str:
    way = "up" if event.change > 0 else "down"
    full = " It is full." if event.filled == event.size else ""
    return f"{event.name} clock: {way} {abs(event.change)}, to {event.filled} of {event.size}.{full}"
