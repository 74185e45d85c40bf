"""Leaving a career, and leaving them all."""

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Question, Roll
from lantern.rules.wanderer.events import CareerEnded, Summed
from lantern.rules.wanderer.gains import is_latent
from lantern.rules.wanderer.life.path import Path, Stage
from lantern.rules.wanderer.sheet import MAGIC, SECOND_CAREER
from lantern.rules.wanderer.views import skill_list, tagline


class Leaving(Stage):
    def arrive(self, path: Path) -> Next:
        path.forget_sway()
        path.emit(CareerEnded(path.career.name, path.sheet.age))
        another = path.sheet.boon == SECOND_CAREER and len(path.sheet.careers) == 1
        return path.go("career" if another else "mustering_out")


class MusteringOut(Stage):
    def arrive(self, path: Path) -> Next:
        return path.tell("mustering_out", "benefits")


class Benefits(Stage):
    """One handful of dice for the whole life: the first are the first career's."""

    def arrive(self, path: Path) -> Next:
        return path.mark if path.sheet.terms else path.go("late_magic")

    def ask(self, path: Path) -> Question:
        return Roll(path.sheet.terms, "benefits", "Mustering out, a die for each full term", path.sheet.person.name)

    def rolled(self, path: Path, faces: Faces) -> Next:
        careers = (path.tables.careers[served.career] for served in path.sheet.careers for _ in range(served.terms))
        money = sum(
            path.take_row("benefits", f"Mustering out, {career.name}", career.benefits, face)
            for career, face in zip(careers, faces, strict=True)
        )
        path.table.pay(money)
        return path.go("late_magic")


class LateMagic(Stage):
    def arrive(self, path: Path) -> Next:
        if not is_latent(path.sheet):
            return path.go("lived")
        path.grant(((MAGIC, 0),), "You find your aptitude for yourself")
        return path.tell("magic", "lived")


class Lived(Stage):
    def arrive(self, path: Path) -> Next:
        sheet = path.sheet
        path.emit(Summed(sheet.person.full_name, tagline(path.tables, sheet), skill_list(sheet)))
        path.table.actor = path.mark.who
        path.forget_sway()
        return DONE
