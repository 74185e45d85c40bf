"""Leaving a career, and leaving them all."""

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Question, Roll
from lantern.rules.wanderer.events import CareerEnded, LifeSummedUp
from lantern.rules.wanderer.gains import is_latent
from lantern.rules.wanderer.life.path import LifePath, Stage
from lantern.rules.wanderer.sheets import MAGIC, SECOND_CAREER, Service
from lantern.rules.wanderer.views import view


class Leaving(Stage):
    def arrive(self, path: LifePath) -> Next:
        path.forget_sway()
        path.emit(CareerEnded(path.career.name, path.sheet.age))
        another = path.sheet.boon == SECOND_CAREER and len(path.sheet.careers) == 1
        return path.go("career" if another else "mustering_out")


class MusteringOut(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.tell("mustering_out", "benefits")


class Benefits(Stage):
    def _owed(self, path: LifePath) -> list[Service]:
        return [service for service in path.sheet.careers if service.terms][path.bookmark.careers_paid :]

    def arrive(self, path: LifePath) -> Next:
        return path.bookmark if self._owed(path) else path.go("late_magic")

    def ask(self, path: LifePath) -> Question:
        service = self._owed(path)[0]
        label = f"Mustering out, a die for each full term as {path.tables.careers[service.career].name}"
        return Roll(service.terms, "benefits", label, path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        career = path.tables.careers[self._owed(path)[0].career]
        name = f"Mustering out, {career.name}"
        path.world.pay(sum(path.take_row("benefits", name, career.benefits, face) for face in sorted(faces)))
        path.remember(careers_paid=path.bookmark.careers_paid + 1)
        return self.arrive(path)


class LateMagic(Stage):
    def arrive(self, path: LifePath) -> Next:
        if not is_latent(path.sheet):
            return path.go("lived")
        path.grant(((MAGIC, 0),), "You find your aptitude for yourself")
        return path.tell("magic", "lived")


class Lived(Stage):
    def arrive(self, path: LifePath) -> Next:
        sheet = path.sheet
        path.emit(LifeSummedUp(sheet.person.full_name, view(path.tables, sheet)))
        path.world.actor = path.bookmark.who
        path.forget_sway()
        return DONE
