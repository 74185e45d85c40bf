"""The end of a full term: the years tell, magic may come to light, and there is the question of staying on."""

from lantern.dice import Faces
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.wanderer.events import MagicSought, TimeServed, named
from lantern.rules.wanderer.gains import awakened, is_latent
from lantern.rules.wanderer.life.path import LifePath, Stage
from lantern.rules.wanderer.sheets import LOWEST, PHYSICAL, TERM_YEARS
from lantern.rules.wanderer.tables import Ageing
from lantern.rules.wanderer.throws import Throw
from lantern.story.wording import percent, titled


def _ageing_throw(row: Ageing) -> Throw:
    return Throw("ageing", "Ageing", row.target)


def _row(path: LifePath) -> Ageing:
    row = path.tables.ageing_at(path.sheet.age)
    assert row is not None
    return row


class AgeingThrow(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.bookmark if path.tables.ageing_at(path.sheet.age) else path.go("magic")

    def ask(self, path: LifePath) -> Question:
        return _ageing_throw(_row(path)).roll(path.sheet)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        if _ageing_throw(_row(path)).resolve(path.world, faces):
            return path.go("magic")
        return path.tell("ageing", "decline")


class Decline(Stage):
    def arrive(self, path: LifePath) -> Next:
        something_to_lose = any(path.sheet.score(name) > LOWEST for name in PHYSICAL)
        return path.bookmark if something_to_lose and path.tables.ageing_at(path.sheet.age) else path.go("magic")

    def ask(self, path: LifePath) -> Question:
        return Decision("ageing", tuple(self._option(path, name) for name in PHYSICAL), "What do the years take?")

    def _option(self, path: LifePath, name: str) -> Option:
        score = path.sheet.score(name)
        if score == LOWEST:
            return Option(name, titled(name), why=f"It cannot fall below {LOWEST}.")
        return Option(name, titled(name), f"From {score} to {max(LOWEST, score - _row(path).loss)}")

    def chose(self, path: LifePath, option: str) -> Next:
        path.grant(((option, -_row(path).loss),), "The years")
        return path.go("magic")

    def advise(self, path: LifePath, decision: Decision) -> str:
        return max(PHYSICAL, key=path.sheet.score)


class Discovery(Stage):
    def arrive(self, path: LifePath) -> Next:
        return path.bookmark if is_latent(path.sheet) else path.go("staying")

    def ask(self, path: LifePath) -> Question:
        return Roll(1, "magic", f"Magical aptitude, {path.sheet.terms} or less", path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        found = faces[0] <= path.sheet.terms
        path.emit(MagicSought(faces[0], path.sheet.terms, found))
        if not found:
            return path.go("staying")
        path.sheet = awakened(path.sheet)
        return path.tell("magic", "staying")


def _reenlistment(path: LifePath) -> Throw:
    return path.throw("reenlistment", "Re-enlistment", path.career.reenlistment)


class Staying(Stage):
    def arrive(self, path: LifePath) -> Next:
        if path.sheet.terms < path.plan.terms:
            return path.bookmark
        path.emit(TimeServed(path.plan.terms))
        return path.go("leaving")

    def ask(self, path: LifePath) -> Question:
        age = path.sheet.age
        leave = Option("leave", "Leave", f"End this career at {age}")
        return Decision("reenlistment", (self._stay(path), leave), f"You are {age}. Another term?", ("reenlistment",))

    def _stay(self, path: LifePath) -> Option:
        throw, age = _reenlistment(path), path.sheet.age + TERM_YEARS
        risk = path.peril(path.career)
        if row := path.tables.ageing_at(age):
            risk += f", ageing {percent(1 - _ageing_throw(row).odds)}"
        detail = "; ".join(filter(None, (f"Serve until {age}, if they will have you", named(throw.modifiers))))
        return Option("stay", "Stay on", detail, throw.odds, risk)

    def chose(self, path: LifePath, option: str) -> Next:
        return path.go("reenlistment" if option == "stay" else "leaving")

    def advise(self, path: LifePath, decision: Decision) -> str:
        """Another term is worth anything but one's life."""
        return "leave" if path.bookmark.iron_man else super().advise(path, decision)


class Reenlistment(Stage):
    def ask(self, path: LifePath) -> Question:
        return _reenlistment(path).roll(path.sheet)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        kept_on = _reenlistment(path).resolve(path.world, faces)
        return path.go("term") if kept_on else path.tell("dismissal", "leaving")
