"""An author's dice as they fell, worded as the rule systems word theirs."""

from collections.abc import Iterator

from lantern import dice
from lantern.i18n import N_, _, pgettext, translated
from lantern.machine.events import Rolled, TableRolled, Tone
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.sentences import full_stop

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
    if event.against:
        yield paragraph("rule", f"{roll}.")
        roll = _("Against:  {roll}.", roll=_summed(event.against.working, event.against.total))
    elif event.at_least is not None:
        roll = _("{roll}, needing {target} or more.", roll=roll, target=_signed(event.at_least))
    elif event.at_most is not None:
        roll = _("{roll}, needing {target} or less.", roll=roll, target=_signed(event.at_most))
    else:
        roll += "."
    yield paragraph("rule", f"{roll}  {translated(verdict)}" if verdict else roll, tone)


def table_paragraph(event: TableRolled) -> Paragraph:
    total = sum(event.faces) if event.total is None else event.total
    roll = _named(event.name, _summed(event.working or dice.show(event.faces), total))
    return paragraph("rule", f"{roll}.  {full_stop(event.label)}".rstrip())


def _named(name: str, working: str) -> str:
    return f"{name or pgettext('noun', 'Roll')}:  {working}"


def _summed(working: str, total: int) -> str:
    """One die is its own total."""
    return working if working == dice.show((total,)) else f"{working}  =  {_signed(total)}"


def _signed(number: int) -> str:
    return str(number).replace("-", "−")
