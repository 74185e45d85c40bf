"""The `test` step: two dice plus a skill's level, against 8."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import SIDES, Faces
from lantern.i18n import N_, _, named
from lantern.machine.gambles import FAILURE, SUCCESS
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import ATTEMPT, Decision, Option, Question
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.checks import Check
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.names import name_of, shown
from lantern.rules.wanderer.sheets import MAGIC, TOP_LEVEL, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.rules.wanderer.throws import DICE, Throw, summed
from lantern.story.blocks import Outline
from lantern.story.expressions import Condition
from lantern.story.wording import alternatives

TARGET = 8
UNSKILLED = -2
WEAK, STRONG = 5, 9


class Modifier(Struct, frozen=True):
    name: str
    amount: int
    condition: Condition | None


class Attempt(Progress, frozen=True):
    who: str | None = None


class SkillCheck(Check, frozen=True, eq=False, kw_only=True):
    progress_type = Attempt
    untried = Attempt()

    tables: Tables
    skills: tuple[str, ...]
    characteristic: str | None
    modifiers: tuple[Modifier, ...]

    def outline(self) -> Outline:
        least, most = self._bonus_range()
        may_go_untried = self._needs_magic or self.who.named is not None
        reachable = {SUCCESS: DICE * SIDES + most >= TARGET, FAILURE: DICE + least < TARGET or may_go_untried}
        sure = {SUCCESS: DICE * SIDES + least >= TARGET and not self._needs_magic, FAILURE: DICE + most < TARGET}
        return replace(
            super().outline(),
            possible=tuple(outcome for outcome in reachable if reachable[outcome]),
            certain=tuple(outcome for outcome in sure if sure[outcome]),
            # Only those with Magic can be picked to try it, so the player cannot name just anyone.
            sets_actor=not self._needs_magic,
            moves_actor=self._needs_magic,
        )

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

    def can_be_tried(self, world: World[Crew], progress: Attempt) -> bool:
        return bool(self._throws(world))

    def concede(self, world: World[Crew]) -> None:
        world.emit(report(N_("Nobody here can attempt {skill}."), "bad", skill=self._label))

    def offer(self, world: World[Crew], progress: Attempt) -> Decision:
        options = tuple(
            Option(who, world.person(who).name, summed(it.modifiers), it.odds)
            for who, it in self._throws(world).items()
        )
        detail = _("{throw}, {target} or more", throw=self._label, target=TARGET)
        return Decision(ATTEMPT, options, _("Who tries?"), ("test",), detail=detail)

    def commit(self, world: World[Crew], progress: Attempt, option: str) -> tuple[str, Attempt]:
        return option, Attempt(option)

    def roll(self, world: World[Crew], progress: Attempt) -> Question:
        assert progress.who is not None
        return self._throws(world)[progress.who].roll(world.crew.sheet(progress.who))

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        assert progress.who is not None
        return Outcome(SUCCESS if self._throws(world)[progress.who].resolve(world, faces) else FAILURE)

    def fits(self, world: World[Crew], progress: Attempt) -> bool:
        return super().fits(world, progress) and progress.who in (None, *self._throws(world))

    def preview(self, world: World[Crew]) -> Preview:
        """It is shown as hopeless even when nobody is here."""
        return super().preview(world) or self.forecast(world, ())

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        best = max(self._throws(world).values(), key=lambda throw: throw.odds, default=None)
        return Preview(best.label, best.odds) if best else Preview(self._label, Fraction(0))

    @property
    def _label(self) -> str:
        return alternatives([name_of(skill) for skill in self.skills])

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
        modifiers = [(_("Unskilled"), UNSKILLED) if level is None else (name_of(skill), level)]
        if self.characteristic is not None and not WEAK < (score := sheet.score(self.characteristic)) < STRONG:
            modifiers.append((name_of(self.characteristic), 1 if score >= STRONG else -1))
        helping = [gear for word, gear in self.tables.gear.items() if gear.skill == skill and word in sheet.gear]
        modifiers += [(shown(gear.name), 1) for gear in helping[:1]]
        modifiers += [(named(each.name), each.amount) for each in self.modifiers if world.holds(each.condition)]
        return Throw("test", name_of(skill), TARGET, tuple(modifiers))
