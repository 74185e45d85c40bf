"""The routine at the end of a game, and spending XP then or before the next."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, show
from lantern.machine.events import Message, RuleEvent
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, Task, Tasks
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word
from lantern.rules.wanderstar.catalogue import BOONS
from lantern.rules.wanderstar.crew import TRAINING, Crew
from lantern.rules.wanderstar.odds import BOXCARS
from lantern.rules.wanderstar.sheets import Sheet
from lantern.rules.wanderstar.skills import EXPERT, next_rank, rank_name
from lantern.rules.wanderstar.tasks import Context, TaskProcedure
from lantern.story.blocks import Outline
from lantern.story.wording import titled

RANK_PRICE, BANE_PRICE, BOON_PRICE = 10, 10, 5


class XpGained(RuleEvent, frozen=True):
    name: str
    causes: tuple[str, ...]
    """One for each point."""
    xp: int

    def message(self) -> Message:
        causes = ", ".join(cause + f" (+{xp})" * (xp > 1) for cause, xp in Counter(self.causes).items())
        return Message(f"{self.name} +{len(self.causes)} XP ({self.xp} now):  {causes}.", lessons=("xp",))


class RankRose(RuleEvent, frozen=True):
    name: str
    mark: str
    rank: int

    def message(self) -> Message:
        return Message(f"{self.name}, {self.mark}:  Boxcars! It rises to {rank_name(self.rank)}.", "good")


class XpSpent(RuleEvent, frozen=True):
    name: str
    spent: int
    left: int
    purchase: str

    def message(self) -> Message:
        return Message(f"{self.name} spends {self.spent} XP ({self.left} left).  {self.purchase}.", "good")


def _earn(context: Context, who: str, xp: int) -> Sheet:
    sheet = context.member(who).sheet
    sheet = replace(sheet, xp=sheet.xp + xp)
    context.amend(who, sheet=sheet)
    return sheet


class Award(Task, frozen=True, tag="Award"):
    """A point of XP, which `Finale` pays once every mark is rolled."""

    who: str
    cause: str


class MarkRoll(Task, frozen=True, tag="MarkRoll"):
    who: str
    skill: str

    def ask(self, context: Context, /) -> Question:
        return Roll(2, "mark", f"{titled(self.skill)} mark", context.member(self.who).name)

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        context.amend_crew(marks=tuple(mark for mark in context.crew.marks if mark != (self.who, self.skill)))
        sheet, mark = context.member(self.who).sheet, f"{titled(self.skill)} mark {show(faces)}"
        rank = sheet.rank(self.skill)
        gained = 1 if sum(faces) != BOXCARS else 2 if rank == EXPERT else 0
        if not gained:
            context.amend(self.who, sheet=sheet.with_rank(self.skill, next_rank(rank)))
            context.emit(RankRose(sheet.short_name, mark, next_rank(rank)))
        return (Award(self.who, mark),) * gained


class _Purchase(Struct, frozen=True):
    label: str
    detail: str
    price: int
    sheet: Sheet
    """As it is afterwards, before paying."""


class Spending(Task, frozen=True, tag="Spending"):
    who: str

    def _purchases(self, context: Context) -> dict[str, _Purchase]:
        """Whatever the XP in hand can buy."""
        sheet, purchases = context.member(self.who).sheet, {}
        if sheet.xp >= RANK_PRICE:
            for skill in sorted(context.declared.skills, key=lambda skill: (-sheet.rank(skill), skill)):
                if (rank := sheet.rank(skill)) < EXPERT:
                    step = f"{rank_name(rank)} to {rank_name(next_rank(rank))}"
                    raised = sheet.with_rank(skill, next_rank(rank))
                    purchases[f"skill:{skill}"] = _Purchase(titled(skill), step, RANK_PRICE, raised)
        if sheet.xp >= BANE_PRICE:
            for bane in sheet.banes:
                freed = replace(sheet, banes=tuple(other for other in sheet.banes if other != bane))
                purchases[f"bane:{fact_word(bane.name)}"] = _Purchase(bane.name, "Lose this Bane", BANE_PRICE, freed)
        if sheet.xp >= BOON_PRICE:
            covered = {word for boon in sheet.boons for word in boon.applies}
            for boon in BOONS:
                if not covered.issuperset(boon.applies):
                    blessed = replace(sheet, boons=(*sheet.boons, boon))
                    detail = f"New Boon ({boon.where()})"
                    purchases[f"boon:{fact_word(boon.name)}"] = _Purchase(boon.name, detail, BOON_PRICE, blessed)
        return purchases

    def settle(self, context: Context, /) -> Tasks | None:
        return None if self._purchases(context) else ()

    def ask(self, context: Context, /) -> Question:
        sheet = context.member(self.who).sheet
        options = [Option("done", "Keep the XP", f"A skill rank, or losing a Bane, costs {RANK_PRICE}")]
        for id_, purchase in self._purchases(context).items():
            options.append(Option(id_, purchase.label, f"{purchase.detail}, {purchase.price} XP"))
        return Decision("advance", tuple(options), f"{sheet.short_name} has {sheet.xp} XP to spend.", ("xp",))

    def chose(self, context: Context, option: str, /) -> Tasks:
        if option == "done":
            return ()
        purchase = self._purchases(context)[option]
        context.amend(self.who, sheet=purchase.sheet)
        sheet = _earn(context, self.who, -purchase.price)
        context.emit(XpSpent(sheet.short_name, purchase.price, sheet.xp, f"{purchase.label}: {purchase.detail}"))
        return (self,)


class Downtime(TaskProcedure, frozen=True, eq=False):
    progress_type = Agenda[Award | MarkRoll | Spending]

    def outline(self) -> Outline:
        return always_done(TRAINING)

    def begin(self, world: World[Crew]) -> Next:
        return self.work(world, (*self.earnings(world.crew), *map(Spending, world.living)))

    def earnings(self, crew: Crew) -> Tasks:
        return ()


class Finale(Downtime, frozen=True, eq=False):
    def earnings(self, crew: Crew) -> Tasks:
        return (
            *(MarkRoll(who, skill) for who, skill in crew.marks if who in crew.living),
            *(Award(who, f"Bane {bane}") for who in crew.living for bane in crew.member(who).invoked),
            *(Award(who, "the adventure") for who in crew.living),
        )

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        """Awards wait behind the rolls, the latest first, so that each Wanderer's can be told in one line."""
        if any(isinstance(task, MarkRoll) for task in tasks):
            return Agenda(tuple(sorted(tasks, key=lambda task: not isinstance(task, MarkRoll))))
        awards = [task for task in reversed(tasks) if isinstance(task, Award)]
        for who in world.living:
            if causes := tuple(award.cause for award in awards if award.who == who):
                sheet = _earn(self.context(world), who, len(causes))
                world.emit(XpGained(sheet.short_name, causes, sheet.xp))
        return super().work(world, tuple(task for task in tasks if not isinstance(task, Award)))
