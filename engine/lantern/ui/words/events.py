"""What happened, in words."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from lantern.i18n import _, pgettext
from lantern.machine.adventure import Adventure
from lantern.machine.events import (
    Achieved,
    Answered,
    AutoChosen,
    Chose,
    ClockMoved,
    CreditsChanged,
    EndingReached,
    Event,
    ItemGained,
    ItemLost,
    MemberJoined,
    MemberLeft,
    Narration,
    Noted,
    Picked,
    Rolled,
    RuleEvent,
    SceneEntered,
    TableRolled,
    Tone,
    VariableChanged,
)
from lantern.machine.views import Meter
from lantern.rules.kit.forms import Made
from lantern.session.events import Notice, Taught
from lantern.story.wording import full_stop, labelled, percent
from lantern.ui.words.headings import Headings
from lantern.ui.words.merging import merged
from lantern.ui.words.paragraphs import Paragraph, fact_paragraphs, narrated, paragraph
from lantern.ui.words.rolls import roll_paragraphs, table_paragraph
from lantern.ui.words.variables import describe_change, describe_value


def event_paragraphs(adventure: Adventure, events: Iterable[Event]) -> list[Paragraph]:
    """Varying text must already have become `Narration`. A lesson follows the run of rules that it explains."""
    paragraphs: list[Paragraph] = []
    lessons: list[Paragraph] = []
    for before, event in pairwise([None, *merged(Headings().unrepeated(events))]):
        assert event is not None
        for para in _paragraphs_of(adventure, event, before):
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


def _paragraphs_of(adventure: Adventure, event: Event, before: Event | None) -> Iterator[Paragraph]:
    match event:
        case Narration():
            yield narrated(event)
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
        case Answered():
            yield paragraph("chosen", describe_answer(event))
        case Picked():
            yield paragraph("chosen", event.name)
        case AutoChosen() if event.option.odds is not None:
            yield paragraph("rule", _unasked(event, percent(event.option.odds)))
        case ClockMoved():
            yield paragraph("change", _clock_moved(event), meter=Meter("clock", event.filled, event.size))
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
            yield table_paragraph(event)
        case Rolled():
            yield from roll_paragraphs(event)
        case VariableChanged():
            yield from _variable_changed(adventure, event, before)
        case Achieved():
            yield paragraph("change", f"{describe_achievement(event)} {event.description}".rstrip(), "good")
        case MemberJoined() | MemberLeft():
            yield paragraph("change", describe_coming_or_going(adventure, event))


def _variable_changed(adventure: Adventure, event: VariableChanged, before: Event | None) -> Iterator[Paragraph]:
    """What was just typed or rolled into it has been told already, and did not go up or down from anything."""
    if isinstance(before, Rolled) and type(event.value) is int and before.total == event.value:
        if before.name != event.name:
            yield paragraph("change", describe_value(adventure, event))
    elif not (isinstance(before, Answered) and before.text == event.value):
        yield paragraph("change", describe_change(adventure, event))


def describe_achievement(event: Achieved) -> str:
    return full_stop(_("Achievement: {name}", name=event.name))


def describe_answer(event: Answered) -> str:
    return _('{question} "{answer}"', question=event.label, answer=event.text)


def describe_coming_or_going(adventure: Adventure, event: MemberJoined | MemberLeft) -> str:
    name, is_crew = event.name, adventure.rules.has_characters
    if isinstance(event, MemberJoined):
        return _("{name} joins the crew.", name=name) if is_crew else _("{name} joins you.", name=name)
    return _("{name} leaves the crew.", name=name) if is_crew else _("{name} leaves.", name=name)


def describe_payment(adventure: Adventure, event: CreditsChanged) -> str:
    money = adventure.money.format(abs(event.change))
    return _("Received {money}.", money=money) if event.change > 0 else _("Paid {money}.", money=money)


def _unasked(event: AutoChosen, odds: str) -> str:
    option = event.option
    if event.about == "attempt":
        # The label may be a name or a whole manner. The roll that follows names the skill and all that bears on it.
        sentences = [_("{name}: {odds} to succeed.", name=option.label, odds=odds)]
    else:
        odds = f"{option.odds_of} {odds}".strip()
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
