"""First aid, in a fight or at any story menu."""

from typing import Any, ClassVar

from lantern.machine.outline import Outline
from lantern.machine.procedure import DONE, Aside, Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.table import Table
from lantern.rules.wanderstar.agenda import Agenda, Errand, Ledger, Task, Tasks, Trial
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Offer, offer, usual
from lantern.rules.wanderstar.crew import MOMENTUM, TRAUMA, Crew, Member
from lantern.rules.wanderstar.odds import TARGET, succeeds
from lantern.rules.wanderstar.recovery import LIGHT, heal
from lantern.rules.wanderstar.skills import TRAINED, titled

_KIT = "first_aid_kit"


def is_medic(ledger: Ledger, who: str) -> bool:
    sheet = ledger.member(who).sheet
    return sheet.rank("survival") >= TRAINED and (_KIT in ledger.table.items or sheet.carries(_KIT))


def treatable(member: Member) -> list[str]:
    return [] if member.patched else [node for node in LIGHT if node in member.trauma and node not in member.irradiated]


class Treatment(Trial, frozen=True):
    medics: tuple[str, ...]
    patient: str
    node: str

    about: ClassVar[str] = "first_aid"

    def offer(self, ledger: Ledger, /) -> Offer:
        challenge = Challenge(usual("survival"), ("first_aid",), ledger.codex.tools_among(ledger.table.items))
        title = f"First aid for {ledger.member(self.patient).name}.  Survival, {TARGET} or more"
        return offer(tuple(map(ledger.member, self.medics)), challenge, title, "first_aid")

    def after(self, ledger: Ledger, attempt: Attempt, natural: int, /) -> Tasks:
        if not ledger.crew.battles:
            ledger.amend(self.patient, tended=True)
        if succeeds(natural, attempt.bonus):
            ledger.amend(self.patient, patched=True)
            heal(ledger.table, self.patient, (self.node,))
        return ()


def _treatments(ledger: Ledger) -> dict[str, Treatment]:
    """What can be tried outside a fight, the worst hurt first."""
    medics = [who for who in ledger.crew.living if is_medic(ledger, who)]
    return {
        f"{patient.id}:{node}": Treatment(others, patient.id, node)
        for patient in sorted(map(ledger.member, ledger.crew.living), key=lambda member: -len(member.trauma))
        if not patient.tended and (others := tuple(who for who in medics if who != patient.id))
        for node in treatable(patient)
    }


class Triage(Task, frozen=True):
    def settle(self, ledger: Ledger, /) -> Tasks | None:
        treatments = tuple(_treatments(ledger).values())
        return None if len(treatments) > 1 else treatments

    def ask(self, ledger: Ledger, /) -> Question:
        options = tuple(
            Option(id_, ledger.member(each.patient).name, f"Clear {titled(each.node)}", each.offer(ledger).best.odds)
            for id_, each in _treatments(ledger).items()
        )
        return Decision("first_aid", options, "First aid for whom?", ("first_aid",))

    def chose(self, ledger: Ledger, option: str, /) -> Tasks:
        return (_treatments(ledger)[option],)


class FirstAid(Errand, Aside, frozen=True, eq=False):
    label: ClassVar[str] = "First aid"
    key: ClassVar[str] = "f"
    progress_type: ClassVar[Any] = Agenda[Triage | Treatment]

    def outline(self) -> Outline:
        return Outline(possible=(DONE.name,), certain=(DONE.name,), changes=frozenset({TRAUMA, MOMENTUM}))

    def hindrance(self, table: Table[Crew]) -> str | None:
        crew = table.crew
        hurt = [member for member in crew.members if member.trauma and member.id in crew.living]
        if not any(node in LIGHT for member in hurt for node in member.trauma):
            return "Nobody is Wounded or Shaken."
        if crew.battles:
            return "In a fight, first aid takes a turn."
        ledger = self.ledger(table)
        if not any(is_medic(ledger, who) for who in crew.living):
            return "It takes someone Trained in Survival, with a first-aid kit."
        if not any(treatable(member) and not member.tended for member in hurt):
            return "First aid has done all it can: one try for each fresh harm, and none for radiation."
        return (
            None
            if _treatments(ledger)
            else "Only the patient has a kit and the training, and nobody can treat themself."
        )

    def begin(self, table: Table[Crew]) -> Next:
        return self.work(self.ledger(table), (Triage(),))

    def fits(self, table: Table[Crew], progress: Agenda[Task]) -> bool:
        return not isinstance(progress.tasks[0], Triage) or bool(_treatments(self.ledger(table)))
