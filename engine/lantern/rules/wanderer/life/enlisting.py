"""Getting into a career, by choice or by the draft."""

from fractions import Fraction

from lantern.dice import Faces
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.wanderer.boons import bar_to_career
from lantern.rules.wanderer.events import CareerBegan, RowRolled, named
from lantern.rules.wanderer.life.path import LifePath, Stage
from lantern.rules.wanderer.sheets import CAREERS, NONE, OFFICER, Service
from lantern.rules.wanderer.throws import Throw


def _enlistment(path: LifePath, word: str) -> Throw:
    career = path.tables.careers[word]
    return path.throw("enlistment", f"Enlistment as {career.name}", career.enlistment)


def _join(path: LifePath, word: str, drafted: bool) -> Next:
    sheet = path.sheet
    service = Service(word, rank=sheet.starting_rank(word, sheet.careers), drafted=drafted)
    path.amend(careers=(*sheet.careers, service))
    path.remember(chosen="", merit=1 if sheet.boon == OFFICER else service.rank)
    path.emit(CareerBegan(path.career.name, service.rank, path.tables.rank_name(service)))
    if not any(earlier.career == word for earlier in sheet.careers):
        path.grant(path.career.basics + path.career.ranks[0].gain, "The basics")
    return path.tell("draft" if drafted else "enlistment", "term")


class CareerChoice(Stage):
    def ask(self, path: LifePath) -> Question:
        options = tuple(self._option(path, word) for word in CAREERS)
        if not path.sheet.careers:
            return Decision(
                "career", options, "Which career do you try for?", ("enlistment",), detail="The odds are of getting in"
            )
        return Decision("career", (*options, Option(NONE, "None", "Muster out now")), "Do you try a second career?")

    def _option(self, path: LifePath, word: str) -> Option:
        career = path.tables.careers[word]
        if bar := bar_to_career(path.sheet, word, path.sheet.careers):
            return Option(word, career.name, career.description, why=bar)
        risk = path.peril(career)
        if path.sheet.boon == OFFICER:
            return Option(word, career.name, career.description, Fraction(1), risk)
        throw = _enlistment(path, word)
        detail = "; ".join(filter(None, (career.description, named(throw.modifiers))))
        return Option(word, career.name, detail, throw.odds, risk)

    def chose(self, path: LifePath, option: str) -> Next:
        if option == NONE:
            return path.go("mustering_out")
        if path.sheet.boon == OFFICER:
            return _join(path, option, drafted=False)
        path.remember(chosen=option)
        return path.go("enlistment")

    def advise(self, path: LifePath, decision: Decision) -> str:
        """The best chance of getting in and then lasting two terms."""
        hopes = {
            option.id: option.odds * path.achievement(path.tables.careers[option.id]).odds ** 2
            for option in decision.options
            if option.odds is not None
        }
        return max(hopes, key=hopes.__getitem__)


class Enlistment(Stage):
    def ask(self, path: LifePath) -> Question:
        return _enlistment(path, path.bookmark.chosen).roll(path.sheet)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        if _enlistment(path, path.bookmark.chosen).resolve(path.world, faces):
            return _join(path, path.bookmark.chosen, drafted=False)
        return path.go("draft")


class Draft(Stage):
    def ask(self, path: LifePath) -> Question:
        return Roll(1, "draft", "The draft", path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        word = CAREERS[faces[0] - 1]
        path.emit(RowRolled("draft", "The draft", faces[0], path.tables.careers[word].name))
        return _join(path, word, drafted=True)
