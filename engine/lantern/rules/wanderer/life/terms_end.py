"""The end of a full term: the years tell, magic may come to light, and there is the question of staying on."""

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.events import MagicSought, named
from lantern.rules.wanderer.gains import awakened, is_latent
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import LOWEST, PHYSICAL, TERM_YEARS
from lantern.rules.wanderer.tables import Ageing
from lantern.rules.wanderer.throws import Throw
from lantern.story.wording import percent


def _ageing_throw(row: Ageing) -> Throw:
    return Throw("ageing", _("Ageing"), row.target)


def _row(life: LifeContext) -> Ageing:
    row = life.tables.ageing_at(life.sheet.age)
    assert row is not None
    return row


class AgeingThrow(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.progress if life.tables.ageing_at(life.sheet.age) else life.go("magic")

    def ask(self, life: LifeContext) -> Question:
        return _ageing_throw(_row(life)).roll(life.sheet)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        if _ageing_throw(_row(life)).resolve(life.world, faces):
            return life.go("magic")
        return life.tell("ageing", "decline")


class Decline(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        something_to_lose = any(life.sheet.score(name) > LOWEST for name in PHYSICAL)
        return life.progress if something_to_lose and life.tables.ageing_at(life.sheet.age) else life.go("magic")

    def ask(self, life: LifeContext) -> Question:
        return Decision("ageing", tuple(self._option(life, name) for name in PHYSICAL), _("What do the years take?"))

    def _option(self, life: LifeContext, name: str) -> Option:
        score = life.sheet.score(name)
        if score == LOWEST:
            return Option(name, name_of(name), why=_("It cannot fall below {lowest}.", lowest=LOWEST))
        after = max(LOWEST, score - _row(life).loss)
        return Option(name, name_of(name), _("From {before} to {after}", before=score, after=after))

    def chose(self, life: LifeContext, option: str) -> Next:
        life.grant(((option, -_row(life).loss),), _("The years"))
        return life.go("magic")

    def advise(self, life: LifeContext, decision: Decision) -> str:
        return max(PHYSICAL, key=life.sheet.score)


class Discovery(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        return life.progress if is_latent(life.sheet) else life.go("staying")

    def ask(self, life: LifeContext) -> Question:
        return life.roll(1, "magic", _("Magical aptitude, {most} or less", most=life.sheet.terms))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        found = faces[0] <= life.sheet.terms
        life.emit(MagicSought(faces[0], life.sheet.terms, found))
        if not found:
            return life.go("staying")
        life.sheet = awakened(life.sheet)
        return life.tell("magic", "staying")


def _reenlistment(life: LifeContext) -> Throw:
    return life.throw("reenlistment", _("Re-enlistment"), life.career.reenlistment)


class Staying(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        if life.sheet.terms < life.plan.terms:
            return life.progress
        life.emit(report(N_("Nobody stays on beyond term {term}."), term=life.plan.terms))
        return life.go("leaving")

    def ask(self, life: LifeContext) -> Question:
        age = life.sheet.age
        leave = Option("leave", _("Leave"), _("End this career at {age}", age=age))
        title = _("You are {age}. Another term?", age=age)
        return Decision("reenlistment", (self._stay(life), leave), title, ("reenlistment",))

    def _stay(self, life: LifeContext) -> Option:
        throw, age = _reenlistment(life), life.sheet.age + TERM_YEARS
        risk = life.peril(life.career)
        if row := life.tables.ageing_at(age):
            risk += ", " + _("ageing {percent}", percent=percent(1 - _ageing_throw(row).odds))
        terms = _("Serve until {age}, if they will have you", age=age)
        detail = "; ".join(filter(None, (terms, named(throw.modifiers))))
        return Option("stay", _("Stay on"), detail, throw.odds, risk)

    def chose(self, life: LifeContext, option: str) -> Next:
        return life.go("reenlistment" if option == "stay" else "leaving")

    def advise(self, life: LifeContext, decision: Decision) -> str:
        """Another term is worth anything but one's life."""
        return "leave" if life.progress.iron_man else super().advise(life, decision)


class Reenlistment(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return _reenlistment(life).roll(life.sheet)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        kept_on = _reenlistment(life).resolve(life.world, faces)
        return life.go("term") if kept_on else life.tell("dismissal", "leaving")
