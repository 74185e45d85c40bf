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
from lantern.ui.words.paragraphs import Paragraph, fact_paragraphs, paragraph


def event_paragraphs(adventure: Adventure, events: Iterable[Event]) -> list[Paragraph]:
    """Varying text must already have become `Narration`. A lesson follows the run of rules that it explains."""
    paragraphs: list[Paragraph] = []
    lessons: list[Paragraph] = []
    for event in events:
        for para in _paragraphs_of(adventure, event):
            if para.kind == "lesson":
                lessons.append(para)
                continue
            if para.kind not in ("rule", "change"):
                paragraphs += lessons
                lessons.clear()
            paragraphs.append(para)
    return paragraphs + lessons


def notice_paragraphs(text: str, tone: Tone = "plain") -> list[Paragraph]:
    """Any lines after the first, such as an excerpt with a mark under it, keep their shape."""
    first, *rest = text.rstrip().split("\n")
    return [paragraph("notice", first, tone), *(paragraph("verbatim", row) for row in rest)]


def _paragraphs_of(adventure: Adventure, event: Event) -> Iterator[Paragraph]:
    match event:
        case Narration():
            yield Paragraph("story", event.prose)
        case Made():
            yield paragraph("section", event.message().text)
            yield from fact_paragraphs(event.view.sections)
        case RuleEvent():
            if (told := event.message()).text:
                yield paragraph("rule", told.text, told.tone)
        case Taught():
            yield paragraph("lesson", event.text, label=event.title)
        case SceneEntered() if event.title:
            yield paragraph("heading", event.title)
        case EndingReached():
            yield paragraph("ending", event.title)
        case Chose():
            yield paragraph("chosen", event.label)
        case Picked():
            yield paragraph("chosen", event.name)
        case Unasked() if event.option.odds is not None:
            yield paragraph("rule", _unasked(event, percent(event.option.odds)))
        case ClockMoved():
            yield paragraph("change", _clock_moved(event))
        case ItemGained():
            yield paragraph("change", f"Gained: {event.name}.", "good")
        case ItemLost():
            yield paragraph("change", f"Gone: {event.name}.")
        case CreditsChanged():
            money = adventure.money.format
            yield paragraph("change", f"{describe_payment(adventure, event)} You have {money(event.credits)}.")
        case Noted():
            yield paragraph("change", f"Journal: {event.note}")
        case Notice():
            yield from notice_paragraphs(
                event.text, "bad" if event.code.endswith(("-failed", "broken-edit")) else "plain"
            )
        case TableRolled():
            yield paragraph("rule", f"{event.name or 'Roll'}:  {dice.show(event.faces)}  =  {sum(event.faces)}.")


def describe_payment(adventure: Adventure, event: CreditsChanged) -> str:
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
