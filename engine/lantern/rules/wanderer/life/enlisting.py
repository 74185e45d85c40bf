"""Getting into a career, by choice or by the draft."""

from fractions import Fraction

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.boons import bar_to_career
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.names import shown
from lantern.rules.wanderer.sheets import CAREERS, NONE, OFFICER, Service
from lantern.rules.wanderer.throws import Throw, summed
from lantern.story.wording import clauses


def _enlistment(life: LifeContext, word: str) -> Throw:
    career = life.tables.careers[word]
    return life.throw("enlistment", _("Enlistment as {career}", career=life.called(career.name)), career.enlistment)


def _join(life: LifeContext, word: str, drafted: bool) -> Next:
    sheet = life.sheet
    service = Service(word, rank=sheet.starting_rank(word), drafted=drafted)
    life.amend(careers=(*sheet.careers, service))
    life.remember(chosen="", merit=1 if sheet.boon == OFFICER else service.rank)
    words = {"career": life.called(life.career.name), "title": life.rank_name, "rank": service.rank}
    life.emit(report(N_("{career}: you begin as {title}, rank {rank}."), **words))
    if not any(earlier.career == word for earlier in sheet.careers):
        life.grant(life.career.basics + life.career.ranks[0].gain, _("The basics"))
    return life.tell("draft" if drafted else "enlistment", "term")


class CareerChoice(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        options = tuple(self._option(life, word) for word in CAREERS)
        if not life.sheet.careers:
            return Decision(
                "career",
                options,
                _("Which career do you try for?"),
                ("enlistment",),
                detail=_("The odds are of getting in"),
            )
        return Decision(
            "career", (*options, Option(NONE, _("None"), _("Muster out now"))), _("Do you try a second career?")
        )

    def _option(self, life: LifeContext, word: str) -> Option:
        career = life.tables.careers[word]
        if bar := bar_to_career(life.sheet, word):
            return Option(word, life.called(career.name), shown(career.description), why=bar.why)
        risk = life.peril(career)
        if life.sheet.boon == OFFICER:
            return Option(word, life.called(career.name), shown(career.description), Fraction(1), risk)
        throw = _enlistment(life, word)
        detail = clauses((shown(career.description), summed(throw.modifiers)))
        return Option(word, life.called(career.name), detail, throw.odds, risk)

    def chose(self, life: LifeContext, option: str) -> Next:
        if option == NONE:
            return life.go("mustering_out")
        if life.sheet.boon == OFFICER:
            return _join(life, option, drafted=False)
        return life.go("enlistment", chosen=option)

    def advise(self, life: LifeContext, decision: Decision) -> str:
        """The best chance of getting in and then lasting two terms."""
        hopes = {
            option.id: option.odds * life.achievement(life.tables.careers[option.id]).odds ** 2
            for option in decision.options
            if option.odds is not None
        }
        return max(hopes, key=hopes.__getitem__)


class Enlistment(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return _enlistment(life, life.progress.chosen).roll(life.sheet)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        if _enlistment(life, life.progress.chosen).resolve(life.world, faces):
            return _join(life, life.progress.chosen, drafted=False)
        return life.go("draft")


class Draft(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return life.roll(1, "draft", _("The draft"))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        word = CAREERS[faces[0] - 1]
        life.say_row("draft", _("The draft"), faces[0], life.called(life.tables.careers[word].name))
        return _join(life, word, drafted=True)
