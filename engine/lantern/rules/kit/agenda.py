"""Procedures that work through a list of tasks, each of which may put further tasks in its own place."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from lantern.machine.procedure import DONE, Next, Progress
from lantern.machine.world import World
from lantern.rules.kit.stages import Stage, StagedProcedure


class Task(Struct, Stage["Tasks"], frozen=True, omit_defaults=True, tag_field="task"):
    """A stage that is saved, under its `tag`. Its result is the tasks that take its place."""

    def settle(self, context: Any, /) -> "Tasks | None":
        """Does the task if it needs no answer. None means that it has something to `ask`."""
        return None


Tasks = tuple[Task, ...]
TaskT = TypeVar("TaskT", bound=Task)


class Agenda(Progress, Generic[TaskT], frozen=True):
    tasks: tuple[TaskT, ...]


class AgendaProcedure(StagedProcedure, frozen=True, eq=False):
    def context(self, world: World[Any]) -> Any:
        return world

    def work(self, world: World[Any], tasks: Tasks) -> Next:
        """Settles tasks until one has a question, or none is left."""
        context = self.context(world)
        while tasks:
            following = tasks[0].settle(context)
            if following is None:
                return Agenda(tasks)
            tasks = following + tasks[1:]
        return DONE

    def reached(self, world: World[Any], progress: Agenda[Task]) -> tuple[Task, Any]:
        return progress.tasks[0], self.context(world)

    def advance(self, world: World[Any], progress: Agenda[Task], result: Tasks) -> Next:
        return self.work(world, result + progress.tasks[1:])
