"""What every stage of a life works with."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import show
from lantern.i18n import N_, _, translated
from lantern.machine.events import Message, Worded
from lantern.machine.procedure import Interlude, Next, Progress
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.stages import Stage
from lantern.rules.kit.wording import agreeing
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.effects import apply_gain, grant, is_setback, money_in
from lantern.rules.wanderer.names import name_of, shown
from lantern.rules.wanderer.sheets import Service, Sheet
from lantern.rules.wanderer.tables import Career, DieTable, Gain, Tables, TargetNumber
from lantern.rules.wanderer.throws import Throw
from lantern.story.blocks import Block
from lantern.story.expressions import Condition
from lantern.story.rolls import headed
from lantern.story.wording import percent, stopped

Moment = Literal[
    "youth",
    "enlistment",
    "draft",
    "term",
    "calamity",
    "death",
    "promotion",
    "ageing",
    "magic",
    "dismissal",
    "mustering_out",
]
MOMENTS: tuple[Moment, ...] = get_args(Moment)
USUAL_TERMS = 8


class LifeEvent(Struct, frozen=True, eq=False):
    """A piece of story, told at most once, at the first such moment that it fits."""

    id: str
    moment: str
    careers: tuple[str, ...]
    """Empty if any career will do."""
    condition: Condition | None
    block: Block


class Plan(Struct, frozen=True, eq=False):
    """What the author has settled about a life."""

    tables: Tables
    boons: tuple[str, ...]
    terms: int = USUAL_TERMS
    iron_man: bool = False
    events: tuple[LifeEvent, ...] = ()


class LifeProgress(Progress, frozen=True):
    who: str
    stage: str
    told: tuple[str, ...] = ()
    iron_man: bool = False
    chosen: str = ""
    """The career applied for, or the table picked for training."""
    merit: int = 0
    """The rank earned in this career, which for an officer trails the rank held."""
    promoted: bool = False
    """In this term."""
    careers_paid: int = 0


class LifeStage(Stage[Next]):
    def arrive(self, life: "LifeContext") -> Next:
        """It may pass straight on. Otherwise the stage asks its question."""
        return life.progress


class LifeContext:
    """A life in hand, between two prompts."""

    def __init__(self, stages: Mapping[str, LifeStage], plan: Plan, world: World[Crew], progress: LifeProgress) -> None:
        self.stages = stages
        self.plan = plan
        self.tables = plan.tables
        self.world = world
        self.emit = world.emit
        self.progress = progress

    @property
    def sheet(self) -> Sheet:
        return self.world.crew.sheet(self.progress.who)

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.world.crew = self.world.crew.amended(self.progress.who, sheet=sheet)

    @property
    def service(self) -> Service:
        return self.sheet.careers[-1]

    @property
    def career(self) -> Career:
        return self.tables.careers[self.service.career]

    @property
    def rank_name(self) -> str:
        return self.tables.rank_name(self.service, self.sheet.pronouns)

    def called(self, name: str) -> str:
        """A career's name or a rank's, as it is said of this character."""
        return agreeing(shown, name, self.sheet.pronouns)

    def amend(self, **changes: Any) -> None:
        self.sheet = replace(self.sheet, **changes)

    def amend_service(self, **changes: Any) -> None:
        self.amend(careers=(*self.sheet.careers[:-1], replace(self.service, **changes)))

    def remember(self, **changes: Any) -> None:
        self.progress = replace(self.progress, **changes)

    def forget_sway(self) -> None:
        self.world.crew = replace(self.world.crew, sway=())

    def go(self, stage: str, **remembered: Any) -> Next:
        self.remember(stage=stage, **remembered)
        return self.stages[stage].arrive(self)

    def tell(self, moment: Moment, then: str) -> Next:
        """Runs the first of the author's events that fits this moment, and goes on to the stage `then`."""
        self.world.actor = self.progress.who
        career = self.service.career if self.sheet.careers else None
        for event in self.plan.events:
            waiting = event.moment == moment and event.id not in self.progress.told
            if waiting and (not event.careers or career in event.careers) and self.world.holds(event.condition):
                self.remember(stage=then, told=(*self.progress.told, event.id))
                return Interlude(event.block, self.progress)
        return self.go(then)

    def roll(self, dice: int, about: str, label: str) -> Roll:
        return Roll(dice, about, label, self.sheet.known_as)

    def throw(self, about: str, label: str, needed: TargetNumber) -> Throw:
        sheet, sway = self.sheet, dict(self.world.crew.sway).get(about)
        helping = tuple((name_of(name), 1) for name, least in needed.helps if sheet.score(name) >= least)
        return Throw(about, label, needed.target, (*helping, (_("Your choices"), sway)) if sway else helping)

    def achievement(self, career: Career) -> Throw:
        return self.throw("achievement", _("Achievement"), career.achievement)

    def peril(self, career: Career) -> str:
        """What one term of the career risks, for a menu."""
        source = N_("Death {percent}") if self.progress.iron_man else N_("Calamity {percent}")
        return translated(source, percent=percent(1 - self.achievement(career).odds))

    def grant(self, gain: Gain, source: str) -> None:
        grant(self.world, self.tables, self.progress.who, gain, source)

    def say_row(self, lesson: str, table_name: str, face: int, result: str, setback: bool = False) -> None:
        line = headed(table_name, f"{show((face,))}  {stopped(result)}")
        self.emit(Worded(Message(line, "bad" if setback else "plain", (lesson,))))

    def take_rows(self, lesson: str, table_name: str, table: DieTable, faces: Sequence[int]) -> None:
        """The money on all of them is paid to the crew in one sum."""
        for face in faces:
            gain = table[face - 1]
            changes = apply_gain(self.world, self.tables, self.progress.who, gain)
            self.say_row(lesson, table_name, face, ", ".join(changes) or _("Nothing new"), is_setback(gain))
        self.world.pay(sum(money_in(table[face - 1]) for face in faces))
