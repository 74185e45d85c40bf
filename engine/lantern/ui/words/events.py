"""What happened, in words."""

from collections.abc import Iterable, Iterator

from lantern import dice
from lantern.i18n import _, pgettext
from lantern.machine.adventure import Adventure
from lantern.machine.events import (
    AutoChosen,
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
)
from lantern.rules.kit.forms import Made
from lantern.session.events import Notice, Taught
from lantern.story.wording import labelled, percent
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
        case AutoChosen() if event.option.odds is not None:
            yield paragraph("rule", _unasked(event, percent(event.option.odds)))
        case ClockMoved():
            yield paragraph("change", _clock_moved(event))
        case ItemGained():
            yield paragraph("change", _("Gained: {item}.", item=event.name), "good")
        case ItemLost():
            yield paragraph("change", _("Gone: {item}.", item=event.name))
        case CreditsChanged():
            balance = _("You have {money}.", money=adventure.money.format(event.credits))
            yield paragraph("change", f"{describe_payment(adventure, event)} {balance}")
        case Noted():
            yield paragraph("change", _("Journal: {note}", note=event.note))
        case Notice():
            yield from notice_paragraphs(event.text, event.tone)
        case TableRolled():
            name = event.name or pgettext("noun", "Roll")
            yield paragraph("rule", f"{name}:  {dice.show(event.faces)}  =  {sum(event.faces)}.")


def describe_payment(adventure: Adventure, event: CreditsChanged) -> str:
    money = adventure.money.format(abs(event.change))
    return _("Received {money}.", money=money) if event.change > 0 else _("Paid {money}.", money=money)


def _unasked(event: AutoChosen, odds: str) -> str:
    option = event.option
    if event.about == "attempt":
        # The roll that follows names the skill and all that bears on it.
        sentences = [_("{name} tries: {odds}.", name=option.label, odds=odds)]
    else:
        sentences = [event.subject and f"{event.subject}.", f"{labelled(option.label, option.detail)}, {odds}."]
    return " ".join(filter(None, (*sentences, option.risk)))


def _clock_moved(event: ClockMoved) -> str:
    clock, change, filled, size = event.name, abs(event.change), event.filled, event.size
    moved = (
        _("{clock} clock: up {change}, to {filled} of {size}.", clock=clock, change=change, filled=filled, size=size)
        if event.change > 0
        else _(
            "{clock} clock: down {change}, to {filled} of {size}.", clock=clock, change=change, filled=filled, size=size
        )
    )
    return " ".join((moved, pgettext("of a clock", "It is full."))) if filled == size else moved
