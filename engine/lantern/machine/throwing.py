"""The part that every step with an author's dice has: asking for each pool in turn."""

from collections.abc import Sequence
from typing import Any

from lantern.dice import Faces
from lantern.machine.procedure import BuiltInStep, Next, Progress
from lantern.machine.prompts import Roll
from lantern.machine.state import AnyFrame, InProcedure
from lantern.machine.views import PoolTerms
from lantern.machine.world import World
from lantern.story.rolls import DiceExpression, Handful


class Thrown(Progress, frozen=True):
    faces: tuple[Faces, ...] = ()
    """Of each pool so far."""
    sides: tuple[int, ...] = ()
    """Of their dice, which an edit may change."""


def terms_thrown(frame: AnyFrame) -> int:
    """How many pools of an author's dice have fallen there."""
    return len(frame.progress.faces) if isinstance(frame, InProcedure) and isinstance(frame.progress, Thrown) else 0


class DiceStep(BuiltInStep, frozen=True, eq=False):
    """Nothing else can happen between its prompts, so each may work its dice out afresh."""

    progress_type = Thrown

    def handfuls(self, world: World[Any], thrown: Sequence[Faces]) -> Sequence[Handful]:
        """All that it throws, given how the first have fallen."""
        raise NotImplementedError

    @property
    def expressions(self) -> Sequence[DiceExpression]:
        """All its dice, as the author wrote them."""
        raise NotImplementedError

    def question(self, world: World[Any], index: int) -> tuple[str, str]:
        """The `about` and the label of that pool's prompt."""
        raise NotImplementedError

    def pool_terms(self, world: World[Any], thrown: Sequence[Faces]) -> PoolTerms:
        """Of the next pool."""
        raise NotImplementedError

    def settle(self, world: World[Any], thrown: Sequence[Faces]) -> Next:
        raise NotImplementedError

    def begin(self, world: World[Any]) -> Next:
        return self._onward(world, ())

    def ask(self, world: World[Any], progress: Thrown) -> Roll:
        handful = self.handfuls(world, progress.faces)[len(progress.faces)]
        return Roll(handful.count, *self.question(world, len(progress.faces)), sides=handful.sides)

    def rolled(self, world: World[Any], progress: Thrown, faces: Faces) -> Next:
        return self._onward(world, (*progress.faces, faces))

    def at_lowest(self, world: World[Any]) -> Next:
        """Settles it with a 1 on every die."""
        next_ = self.begin(world)
        while isinstance(next_, Thrown):
            next_ = self.rolled(world, next_, (1,) * self.ask(world, next_).count)
        return next_

    def refit(self, world: World[Any], progress: Thrown) -> Next:
        """Dice that have fallen stand, as far as the edit has left them the same dice."""
        kept: tuple[Faces, ...] = ()
        for faces, sides in zip(progress.faces, progress.sides, strict=True):
            left = self.handfuls(world, kept)[len(kept) :]
            if not left or (len(faces), sides) != (left[0].count, left[0].sides):
                break
            kept += (faces,)
        return self._onward(world, kept)

    def _onward(self, world: World[Any], thrown: tuple[Faces, ...]) -> Next:
        while len(thrown) < len(handfuls := self.handfuls(world, thrown)):
            if handfuls[len(thrown)].count:
                return Thrown(thrown, tuple(handful.sides for handful in handfuls[: len(thrown)]))
            thrown += ((),)
        return self.settle(world, thrown)
