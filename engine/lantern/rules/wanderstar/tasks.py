"""What Wanderstar's tasks work with, and the task that is a test."""

from typing import Any, ClassVar

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.events import Tone
from lantern.machine.prompts import Decision, Question
from lantern.machine.world import World
from lantern.rules.kit.agenda import AgendaProcedure, Task, Tasks
from lantern.rules.wanderstar.attempts import Attempt, Offer, against_target
from lantern.rules.wanderstar.crew import Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.odds import succeeds
from lantern.rules.wanderstar.rolling import commit, roll_for, throw
from lantern.rules.wanderstar.skills import skill_name


class Context:
    """The game as a task reads and changes it. In a fight it is a `Battlefield`."""

    def __init__(self, world: World[Crew], declared: Declarations) -> None:
        self.world = world
        self.declared = declared
        self.emit = world.emit

    @property
    def crew(self) -> Crew:
        return self.world.crew

    def member(self, who: str) -> Member:
        return self.world.crew.member(who)

    def name(self, who: str) -> str:
        return self.member(who).name

    def tell(self, source: str, tone: Tone = "plain", /, *lessons: str, **arguments: object) -> None:
        self.emit(sentence(source, tone, *lessons, **arguments))

    def amend(self, who: str, **changes: Any) -> None:
        self.world.crew = self.world.crew.amended(who, **changes)

    def amend_crew(self, **changes: Any) -> None:
        self.world.crew = replace(self.world.crew, **changes)


class TestTask(Task, frozen=True, kw_only=True):
    """A task that is a test: it offers Advantage, rolls, and hands the result to `after`."""

    attempt: Attempt | None = None

    about: ClassVar[str]
    """What its roll is for."""
    lesson: ClassVar[str] = "test"

    def offer(self, context: Any, /) -> Offer:
        raise NotImplementedError

    def title(self, context: Any, /) -> str:
        raise NotImplementedError

    def after(self, context: Any, passed: bool, /) -> Tasks:
        raise NotImplementedError

    def ask(self, context: Any, /) -> Question:
        if self.attempt is not None:
            return roll_for(context.world, self.attempt, self.about)
        offered = self.offer(context)
        detail = against_target(skill_name(offered.plain.attempt.skill))
        return replace(offered.decision(self.title(context), detail, self.lesson), routine=bool(context.crew.battles))

    def chose(self, context: Any, option: str, /) -> Tasks:
        attempt = self.offer(context).attempts[option]
        commit(context.world, attempt)
        return (replace(self, attempt=attempt),)

    def rolled(self, context: Any, faces: Faces, /) -> Tasks:
        assert self.attempt is not None
        return self.after(context, succeeds(throw(context.world, self.attempt, faces), self.attempt.bonus))

    def advise(self, context: Any, decision: Decision, /) -> str:
        return self.offer(context).best.id


class TaskProcedure(AgendaProcedure, frozen=True, eq=False):
    declared: Declarations

    def context(self, world: World[Crew]) -> Context:
        return Context(world, self.declared)
