"""The routine at the end of a game, and spending XP then or before the next."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, show
from lantern.machine.events import RuleEvent, Told
from lantern.machine.outline import Outline
from lantern.machine.procedure import Next
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.table import Table
from lantern.rules.outcomes import always_done
from lantern.rules.reading import fact_word
from lantern.rules.wanderstar.catalogue import BOONS
from lantern.rules.wanderstar.crew import TRAINING, Crew
from lantern.rules.wanderstar.odds import BOXCARS
from lantern.rules.wanderstar.sheets import Sheet
from lantern.rules.wanderstar.skills import EXPERT, next_rank, rank_title
from lantern.rules.wanderstar.tasks import Agenda, Context, Task, TaskProcedure, Tasks
from lantern.story.wording import titled

RANK_PRICE, BANE_PRICE, BOON_PRICE = 10, 10, 5


class XpGained(RuleEvent, frozen=True):
    name: str
    gained: int
    xp: int
    cause: str

    def told(self) -> Told:
        return Told(f"{self.name}, {self.cause}:  +{self.gained} XP ({self.xp} now).", lessons=("xp",))


class MarkRolled(RuleEvent, frozen=True):
    """It brings either a new `rank` or XP."""

    name: str
    skill: str
    faces: Faces
    rank: int | None
    gained: int
    xp: int

    def told(self) -> Told:
        start = f"{self.name}, {titled(self.skill)} mark:  {show(self.faces)}"
        if self.rank is None:
            return Told(f"{start}  +{self.gained} XP ({self.xp} now).")
        return Told(f"{start}  Boxcars! It rises to {rank_title(self.rank)}.", "good")


class XpSpent(RuleEvent, frozen=True):
    name: str
    spent: int
    left: int
    purchase: str

    def told(self) -> Told:
        return Told(f"{self.name} spends {self.spent} XP ({self.left} left).  {self.purchase}.", "good")


def _earn(context: Context, who: str, xp: int) -> Sheet:
    sheet = context.member(who).sheet
    sheet = replace(sheet, xp=sheet.xp + xp)
    context.amend(who, sheet=sheet)
    return sheet


class Award(Task, frozen=True):
    who: str
    cause: str

    def settle(self, context: Context, /) -> Tasks:
        sheet = _earn(context, self.who, 1)
        context.emit(XpGained(sheet.short_name, 1, sheet.xp, self.cause))
        return ()


class MarkRoll(Task, frozen=True):
    who: str
    skill: str

    def ask(self, context: Context, /) -> Question:
        return Roll(2, "mark", f"{titled(self.skill)} mark", context.member(self.who).name)

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        context.amend_crew(marks=tuple(mark for mark in context.crew.marks if mark != (self.who, self.skill)))
        rank = context.member(self.who).sheet.rank(self.skill)
        gained = 1 if sum(faces) != BOXCARS else 2 if rank == EXPERT else 0
        sheet = _earn(context, self.who, gained)
        if not gained:
            context.amend(self.who, sheet=sheet.with_rank(self.skill, next_rank(rank)))
        context.emit(
            MarkRolled(sheet.short_name, self.skill, faces, None if gained else next_rank(rank), gained, sheet.xp)
        )
        return ()


class _Purchase(Struct, frozen=True):
    label: str
    detail: str
    price: int
    sheet: Sheet
    """As it is afterwards, before paying."""


class Spending(Task, frozen=True):
    who: str

    def _purchases(self, context: Context) -> dict[str, _Purchase]:
        """Whatever the XP in hand can buy."""
        sheet, purchases = context.member(self.who).sheet, {}
        if sheet.xp >= RANK_PRICE:
            for skill in sorted(context.declared.skills, key=lambda skill: (-sheet.rank(skill), skill)):
                if (rank := sheet.rank(skill)) < EXPERT:
                    step = f"{rank_title(rank)} to {rank_title(next_rank(rank))}"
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

    def begin(self, table: Table[Crew]) -> Next:
        return self.work(table, (*self.earnings(table.crew), *map(Spending, table.living)))

    def earnings(self, crew: Crew) -> Tasks:
        return ()


class Finale(Downtime, frozen=True, eq=False):
    def earnings(self, crew: Crew) -> Tasks:
        return (
            *(Award(who, "for the adventure") for who in crew.living),
            *(MarkRoll(who, skill) for who, skill in crew.marks if who in crew.living),
            *(Award(who, f"for the Bane {bane}") for who in crew.living for bane in crew.member(who).invoked),
        )
