"""The work of a term: getting through it, rising, and learning."""

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.wanderer.events import Died, Promoted, RowRolled, TermBegan
from lantern.rules.wanderer.life.path import LifePath, Stage
from lantern.rules.wanderer.sheets import MAGIC, MAGICAL_APTITUDE, SHORT_TERM_YEARS, TOP_RANK
from lantern.rules.wanderer.tables import DieTable, Gain
from lantern.rules.wanderer.throws import Throw
from lantern.story.source import rule_word
from lantern.story.wording import titled

MAGICAL_EDUCATION = "magical_education"


class Term(Stage):
    def arrive(self, path: LifePath) -> Next:
        sheet = path.sheet
        path.emit(TermBegan(sheet.terms + 1, sheet.age, path.tables.rank_name(path.service)))
        return path.tell("term", "achievement")


class Achievement(Stage):
    def ask(self, path: LifePath) -> Question:
        return path.achievement(path.career).roll(path.sheet)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        if not path.achievement(path.career).resolve(path.world, faces):
            path.forget_sway()
            return path.tell("death", "death") if path.bookmark.iron_man else path.go("calamity")
        path.amend_service(terms=path.service.terms + 1)
        return path.go("promotion")


class Death(Stage):
    def arrive(self, path: LifePath) -> Next:
        path.emit(Died(path.bookmark.who, path.sheet.person.name, path.sheet.age + SHORT_TERM_YEARS))
        path.world.crew = path.world.crew.losing(path.bookmark.who)
        return DONE


class Calamity(Stage):
    def ask(self, path: LifePath) -> Question:
        return Roll(1, "calamity", "Calamity", path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        calamity = path.tables.calamities[faces[0] - 1]
        path.emit(RowRolled("calamity", "Calamity", faces[0], calamity.name, setback=True))
        path.amend_service(calamity=rule_word(calamity.name))
        path.grant(calamity.gain, "It leaves its mark")
        return path.tell("calamity", "leaving")


class Promotion(Stage):
    def _throw(self, path: LifePath) -> Throw:
        return path.throw("promotion", "Promotion", path.career.promotion)

    def arrive(self, path: LifePath) -> Next:
        new_draftee = path.service.drafted and path.service.terms == 1
        return path.go("training") if new_draftee or path.bookmark.merit == TOP_RANK else path.bookmark

    def ask(self, path: LifePath) -> Question:
        return self._throw(path).roll(path.sheet)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        if not self._throw(path).resolve(path.world, faces):
            return path.go("training")
        merit = path.bookmark.merit + 1
        risen = merit > path.service.rank
        path.remember(merit=merit, promoted=True)
        if risen:
            path.amend_service(rank=merit)
        path.emit(Promoted(path.service.rank, path.tables.rank_name(path.service), risen))
        if not any(old.career == path.service.career and old.rank >= merit for old in path.sheet.careers[:-1]):
            rank = path.career.ranks[merit - 1]
            path.grant(rank.gain, f"What every {rank.name} knows")
        return path.tell("promotion", "training") if risen else path.go("training")


def _training_tables(path: LifePath) -> dict[str, tuple[str, DieTable]]:
    tables = {
        "career": (path.career.name, path.career.training),
        "pastimes": ("Pastimes", path.tables.pastimes),
    }
    if path.sheet.boon == MAGICAL_APTITUDE:
        tables[MAGICAL_EDUCATION] = ("Magical Education", path.tables.magical_education)
    return tables


def _row_name(row: Gain) -> str:
    gained = " and ".join(titled(word) for word, amount in row if amount >= 0) or "Nothing"
    return f"{gained} at a cost" if any(amount < 0 for _, amount in row) else gained


class TrainingChoice(Stage):
    def ask(self, path: LifePath) -> Question:
        hidden = "Your aptitude has not been discovered yet." if path.sheet.level(MAGIC) is None else None
        options = tuple(
            Option(word, name, ", ".join(map(_row_name, rows)), why=hidden if word == MAGICAL_EDUCATION else None)
            for word, (name, rows) in _training_tables(path).items()
        )
        dice = "Two dice, for your promotion," if path.bookmark.promoted else "One die"
        return Decision("training", options, "What do you work at?", ("training",), detail=f"{dice} on one table")

    def chose(self, path: LifePath, option: str) -> Next:
        path.remember(chosen=option)
        return path.go("training_throw")

    def advise(self, path: LifePath, decision: Decision) -> str:
        last = decision.options[-1]
        return last.id if last.id == MAGICAL_EDUCATION and last.enabled else super().advise(path, decision)


class TrainingThrow(Stage):
    def ask(self, path: LifePath) -> Question:
        name, _ = _training_tables(path)[path.bookmark.chosen]
        return Roll(1 + path.bookmark.promoted, "training", f"Training, {name}", path.sheet.person.name)

    def rolled(self, path: LifePath, faces: Faces) -> Next:
        name, rows = _training_tables(path)[path.bookmark.chosen]
        path.world.pay(sum(path.take_row("training", f"Training, {name}", rows, face) for face in faces))
        path.remember(chosen="", promoted=False)
        path.forget_sway()
        return path.go("ageing")
