"""An author's dice, before and after they fall, worded as the rule systems word theirs."""

from collections.abc import Iterator

from lantern import dice
from lantern.i18n import N_, _, ngettext, pgettext, translated
from lantern.machine.events import Rolled, TableRolled, Tone
from lantern.machine.views import PoolTerms
from lantern.story.rolls import Handful, headed
from lantern.story.wording import full_stop, numeral, signed
from lantern.ui.words.paragraphs import Paragraph, paragraph

_VERDICTS: dict[str, tuple[str, Tone]] = {
    "success": (N_("Success."), "good"),
    "failure": (N_("Failure."), "bad"),
    "tie": (N_("A tie."), "plain"),
    "critical": (N_("Critical success!"), "good"),
    "fumble": (N_("A fumble!"), "bad"),
}


def roll_paragraphs(event: Rolled) -> Iterator[Paragraph]:
    """Each side of an opposed roll has a line of its own."""
    verdict, tone = _VERDICTS.get(event.outcome, ("", "plain"))
    roll = _named(event.name, _summed(event.working, event.total))
    if other := event.against:
        yield paragraph("rule", f"{roll}.")
        roll = _named(event.opponent or _("The other side"), _summed(other.working, other.total)) + "."
        # Beside the other side's dice, "Success" would read as theirs.
        if event.outcome == "success":
            verdict = N_("You win.")
        elif event.outcome == "failure":
            verdict = N_("A tie, so you lose.") if other.total == event.total else N_("You lose.")
    elif event.at_least is not None:
        roll = _("{roll}, needing {target} or more.", roll=roll, target=numeral(event.at_least))
    elif event.at_most is not None:
        roll = _("{roll}, needing {target} or less.", roll=roll, target=numeral(event.at_most))
    else:
        roll += "."
    yield paragraph("rule", f"{roll}  {translated(verdict)}" if verdict else roll, tone)


def table_paragraph(event: TableRolled) -> Paragraph:
    total = sum(event.faces) if event.total is None else event.total
    roll = _named(event.name, _summed(event.working or dice.show(event.faces), total))
    return paragraph("rule", f"{roll}.  {full_stop(event.label)}".rstrip())


def describe_pool(terms: PoolTerms) -> str:
    sentences = [_how_read(terms.handful)]
    if terms.modifier:
        sentences.append(_("The modifier is {modifier}.", modifier=signed(terms.modifier)))
    if terms.at_least is not None:
        sentences.append(_("The total must be {target} or more.", target=numeral(terms.at_least)))
    if terms.at_most is not None:
        sentences.append(_("The total must be {target} or less.", target=numeral(terms.at_most)))
    if terms.own_total is not None:
        sentences.append(_("Your own total is {total}.", total=numeral(terms.own_total)))
    return " ".join(filter(None, sentences))


def _how_read(handful: Handful) -> str:
    if handful.is_plain:
        return ""
    match handful.reading:
        case "digits":
            return _("Tens first, then units.")
        case "highest":
            return ngettext("The highest counts.", "The highest {n} count.", handful.number)
        case "lowest":
            return ngettext("The lowest counts.", "The lowest {n} count.", handful.number)
    return _("Each {face} or more counts as one.", face=numeral(handful.number))


def _named(name: str, working: str) -> str:
    return headed(name or pgettext("noun", "Roll"), working)


def _summed(working: str, total: int) -> str:
    """One die is its own total."""
    return working if working == dice.show((total,)) else f"{working}  =  {numeral(total)}"
