"""Procedures that are too long for one class, and so hand each question to the stage that they have reached."""

from typing import Any, Generic, TypeVar

from lantern.dice import Faces
from lantern.machine.procedure import Next, Procedure
from lantern.machine.prompts import Decision, Question
from lantern.machine.world import World

Result = TypeVar("Result")


class Stage(Generic[Result]):
    """One question, and what comes of its answer. `context` is the game as its procedure presents it."""

    __slots__ = ()

    def ask(self, context: Any, /) -> Question:
        raise NotImplementedError

    def chose(self, context: Any, option: str, /) -> Result:
        raise NotImplementedError

    def rolled(self, context: Any, faces: Faces, /) -> Result:
        raise NotImplementedError

    def typed(self, context: Any, text: str, /) -> Result:
        raise NotImplementedError

    def advise(self, context: Any, decision: Decision, /) -> str:
        """Unless a stage says otherwise, its best option is listed first."""
        return next(option.id for option in decision.options if option.enabled)


class StagedProcedure(Procedure, frozen=True, eq=False):
    def reached(self, world: World[Any], progress: Any) -> tuple[Stage[Any], Any]:
        """The stage in hand, and its context."""
        raise NotImplementedError

    def advance(self, world: World[Any], progress: Any, result: Any) -> Next:
        """What follows from a stage's result. Unless a procedure says otherwise, the stage itself has said."""
        following: Next = result
        return following

    def ask(self, world: World[Any], progress: Any) -> Question:
        stage, context = self.reached(world, progress)
        return stage.ask(context)

    def chose(self, world: World[Any], progress: Any, option: str) -> Next:
        stage, context = self.reached(world, progress)
        return self.advance(world, progress, stage.chose(context, option))

    def rolled(self, world: World[Any], progress: Any, faces: Faces) -> Next:
        stage, context = self.reached(world, progress)
        return self.advance(world, progress, stage.rolled(context, faces))

    def typed(self, world: World[Any], progress: Any, text: str) -> Next:
        stage, context = self.reached(world, progress)
        return self.advance(world, progress, stage.typed(context, text))

    def advise(self, world: World[Any], progress: Any, decision: Decision) -> str:
        stage, context = self.reached(world, progress)
        return stage.advise(context, decision)
