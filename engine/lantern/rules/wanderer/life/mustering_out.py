"""Leaving a career, and leaving them all."""

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.events import Message
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Question
from lantern.rules.kit.forms import Made
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.sheets import MAGIC, SECOND_CAREER, Service
from lantern.rules.wanderer.views import view


class LifeSummedUp(Made, frozen=True):
    def message(self) -> Message:
        return Message(f"{self.name}. {self.view.tagline}.")


class Leaving(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        life.forget_sway()
        source = N_("{career}: that career is over. You are {age}.")
        life.emit(report(source, career=life.called(life.career.name), age=life.sheet.age))
        another = life.sheet.boon == SECOND_CAREER and len(life.sheet.careers) == 1
        return life.go("career" if another else "mustering_out")


class MusteringOut(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.tell("mustering_out", "benefits")


class Benefits(LifeStage):
    def _owed(self, life: LifeContext) -> list[Service]:
        return [service for service in life.sheet.careers if service.terms][life.progress.careers_paid :]

    def arrive(self, life: LifeContext) -> Next:
        return life.progress if self._owed(life) else life.go("late_magic")

    def ask(self, life: LifeContext) -> Question:
        service = self._owed(life)[0]
        label = _(
            "Mustering out, a die for each full term as {career}",
            career=life.called(life.tables.careers[service.career].name),
        )
        return life.roll(service.terms, "benefits", label)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        career = life.tables.careers[self._owed(life)[0].career]
        name = _("Mustering out, {career}", career=life.called(career.name))
        life.take_rows("benefits", name, career.benefits, sorted(faces))
        return life.go("benefits", careers_paid=life.progress.careers_paid + 1)


class LateMagic(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        if not life.sheet.latent:
            return life.go("lived")
        life.grant(((MAGIC, 0),), _("You find your aptitude for yourself"))
        return life.tell("magic", "lived")


class Lived(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        sheet = life.sheet
        life.emit(LifeSummedUp(sheet.person.full_name, view(life.tables, sheet)))
        life.world.actor = life.progress.who
        life.forget_sway()
        return DONE
