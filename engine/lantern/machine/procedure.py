"""Procedures and effects: the parts of a block that belong to a rule system."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.outline import Outline
from lantern.machine.prompts import Decision, Question
from lantern.machine.views import Board, Preview
from lantern.story.blocks import Block, Effect, Step

if TYPE_CHECKING:
    from lantern.machine.table import Table


class Progress(Struct, frozen=True, gc=False):
    """How far a procedure has got. It is saved, so it holds only ids, numbers, tuples and other such structs."""


class Outcome(Struct, frozen=True, gc=False):
    """The procedure is over. The block of that name in `Procedure.outcomes` runs, if there is one."""

    name: str


class Interlude(Struct, frozen=True):
    """Run a story block, then `resume`. An exit in the block ends the procedure instead."""

    block: Block
    progress: Progress


Next = Progress | Outcome | Interlude
"""What a procedure does next. Plain progress means that it has something to `ask`."""

DONE = Outcome("done")


class Procedure(Step, frozen=True, eq=False):
    """A small machine with named outcomes. It changes the game only by setting `table.crew` and `table.actor`,
    by `table.pay` and `table.take`, and by emitting events. `ask`, `advise`, `preview` and `board` change nothing.
    """

    outcomes: Mapping[str, Block]

    progress_type: ClassVar[Any]
    """The struct, or union of tagged structs, that its saved progress is read back as."""

    def outline(self) -> Outline:
        raise NotImplementedError

    def begin(self, table: "Table[Any]") -> Next:
        raise NotImplementedError

    def ask(self, table: "Table[Any]", progress: Any) -> Question:
        """A decision must have an enabled option. If it has only one, the machine takes it."""
        raise NotImplementedError

    def chose(self, table: "Table[Any]", progress: Any, option: str) -> Next:
        raise NotImplementedError

    def rolled(self, table: "Table[Any]", progress: Any, faces: Faces) -> Next:
        raise NotImplementedError

    def typed(self, table: "Table[Any]", progress: Any, text: str) -> Next:
        raise NotImplementedError

    def resume(self, table: "Table[Any]", progress: Any) -> Next:
        """An interlude has finished without leaving."""
        raise NotImplementedError

    def abandon(self, table: "Table[Any]", progress: Any) -> None:
        """An exit, or the loss of the whole crew, has cut it short."""

    def fits(self, table: "Table[Any]", progress: Any) -> bool:
        """Whether progress that was saved before the author edited the adventure can still be played."""
        return True

    def advise(self, table: "Table[Any]", progress: Any, decision: Decision) -> str:
        """The option that a careful player takes. Following the advice must bring the procedure to an end."""
        return max((option for option in decision.options if option.enabled), key=lambda option: option.odds or 0).id

    def preview(self, table: "Table[Any]") -> Preview | None:
        return None

    def board(self, table: "Table[Any]", progress: Any) -> Board | None:
        return None

    def blocks(self) -> Iterable[Block]:
        outline = self.outline()
        yield from self.outcomes.values()
        yield from (action.block for action in outline.actions)
        yield from (interruption.block for interruption in outline.interruptions)


class Aside(Procedure, frozen=True, eq=False):
    """Something that the crew can do at any story menu. Nobody is lost by it, and the actor stays the same."""

    label: ClassVar[str]
    key: ClassVar[str]
    """The letter that does it in the terminal."""

    def why_not(self, table: "Table[Any]") -> str | None:
        """Why it cannot be done now, or None if it can."""
        raise NotImplementedError


class RuleEffect(Effect, frozen=True):
    """An effect that a rule system adds. It asks nothing, and nobody is lost by it."""

    changes: ClassVar[frozenset[str]]
    """The topics of the facts that it can change."""

    def apply(self, table: "Table[Any]") -> None:
        raise NotImplementedError
