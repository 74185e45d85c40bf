"""The work of a term: getting through it, rising, and learning."""

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.wording import chained, report
from lantern.rules.wanderer.events import RowRolled, TermBegan
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.names import name_of, shown
from lantern.rules.wanderer.sheets import MAGIC, MAGICAL_APTITUDE, SHORT_TERM_YEARS, TOP_RANK
from lantern.rules.wanderer.tables import DieTable, Gain
from lantern.rules.wanderer.throws import Throw
from lantern.story.source import rule_word

MAGICAL_EDUCATION = "magical_education"


class Term(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        sheet = life.sheet
        life.emit(TermBegan(sheet.terms + 1, sheet.age, life.tables.rank_name(life.service)))
        return life.tell("term", "achievement")


class Achievement(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return life.achievement(life.career).roll(life.sheet)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        if not life.achievement(life.career).resolve(life.world, faces):
            life.forget_sway()
            return life.tell("death", "death") if life.progress.iron_man else life.go("calamity")
        life.amend_service(terms=life.service.terms + 1)
        return life.go("promotion")


class Death(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        age = life.sheet.age + SHORT_TERM_YEARS
        life.emit(report(N_("{name} dies, aged {age}."), "bad", name=life.sheet.known_as, age=age))
        life.world.crew = life.world.crew.losing(life.progress.who)
        return DONE


class Calamity(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        return life.roll(1, "calamity", _("Calamity"))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        calamity = life.tables.calamities[faces[0] - 1]
        life.emit(RowRolled("calamity", _("Calamity"), faces[0], shown(calamity.name), setback=True))
        life.amend_service(calamity=rule_word(calamity.name))
        life.grant(calamity.gain, _("It leaves its mark"))
        return life.tell("calamity", "leaving")


class Promotion(LifeStage):
    def _throw(self, life: LifeContext) -> Throw:
        return life.throw("promotion", _("Promotion"), life.career.promotion)

    def arrive(self, life: LifeContext) -> Next:
        new_draftee = life.service.drafted and life.service.terms == 1
        return life.go("training") if new_draftee or life.progress.merit == TOP_RANK else life.progress

    def ask(self, life: LifeContext) -> Question:
        return self._throw(life).roll(life.sheet)

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        if not self._throw(life).resolve(life.world, faces):
            return life.go("training")
        merit = life.progress.merit + 1
        risen = merit > life.service.rank
        life.remember(merit=merit, promoted=True)
        if risen:
            life.amend_service(rank=merit)
        # An officer has first to earn the rank that was bought for them.
        source = (
            N_("You rise to {title}, rank {rank}.")
            if risen
            else N_("You are still {title}, but you are learning the work.")
        )
        life.emit(report(source, "good", title=life.tables.rank_name(life.service), rank=life.service.rank))
        if not any(old.career == life.service.career and old.rank >= merit for old in life.sheet.careers[:-1]):
            rank = life.career.ranks[merit - 1]
            life.grant(rank.gain, _("What every {title} knows", title=shown(rank.name)))
        return life.tell("promotion", "training") if risen else life.go("training")


def _training_tables(life: LifeContext) -> dict[str, tuple[str, DieTable]]:
    tables = {
        "career": (shown(life.career.name), life.career.training),
        "pastimes": (_("Pastimes"), life.tables.pastimes),
    }
    if life.sheet.boon == MAGICAL_APTITUDE:
        tables[MAGICAL_EDUCATION] = (_("Magical Education"), life.tables.magical_education)
    return tables


def _row_name(row: Gain) -> str:
    names = [name_of(word) for word, amount in row if amount >= 0]
    gained = chained(names) or _("Nothing")
    return _("{gain} at a cost", gain=gained) if len(names) < len(row) else gained


class TrainingChoice(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        hidden = _("Your aptitude has not been discovered yet.") if life.sheet.level(MAGIC) is None else None
        options = tuple(
            Option(word, name, ", ".join(map(_row_name, rows)), why=hidden if word == MAGICAL_EDUCATION else None)
            for word, (name, rows) in _training_tables(life).items()
        )
        dice = _("Two dice, for your promotion, on one table") if life.progress.promoted else _("One die on one table")
        return Decision("training", options, _("What do you work at?"), ("training",), detail=dice)

    def chose(self, life: LifeContext, option: str) -> Next:
        life.remember(chosen=option)
        return life.go("training_throw")

    def advise(self, life: LifeContext, decision: Decision) -> str:
        last = decision.options[-1]
        return last.id if last.id == MAGICAL_EDUCATION and last.enabled else super().advise(life, decision)


class TrainingThrow(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        name = _training_tables(life)[life.progress.chosen][0]
        return life.roll(1 + life.progress.promoted, "training", _("Training, {table}", table=name))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        name, rows = _training_tables(life)[life.progress.chosen]
        heading = _("Training, {table}", table=name)
        life.world.pay(sum(life.take_row("training", heading, rows, face) for face in faces))
        life.remember(chosen="", promoted=False)
        life.forget_sway()
        return life.go("ageing")
