"""The part that every step with an author's dice has: asking for each pool in turn."""

from collections.abc import Sequence
from typing import Any

from lantern.dice import Faces
from lantern.machine.procedure import BuiltInStep, Next, Progress
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.story.rolls import Handful


class Thrown(Progress, frozen=True):
    faces: tuple[Faces, ...] = ()
    """Of each pool so far."""


class DiceStep(BuiltInStep, frozen=True, eq=False):
    """Nothing else can happen between its prompts, so each may work its dice out afresh."""

    progress_type = Thrown

    def handfuls(self, world: World[Any], thrown: Sequence[Faces]) -> Sequence[Handful]:
        """All that it throws, given how the first have fallen."""
        raise NotImplementedError

    def question(self, world: World[Any], index: int) -> tuple[str, str]:
        """The `about` and the label of that pool's prompt."""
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

    def refit(self, world: World[Any], progress: Thrown) -> Next:
        """Dice that have fallen stand, as far as the edit has left them the same dice."""
        kept: tuple[Faces, ...] = ()
        for faces in progress.faces:
            left = self.handfuls(world, kept)[len(kept) :]
            if not left or len(faces) != left[0].count or max(faces, default=0) > left[0].sides:
                break
            kept += (faces,)
        return self._onward(world, kept)

    def _onward(self, world: World[Any], thrown: tuple[Faces, ...]) -> Next:
        while left := self.handfuls(world, thrown)[len(thrown) :]:
            if left[0].count:
                return Thrown(thrown)
            thrown += ((),)
        return self.settle(world, thrown)
