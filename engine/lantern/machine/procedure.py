"""Procedures: steps that ask for decisions, rolls and text, written as small state machines."""

from typing import Any, ClassVar, cast, final

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.prompts import Decision, Question
from lantern.machine.views import Board, Preview
from lantern.machine.world import World
from lantern.story.blocks import Block, ProcedureStep


class Progress(Struct, frozen=True, gc=False):
    """How far a procedure has got. It is saved, so it holds only ids, numbers, tuples and other such structs."""


@final
class Outcome(Struct, frozen=True, gc=False):
    """The procedure is over. The block of that name in `Procedure.outcomes` runs, if there is one."""

    name: str


@final
class Interlude(Struct, frozen=True):
    """Run a story block, then `resume`. An exit in the block ends the procedure instead."""

    block: Block
    progress: Progress


Next = Progress | Outcome | Interlude
"""What a procedure does next. Plain progress means that it has something to `ask`."""

DONE = Outcome("done")
FINISHED = Outcome("")
"""Ends a procedure that has no outcomes."""


class Procedure(ProcedureStep, frozen=True, eq=False):
    """A small machine with named outcomes. `ask`, `advise`, `preview` and `board` change nothing.

    One of the rules' changes only `world.crew` and `world.actor`, and calls only `pay`, `take`, `narrate` and `emit`.
    """

    progress_type: ClassVar[Any] = Progress
    """The struct, or union of tagged structs, that its saved progress is read back as."""

    def begin(self, world: World[Any]) -> Next:
        raise NotImplementedError

    def ask(self, world: World[Any], progress: Any) -> Question:
        """A decision must have an enabled option. If it has only one, the machine takes it."""
        raise NotImplementedError

    def chose(self, world: World[Any], progress: Any, option: str) -> Next:
        raise NotImplementedError

    def rolled(self, world: World[Any], progress: Any, faces: Faces) -> Next:
        raise NotImplementedError

    def typed(self, world: World[Any], progress: Any, text: str) -> Next:
        raise NotImplementedError

    def resume(self, world: World[Any], progress: Any) -> Next:
        """An interlude has finished without leaving."""
        raise NotImplementedError

    def abandon(self, world: World[Any], progress: Any) -> None:
        """An exit, or the loss of the whole crew, has cut it short."""

    def fits(self, world: World[Any], progress: Any) -> bool:
        """Whether progress that was saved before the author edited the adventure can still be played."""
        return True

    def refit(self, world: World[Any], progress: Any) -> Next:
        """What it does next with such progress. The edit may have left it nothing to ask."""
        return cast(Progress, progress)

    def advise(self, world: World[Any], progress: Any, decision: Decision) -> str | None:
        """The option that a careful player takes. Following the advice must bring the procedure to an end."""
        return max((option for option in decision.options if option.enabled), key=lambda option: option.odds or 0).id

    def preview(self, world: World[Any]) -> Preview | None:
        return None

    def threat(self, world: World[Any]) -> str:
        """What coming to it would mean, such as `a fight`, for the stakes of a roll that could lead here."""
        return ""

    def board(self, world: World[Any], progress: Any) -> Board | None:
        return None


class BuiltInStep(Procedure, frozen=True, eq=False):
    """One of `lantern.steps`. It may change the story's own state, so the prover has a rule for each."""

    repeatable: ClassVar[bool] = False
    """Playing it twice gains or costs nothing, so an edit may move it back into a saved game's way."""

    def advise(self, world: World[Any], progress: Any, decision: Decision) -> None:
        """Its decisions are the story's, and no answer is more careful than another."""


class Aside(Procedure, frozen=True, eq=False):
    """Something that the crew can do at any story menu. Nobody is lost by it, and the actor stays the same."""

    label: ClassVar[str]
    """Marked with `N_`."""
    key: ClassVar[str]
    """The letter that does it in the terminal."""
    advised: ClassVar[bool] = True
    """A careful player does it whenever they can."""

    @property
    def word(self) -> str:
        """What a player types to do it, in lower case."""
        raise NotImplementedError

    def why_not(self, world: World[Any]) -> str | None:
        """Why it cannot be done now, or None if it can."""
        raise NotImplementedError
