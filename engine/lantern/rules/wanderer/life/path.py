"""What every stage of a life works with."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import Interlude, Next, Progress
from lantern.machine.prompts import Decision, Question
from lantern.machine.world import World
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.events import RowRolled
from lantern.rules.wanderer.gains import apply_gain, grant, is_setback, money_in
from lantern.rules.wanderer.sheets import Service, Sheet
from lantern.rules.wanderer.tables import Career, Gain, Hurdle, Tables
from lantern.rules.wanderer.throws import Throw, career_throw
from lantern.story.blocks import Block
from lantern.story.expressions import Condition
from lantern.story.wording import percent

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


class Bookmark(Progress, frozen=True):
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


class Stage:
    """One step of the life path. `arrive` may pass straight on; otherwise the stage asks its question."""

    def arrive(self, path: "LifePath") -> Next:
        return path.bookmark

    def ask(self, path: "LifePath") -> Question:
        raise NotImplementedError

    def chose(self, path: "LifePath", option: str) -> Next:
        raise NotImplementedError

    def rolled(self, path: "LifePath", faces: Faces) -> Next:
        raise NotImplementedError

    def typed(self, path: "LifePath", text: str) -> Next:
        raise NotImplementedError

    def advise(self, path: "LifePath", decision: Decision) -> str:
        return next(option.id for option in decision.options if option.enabled)


class LifePath:
    """A life in hand, between two prompts."""

    def __init__(self, stages: Mapping[str, Stage], plan: Plan, world: World[Crew], bookmark: Bookmark) -> None:
        self.stages = stages
        self.plan = plan
        self.tables = plan.tables
        self.world = world
        self.emit = world.emit
        self.bookmark = bookmark

    @property
    def stage(self) -> Stage:
        return self.stages[self.bookmark.stage]

    @property
    def sheet(self) -> Sheet:
        return self.world.crew.sheet(self.bookmark.who)

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.world.crew = self.world.crew.amended(self.bookmark.who, sheet=sheet)

    @property
    def service(self) -> Service:
        return self.sheet.careers[-1]

    @property
    def career(self) -> Career:
        return self.tables.careers[self.service.career]

    def amend(self, **changes: Any) -> None:
        self.sheet = replace(self.sheet, **changes)

    def amend_service(self, **changes: Any) -> None:
        self.amend(careers=(*self.sheet.careers[:-1], replace(self.service, **changes)))

    def remember(self, **changes: Any) -> None:
        self.bookmark = replace(self.bookmark, **changes)

    def forget_sway(self) -> None:
        self.world.crew = replace(self.world.crew, sway=())

    def go(self, stage: str) -> Next:
        self.remember(stage=stage)
        return self.stage.arrive(self)

    def tell(self, moment: Moment, then: str) -> Next:
        """Runs the first of the author's events that fits this moment, and goes on to the stage `then`."""
        self.world.actor = self.bookmark.who
        career = self.service.career if self.sheet.careers else None
        for event in self.plan.events:
            waiting = event.moment == moment and event.id not in self.bookmark.told
            if waiting and (not event.careers or career in event.careers) and self.world.holds(event.condition):
                self.remember(stage=then, told=(*self.bookmark.told, event.id))
                return Interlude(event.block, self.bookmark)
        return self.go(then)

    def throw(self, about: str, label: str, hurdle: Hurdle) -> Throw:
        return career_throw(about, label, hurdle, self.sheet, dict(self.world.crew.sway).get(about, 0))

    def achievement(self, career: Career) -> Throw:
        return self.throw("achievement", "Achievement", career.achievement)

    def peril(self, career: Career) -> str:
        """What one term of the career risks, for a menu."""
        return f"{'Death' if self.bookmark.iron_man else 'Calamity'} {percent(1 - self.achievement(career).odds)}"

    def grant(self, gain: Gain, source: str) -> None:
        grant(self.world, self.tables, self.bookmark.who, gain, source)

    def take_row(self, about: str, table_name: str, rows: tuple[Gain, ...], face: int) -> int:
        """Returns the money on that row, which has yet to be paid to the crew."""
        gain = rows[face - 1]
        changes = apply_gain(self.world, self.tables, self.bookmark.who, gain)
        self.emit(RowRolled(about, table_name, face, ", ".join(changes) or "Nothing new", is_setback(gain)))
        return money_in(gain)
