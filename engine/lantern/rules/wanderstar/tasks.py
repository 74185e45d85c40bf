"""Procedures that work through a list of tasks, each of which may put further tasks in its own place."""

from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Question
from lantern.machine.world import World
from lantern.rules.wanderstar.attempts import Attempt, Offer
from lantern.rules.wanderstar.crew import Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.rolling import commit, roll_for, throw


class Context:
    """The game as a task reads and changes it. In a fight it is a `Field`."""

    def __init__(self, world: World[Crew], declared: Declarations) -> None:
        self.world = world
        self.declared = declared
        self.emit = world.emit

    @property
    def crew(self) -> Crew:
        return self.world.crew

    def member(self, who: str) -> Member:
        return self.world.crew.member(who)

    def amend(self, who: str, **changes: Any) -> None:
        self.world.crew = self.world.crew.amended(who, **changes)

    def amend_crew(self, **changes: Any) -> None:
        self.world.crew = replace(self.world.crew, **changes)


class Task(Struct, frozen=True, omit_defaults=True, tag_field="task"):
    """Each method that changes the game returns the tasks that take this one's place.

    Saves know a task by its `tag`.
    """

    def settle(self, context: Any, /) -> "Tasks | None":
        """Does the task if it needs no answer. None means that it has something to `ask`."""
        return None

    def ask(self, context: Any, /) -> Question:
        raise NotImplementedError

    def chose(self, context: Any, option: str, /) -> "Tasks":
        raise NotImplementedError

    def rolled(self, context: Any, faces: Faces, /) -> "Tasks":
        raise NotImplementedError

    def advise(self, context: Any, decision: Decision, /) -> str:
        """Unless a task says otherwise, its best option is listed first."""
        return next(option.id for option in decision.options if option.enabled)


Tasks = tuple[Task, ...]
SomeTask = TypeVar("SomeTask", bound=Task)


class TestTask(Task, frozen=True, kw_only=True):
    """A task that is a test: it offers Advantage, rolls, and hands the result to `after`."""

    attempt: Attempt | None = None

    about: ClassVar[str]
    """What its roll is for."""

    def offer(self, context: Any, /) -> Offer:
        raise NotImplementedError

    def after(self, context: Any, attempt: Attempt, natural: int, /) -> Tasks:
        raise NotImplementedError

    def ask(self, context: Any, /) -> Question:
        if self.attempt is not None:
            return roll_for(context.world, self.attempt, self.about)
        return replace(self.offer(context).decision, routine=bool(context.crew.battles))

    def chose(self, context: Any, option: str, /) -> Tasks:
        attempt = self.offer(context).attempts[option]
        commit(context.world, attempt)
        return (replace(self, attempt=attempt),)

    def rolled(self, context: Any, faces: Faces, /) -> Tasks:
        assert self.attempt is not None
        return self.after(context, self.attempt, throw(context.world, self.attempt, faces))

    def advise(self, context: Any, decision: Decision, /) -> str:
        return self.offer(context).best.option.id


class Agenda(Progress, Generic[SomeTask], frozen=True):
    tasks: tuple[SomeTask, ...]


class TaskProcedure(Procedure, frozen=True, eq=False):
    """Its progress is an `Agenda`."""

    declared: Declarations

    def context(self, world: World[Crew]) -> Context:
        return Context(world, self.declared)

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        """Settles tasks until one has a question, or none is left."""
        context = self.context(world)
        while tasks:
            following = tasks[0].settle(context)
            if following is None:
                return Agenda(tasks)
            tasks = following + tasks[1:]
        return DONE

    def ask(self, world: World[Crew], progress: Agenda[Task]) -> Question:
        return progress.tasks[0].ask(self.context(world))

    def chose(self, world: World[Crew], progress: Agenda[Task], option: str) -> Next:
        return self.work(world, progress.tasks[0].chose(self.context(world), option) + progress.tasks[1:])

    def rolled(self, world: World[Crew], progress: Agenda[Task], faces: Faces) -> Next:
        return self.work(world, progress.tasks[0].rolled(self.context(world), faces) + progress.tasks[1:])

    def advise(self, world: World[Crew], progress: Agenda[Task], decision: Decision) -> str:
        return progress.tasks[0].advise(self.context(world), decision)
