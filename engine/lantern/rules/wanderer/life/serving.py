"""A term: getting through it, rising, learning, ageing, finding magic, and the question of staying on."""

from lantern.dice import Faces, show
from lantern.i18n import N_, _
from lantern.machine.events import Message, Worded
from lantern.machine.procedure import DONE, Next
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.wording import chained, report
from lantern.rules.wanderer.life.context import LifeContext, LifeStage
from lantern.rules.wanderer.names import name_of, shown
from lantern.rules.wanderer.sheets import (
    LOWEST,
    MAGIC,
    MAGICAL_APTITUDE,
    PHYSICAL,
    SHORT_TERM_YEARS,
    TERM_YEARS,
    TOP_RANK,
)
from lantern.rules.wanderer.tables import Ageing, DieTable, Gain
from lantern.rules.wanderer.throws import Throw, summed
from lantern.story.source import rule_word
from lantern.story.wording import clauses, percent

MAGICAL_EDUCATION = "magical_education"


class Term(LifeStage):
    def arrive(self, life: LifeContext) -> Next:
        words = {"term": life.sheet.terms + 1, "title": life.rank_name, "age": life.sheet.age}
        life.emit(report(N_("Term {term}: {title}, aged {age}."), "plain", "terms", **words))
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
        life.say_row("calamity", _("Calamity"), faces[0], shown(calamity.name), setback=True)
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
        life.emit(report(source, "good", title=life.rank_name, rank=life.service.rank))
        if not any(old.career == life.service.career and old.rank >= merit for old in life.sheet.careers[:-1]):
            rank = life.career.ranks[merit - 1]
            life.grant(rank.gain, _("What every {title} knows", title=life.called(rank.name)))
        return life.tell("promotion", "training") if risen else life.go("training")


def _training_tables(life: LifeContext) -> dict[str, tuple[str, DieTable]]:
    tables = {
        "career": (life.called(life.career.name), life.career.training),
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
        return life.go("training_throw", chosen=option)

    def advise(self, life: LifeContext, decision: Decision) -> str:
        last = decision.options[-1]
        return last.id if last.id == MAGICAL_EDUCATION and last.enabled else super().advise(life, decision)


class TrainingThrow(LifeStage):
    def ask(self, life: LifeContext) -> Question:
        name = _training_tables(life)[life.progress.chosen][0]
        return life.roll(1 + life.progress.promoted, "training", _("Training, {table}", table=name))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        name, rows = _training_tables(life)[life.progress.chosen]
        life.take_rows("training", _("Training, {table}", table=name), rows, faces)
        life.forget_sway()
        return life.go("ageing", chosen="", promoted=False)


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
        return life.progress if life.sheet.latent else life.go("staying")

    def ask(self, life: LifeContext) -> Question:
        return life.roll(1, "magic", _("Magical aptitude, {most} or less", most=life.sheet.terms))

    def rolled(self, life: LifeContext, faces: Faces) -> Next:
        found = faces[0] <= life.sheet.terms
        roll = _("Magical aptitude:  {die}  needing {most} or less.", die=show(faces), most=life.sheet.terms)
        verdict = _("Discovered: you have Magic 0.") if found else _("Nobody has noticed yet.")
        life.emit(Worded(Message(f"{roll}  {verdict}", "good" if found else "plain", ("magic",))))
        if not found:
            return life.go("staying")
        life.sheet = life.sheet.awakened()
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
        detail = clauses((terms, summed(throw.modifiers)))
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
