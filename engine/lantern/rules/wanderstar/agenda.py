"""Procedures that work through a list of tasks, each of which may put further tasks in its own place."""

from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Question
from lantern.machine.table import Table
from lantern.rules.wanderstar.attempts import Attempt, Offer, commit, roll_for, throw
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.crew import Crew, Member


class Ledger:
    """The game as a task reads and changes it."""

    def __init__(self, table: Table[Crew], codex: Codex) -> None:
        self.table = table
        self.codex = codex
        self.emit = table.emit

    @property
    def crew(self) -> Crew:
        return self.table.crew

    def member(self, who: str) -> Member:
        return self.table.crew.member(who)

    def amend(self, who: str, **changes: Any) -> None:
        self.table.crew = self.table.crew.amended(who, **changes)

    def amend_crew(self, **changes: Any) -> None:
        self.table.crew = replace(self.table.crew, **changes)


class Task(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="task"):
    """Each method that changes the game returns the tasks that take this one's place."""

    def settle(self, ledger: Any, /) -> "Tasks | None":
        """Does the task if it needs no answer. None means that it has something to `ask`."""
        return None

    def ask(self, ledger: Any, /) -> Question:
        raise NotImplementedError

    def chose(self, ledger: Any, option: str, /) -> "Tasks":
        raise NotImplementedError

    def rolled(self, ledger: Any, faces: Faces, /) -> "Tasks":
        raise NotImplementedError

    def advise(self, ledger: Any, decision: Decision, /) -> str:
        """Unless a task says otherwise, its best option is listed first."""
        return next(option.id for option in decision.options if option.enabled)


Tasks = tuple[Task, ...]
SomeTask = TypeVar("SomeTask", bound=Task)


class Trial(Task, frozen=True, kw_only=True):
    """A task that is a test: it offers Advantage, rolls, and hands the result to `after`."""

    attempt: Attempt | None = None

    about: ClassVar[str]
    """What its roll is for."""

    def offer(self, ledger: Any, /) -> Offer:
        raise NotImplementedError

    def after(self, ledger: Any, attempt: Attempt, natural: int, /) -> Tasks:
        raise NotImplementedError

    def ask(self, ledger: Any, /) -> Question:
        if self.attempt is not None:
            return roll_for(ledger.table, self.attempt, self.about)
        return replace(self.offer(ledger).decision, routine=bool(ledger.crew.battles))

    def chose(self, ledger: Any, option: str, /) -> Tasks:
        attempt = self.offer(ledger).attempts[option]
        commit(ledger.table, attempt)
        return (replace(self, attempt=attempt),)

    def rolled(self, ledger: Any, faces: Faces, /) -> Tasks:
        assert self.attempt is not None
        return self.after(ledger, self.attempt, throw(ledger.table, self.attempt, faces))

    def advise(self, ledger: Any, decision: Decision, /) -> str:
        return self.offer(ledger).best.option.id


class Agenda(Progress, Generic[SomeTask], frozen=True):
    tasks: tuple[SomeTask, ...]


class Errand(Procedure, frozen=True, eq=False):
    codex: Codex

    def ledger(self, table: Table[Crew]) -> Ledger:
        return Ledger(table, self.codex)

    def work(self, ledger: Ledger, tasks: Tasks) -> Next:
        """Settles tasks until one has a question, or none is left."""
        while tasks:
            following = tasks[0].settle(ledger)
            if following is None:
                return Agenda(tasks)
            tasks = following + tasks[1:]
        return DONE

    def ask(self, table: Table[Crew], progress: Agenda[Task]) -> Question:
        return progress.tasks[0].ask(self.ledger(table))

    def chose(self, table: Table[Crew], progress: Agenda[Task], option: str) -> Next:
        ledger = self.ledger(table)
        return self.work(ledger, progress.tasks[0].chose(ledger, option) + progress.tasks[1:])

    def rolled(self, table: Table[Crew], progress: Agenda[Task], faces: Faces) -> Next:
        ledger = self.ledger(table)
        return self.work(ledger, progress.tasks[0].rolled(ledger, faces) + progress.tasks[1:])

    def advise(self, table: Table[Crew], progress: Agenda[Task], decision: Decision) -> str:
        return progress.tasks[0].advise(self.ledger(table), decision)
