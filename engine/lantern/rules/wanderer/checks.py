"""The `test` step: two dice plus a skill's level, against 8."""

from fractions import Fraction

from msgspec import Struct

from lantern.dice import SIDES, Faces
from lantern.machine.procedure import Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.events import Unable, named
from lantern.rules.wanderer.sheets import MAGIC, TOP_LEVEL, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.rules.wanderer.throws import DICE, Throw
from lantern.story.blocks import Outline, Who
from lantern.story.expressions import Condition
from lantern.story.wording import alternatives, titled

TARGET = 8
UNSKILLED = -2
WEAK, STRONG = 5, 9


class Modifier(Struct, frozen=True):
    name: str
    amount: int
    condition: Condition | None


class Attempt(Progress, frozen=True):
    who: str | None = None


class SkillTest(Procedure, frozen=True, eq=False):
    progress_type = Attempt

    tables: Tables
    skills: tuple[str, ...]
    characteristic: str | None
    who: Who
    modifiers: tuple[Modifier, ...]

    def outline(self) -> Outline:
        least, most = self._bonus_range()
        reachable = {SUCCESS: DICE * SIDES + most >= TARGET, FAILURE: DICE + least < TARGET or self._needs_magic}
        sure = {SUCCESS: DICE * SIDES + least >= TARGET and not self._needs_magic, FAILURE: DICE + most < TARGET}
        return Outline(
            possible=tuple(outcome for outcome in reachable if reachable[outcome] or self._absence_gives(outcome)),
            certain=tuple(outcome for outcome in sure if sure[outcome]),
            passes=(SUCCESS,),
            who=self.who,
            if_absent=FAILURE,
            # Only those with Magic can be picked to try it, so the player cannot name just anyone.
            sets_actor=not self._needs_magic,
            moves_actor=self._needs_magic,
        )

    def _absence_gives(self, outcome: str) -> bool:
        return outcome == FAILURE and self.who.named is not None

    @property
    def _needs_magic(self) -> bool:
        return self.skills == (MAGIC,)

    def _bonus_range(self) -> tuple[int, int]:
        """The least and the most that any character could add to the dice."""
        swing = self.characteristic is not None
        least = UNSKILLED - swing
        most = TOP_LEVEL + swing + any(gear.skill in self.skills for gear in self.tables.gear.values())
        for modifier in self.modifiers:
            amounts = (modifier.amount, 0) if modifier.condition else (modifier.amount,)
            least, most = least + min(amounts), most + max(amounts)
        return least, most

    def begin(self, world: World[Crew]) -> Next:
        if self._throws(world):
            return Attempt()
        if world.present(self.who):
            world.emit(Unable(self._label))
        return Outcome(FAILURE)

    def ask(self, world: World[Crew], progress: Attempt) -> Question:
        throws = self._throws(world)
        if progress.who is not None:
            return throws[progress.who].roll(world.crew.sheet(progress.who))
        options = (
            Option(who, world.person(who).name, named(throw.modifiers), throw.odds) for who, throw in throws.items()
        )
        return Decision("attempt", tuple(options), "Who tries?", ("test",), detail=f"{self._label}, {TARGET} or more")

    def chose(self, world: World[Crew], progress: Attempt, option: str) -> Next:
        world.actor = option
        return Attempt(option)

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        assert progress.who is not None
        return Outcome(SUCCESS if self._throws(world)[progress.who].resolve(world, faces) else FAILURE)

    def fits(self, world: World[Crew], progress: Attempt) -> bool:
        throws = self._throws(world)
        return bool(throws) if progress.who is None else progress.who in throws

    def preview(self, world: World[Crew]) -> Preview:
        best = max(self._throws(world).values(), key=lambda throw: throw.odds, default=None)
        return Preview(best.label, best.odds) if best else Preview(self._label, Fraction(0))

    @property
    def _label(self) -> str:
        return alternatives([titled(skill) for skill in self.skills])

    def _throws(self, world: World[Crew]) -> dict[str, Throw]:
        """The best throw of everyone who can try. The first skill listed wins a tie."""
        throws = {}
        for who in world.present(self.who):
            sheet = world.crew.sheet(who)
            usable = [skill for skill in self.skills if skill != MAGIC or sheet.level(MAGIC) is not None]
            if usable:
                throws[who] = max((self._throw(world, sheet, skill) for skill in usable), key=lambda throw: throw.odds)
        return throws

    def _throw(self, world: World[Crew], sheet: Sheet, skill: str) -> Throw:
        level = sheet.level(skill)
        modifiers = [("Unskilled", UNSKILLED) if level is None else (titled(skill), level)]
        if self.characteristic is not None and not WEAK < (score := sheet.score(self.characteristic)) < STRONG:
            modifiers.append((titled(self.characteristic), 1 if score >= STRONG else -1))
        helping = [gear for word, gear in self.tables.gear.items() if gear.skill == skill and word in sheet.gear]
        modifiers += [(gear.name, 1) for gear in helping[:1]]
        modifiers += [(each.name, each.amount) for each in self.modifiers if world.holds(each.condition)]
        return Throw("test", titled(skill), TARGET, tuple(modifiers))
