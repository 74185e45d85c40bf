"""XP: the story's awards, the tally at the end of a game, and spending it then or before the next."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, show
from lantern.i18n import N_, _, per_language, translated
from lantern.machine.events import Message, Worded
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, Task, Tasks
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.wording import event, report
from lantern.rules.wanderstar.catalogue import BOONS
from lantern.rules.wanderstar.crew import TRAINING, Crew
from lantern.rules.wanderstar.names import name_of, situations_of
from lantern.rules.wanderstar.odds import BOXCARS
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import EXPERT, next_rank, rank_name, skill_name
from lantern.rules.wanderstar.tasks import Context, TaskProcedure
from lantern.story.blocks import Outline, Who
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Expression
from lantern.story.rolls import headed
from lantern.story.wording import clauses, labelled, listed, signed, stopped

PRICES = {"skill": 10, "bane": 10, "boon": 5}
KEEP, ALL_KEEP = "done", "all_done"
_MOST_XP = 999_999
"""As much as an author's sheet can hold."""


def _earn(world: World[Crew], who: str, amount: int) -> Sheet:
    sheet = world.crew.member(who).sheet
    sheet = replace(sheet, xp=min(sheet.xp + amount, _MOST_XP))
    world.crew = world.crew.amended(who, sheet=sheet)
    return sheet


class GainXp(RuleEffect, frozen=True):
    amount: Expression
    who: Who

    changes = frozenset[str]()

    def apply(self, world: World[Crew]) -> None:
        gained = self.amount.evaluate(world)
        for who in world.present(self.who) if gained > 0 else ():
            sheet, source = _earn(world, who, gained), N_("{name} gains {gained} XP ({xp} now).")
            world.emit(report(source, "good", "xp", name=sheet.known_as, gained=gained, xp=sheet.xp))


class Award(Task, frozen=True, tag="Award"):
    """A point of XP, which `Finale` pays once every mark is rolled. It is for a mark, a Bane or else the adventure."""

    who: str
    skill: str = ""
    faces: Faces = ()
    bane: Tag | None = None
    midway: bool = False


def _mark_name(skill: str) -> str:
    return _("{skill} mark", skill=skill_name(skill))


def _mark_thrown(skill: str, faces: Faces) -> str:
    return f"{_mark_name(skill)} {show(faces)}"


@event
def _xp_gained(name: str, awards: tuple[Award, ...], total: int) -> Message:
    banes = [name_of(it.bane) for it in awards if it.bane]
    marks = [_("{skill} (rolled {n})", skill=skill_name(it.skill), n=sum(it.faces)) for it in awards if it.skill]
    story = N_("{n} for the story so far") if any(it.midway for it in awards) else N_("{n} for the adventure")
    causes = [translated(story, n=len(awards) - len(banes) - len(marks))]
    if banes:
        causes.append(_("{n} for living with {banes}", n=len(banes), banes=listed(banes)))
    if marks:
        causes.append(
            _("{n} for learning from failure in {skills}", n=len(marks), skills=listed([*dict.fromkeys(marks)]))
        )
    gain = _("{name} +{gained} XP ({xp} now)", name=name, gained=len(awards), xp=total)
    return Message(headed(gain, stopped(clauses(causes))), lessons=("xp",))


class Purchase(Struct, frozen=True):
    """`subject` is a skill, a Boon to gain or a Bane to lose, on `sheet` as it is beforehand."""

    kind: Literal["skill", "boon", "bane"]
    subject: str | Tag
    sheet: Sheet

    def words(self) -> tuple[str, str]:
        """A label and a detail."""
        subject = self.subject
        if isinstance(subject, str):
            rank = self.sheet.rank(subject)
            before, after = (f"{rank_name(each)} {signed(each)}" for each in (rank, next_rank(rank)))
            return skill_name(subject), _("{rank} to {next}", rank=before, next=after)
        if self.kind == "bane":
            return name_of(subject), _("Be rid of this Bane")
        return name_of(subject), _("A Boon that helps with {situations}", situations=situations_of(subject))

    def made(self) -> Sheet:
        subject, sheet = self.subject, replace(self.sheet, xp=self.sheet.xp - PRICES[self.kind])
        if isinstance(subject, str):
            return sheet.with_rank(subject, next_rank(sheet.rank(subject)))
        if self.kind == "bane":
            return replace(sheet, banes=tuple(other for other in sheet.banes if other != subject))
        return replace(sheet, boons=(*sheet.boons, subject))

    def option(self, id_: str) -> Option:
        label, detail = self.words()
        return Option(id_, label, ", ".join((detail, _("{xp} XP", xp=PRICES[self.kind]))), spends=True)

    def make(self, context: Context, who: str) -> None:
        sheet, price = self.made(), PRICES[self.kind]
        context.amend(who, sheet=sheet)
        spent = _("{name} spends {price} XP ({left} left).", name=sheet.known_as, price=price, left=sheet.xp)
        context.emit(Worded(Message(f"{spent}  {stopped(labelled(*self.words()))}", "good")))


class MarkRoll(Task, frozen=True, tag="MarkRoll"):
    who: str
    skill: str

    def ask(self, context: Context, /) -> Question:
        return Roll(2, "mark", _mark_name(self.skill), context.name(self.who))

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        context.amend_crew(marks=tuple(mark for mark in context.crew.marks if mark != (self.who, self.skill)))
        sheet = context.member(self.who).sheet
        rank = sheet.rank(self.skill)
        gained = 1 if sum(faces) != BOXCARS else 2 if rank == EXPERT else 0
        if not gained:
            context.amend(self.who, sheet=sheet.with_rank(self.skill, next_rank(rank)))
            result = _("Boxcars! It rises to {rank}.", rank=rank_name(next_rank(rank)))
            context.emit(
                Worded(Message(headed(f"{sheet.known_as}, {_mark_thrown(self.skill, faces)}", result), "good"))
            )
        return (Award(self.who, self.skill, faces),) * gained


@lru_cache(maxsize=1 << 10)
def _purchases(sheet: Sheet, skills: tuple[str, ...]) -> Mapping[str, Purchase]:
    """Whatever the XP in hand can buy."""
    ranked = sorted(skills, key=lambda skill: (-sheet.rank(skill), skill))
    covered = {word for boon in sheet.boons for word in boon.applies}
    boons = [boon for boon in BOONS if not covered.issuperset(boon.applies)]
    purchases = {f"skill:{it}": Purchase("skill", it, sheet) for it in ranked if sheet.rank(it) < EXPERT}
    purchases |= {f"bane:{fact_word(it.name)}": Purchase("bane", it, sheet) for it in sheet.banes}
    purchases |= {f"boon:{fact_word(it.name)}": Purchase("boon", it, sheet) for it in boons}
    return {id_: purchase for id_, purchase in purchases.items() if PRICES[purchase.kind] <= sheet.xp}


def purchases_for(context: Context, who: str) -> Mapping[str, Purchase]:
    return _purchases(context.member(who).sheet, tuple(context.declared.skills))


@per_language
def _menu(sheet: Sheet, skills: tuple[str, ...]) -> Decision:
    saving = _("Save it. A better skill, or one Bane fewer, costs {xp}", xp=PRICES["skill"])
    options = [Option(KEEP, _("Keep the XP"), saving)]
    options += [purchase.option(id_) for id_, purchase in _purchases(sheet, skills).items()]
    title = _("{name} has {xp} XP to spend.", name=sheet.known_as, xp=sheet.xp)
    return Decision("advance", tuple(options), title, ("xp",), detail=_("What it buys is for the next adventure"))


class Spending(Task, frozen=True, tag="Spending"):
    who: str

    def settle(self, context: Context, /) -> Tasks | None:
        return None if purchases_for(context, self.who) else ()

    def ask(self, context: Context, /) -> Question:
        return _menu(context.member(self.who).sheet, tuple(context.declared.skills))

    def chose(self, context: Context, option: str, /) -> Tasks:
        if option == KEEP:
            return ()
        purchases_for(context, self.who)[option].make(context, self.who)
        return (self,)


class Downtime(TaskProcedure, frozen=True, eq=False):
    progress_type: ClassVar[Any] = Agenda[Award | MarkRoll | Spending]

    def outline(self) -> Outline:
        return always_done(TRAINING)

    def begin(self, world: World[Crew]) -> Next:
        return self.work(world, tuple(map(Spending, world.living)))

    def ask(self, world: World[Crew], progress: Agenda[Task]) -> Question:
        """While others are still to be asked, one option answers for them all."""
        question, context = super().ask(world, progress), self.context(world)
        if not isinstance(question, Decision) or question.options[0].id != KEEP:
            return question
        if not any(task.settle(context) is None for task in progress.tasks[1:]):
            return question
        keep, *buys = question.options
        everyone = Option(ALL_KEEP, _("Everyone keeps their XP"), _("Nobody else is asked"))
        return replace(question, options=(keep, everyone, *buys))

    def chose(self, world: World[Crew], progress: Agenda[Task], option: str) -> Next:
        if option != ALL_KEEP:
            return super().chose(world, progress, option)
        for task in progress.tasks:
            task.chose(self.context(world), KEEP)
        return self.work(world, ())


def tally(world: World[Crew], *, midway: bool = False) -> Tasks:
    """What the living have earned since the last one."""
    marks = [MarkRoll(who, skill) for who, skill in world.crew.marks if who in world.living]
    banes = [
        Award(member.id, bane=bane)
        for member in map(world.crew.member, world.living)
        for name in member.invoked
        for bane in member.sheet.banes + member.overcome
        if bane.name == name
    ]
    return (*marks, *banes, *(Award(who, midway=midway) for who in world.living))


class Finale(Downtime, frozen=True, eq=False):
    def begin(self, world: World[Crew]) -> Next:
        return self.work(world, (*tally(world), *map(Spending, world.living)))

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        """Awards wait behind the rolls, the latest first, so that each Wanderer's can be told in one line."""
        if rolls := [task for task in tasks if isinstance(task, MarkRoll)]:
            return Agenda((*rolls, *[task for task in tasks if not isinstance(task, MarkRoll)]))
        awards = [task for task in reversed(tasks) if isinstance(task, Award)]
        for who in world.living if awards else ():
            if earned := tuple(award for award in awards if award.who == who):
                sheet = _earn(world, who, len(earned))
                world.emit(_xp_gained(sheet.known_as, earned, sheet.xp))
        return super().work(world, tuple(task for task in tasks if not isinstance(task, Award)))
