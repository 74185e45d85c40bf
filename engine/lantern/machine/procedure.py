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
    from lantern.machine.world import World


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
    """A small machine with named outcomes. It changes the game only by setting `world.crew` and `world.actor`,
    by `world.pay` and `world.take`, and by emitting events. `ask`, `advise`, `preview` and `board` change nothing.
    """

    outcomes: Mapping[str, Block]

    progress_type: ClassVar[Any]
    """The struct, or union of tagged structs, that its saved progress is read back as."""

    def outline(self) -> Outline:
        raise NotImplementedError

    def begin(self, world: "World[Any]") -> Next:
        raise NotImplementedError

    def ask(self, world: "World[Any]", progress: Any) -> Question:
        """A decision must have an enabled option. If it has only one, the machine takes it."""
        raise NotImplementedError

    def chose(self, world: "World[Any]", progress: Any, option: str) -> Next:
        raise NotImplementedError

    def rolled(self, world: "World[Any]", progress: Any, faces: Faces) -> Next:
        raise NotImplementedError

    def typed(self, world: "World[Any]", progress: Any, text: str) -> Next:
        raise NotImplementedError

    def resume(self, world: "World[Any]", progress: Any) -> Next:
        """An interlude has finished without leaving."""
        raise NotImplementedError

    def abandon(self, world: "World[Any]", progress: Any) -> None:
        """An exit, or the loss of the whole crew, has cut it short."""

    def fits(self, world: "World[Any]", progress: Any) -> bool:
        """Whether progress that was saved before the author edited the adventure can still be played."""
        return True

    def advise(self, world: "World[Any]", progress: Any, decision: Decision) -> str:
        """The option that a careful player takes. Following the advice must bring the procedure to an end."""
        return max((option for option in decision.options if option.enabled), key=lambda option: option.odds or 0).id

    def preview(self, world: "World[Any]") -> Preview | None:
        return None

    def board(self, world: "World[Any]", progress: Any) -> Board | None:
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

    def why_not(self, world: "World[Any]") -> str | None:
        """Why it cannot be done now, or None if it can."""
        raise NotImplementedError


class RuleEffect(Effect, frozen=True):
    """An effect that a rule system adds. It asks nothing, and nobody is lost by it."""

    changes: ClassVar[frozenset[str]]
    """The topics of the facts that it can change."""

    def apply(self, world: "World[Any]") -> None:
        raise NotImplementedError
