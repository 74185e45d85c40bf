"""Copies of a waiting game that play ahead, unseen. The cost of one does not grow with the menu or the variables."""

from collections import ChainMap
from typing import Any

from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import FINISHED, BuiltInStep, Procedure
from lantern.machine.state import InProcedure
from lantern.machine.throwing import DiceStep
from lantern.machine.views import Preview
from lantern.story.blocks import Block, Choice, Menu
from lantern.story.text import Template, Text
from lantern.story.values import Value


class Fork(Game):
    """It stops at a menu, and short of going back to a fight, where others would act."""

    def __init__(self, game: Game, open_at: dict[str, Choice] | None = None) -> None:
        vars(self).update(vars(game))
        self.changed: dict[str, Value] = {}
        self.values = ChainMap(self.changed, game.values)
        self.stack, self.visited, self.events = list(game.stack), set(game.visited), []
        self.emit = self.events.append
        self._entered = None
        self._open_at: dict[str, Choice] = getattr(game, "_open_at", {}) if open_at is None else open_at
        """By menu, a choice that another fork could take, and so the first one to try."""

    def narrate(self, text: Text) -> None:
        pass

    def note(self, note: Template) -> None:
        pass

    def finish(self, block: Block) -> Continuation:
        hands_back = not (block.exit or block.following or block.parent)
        frame = self.stack[-1] if hands_back else None
        if isinstance(frame, InProcedure) and self.procedure(frame.place).board(self, frame.progress):
            return None
        return super().finish(block)

    def _offer(self, block: Block, menu: Menu) -> Continuation:
        if block.place in self._open_at and self._can_take(self._open_at[block.place]):
            return None
        if choice := next(filter(self._can_take, self.adventure.choices_of(menu)), None):
            self._open_at[block.place] = choice
            return None
        return super()._offer(block, menu)

    def _can_take(self, choice: Choice) -> bool:
        option = self.option_for(choice)
        return option is not None and option.enabled


class Peek(Fork):
    """Stops at the first procedure instead of beginning it."""

    place = ""
    found: Preview | None = None

    def enter_scene(self, scene_id: str) -> Continuation:
        # A test that opens a titled scene is that scene's own affair, and may be an ambush.
        return None if self.adventure.scenes[scene_id].title else super().enter_scene(scene_id)

    def begin(self, place: str) -> Continuation:
        if place.startswith(RULES_PLACE):
            return None
        self.place, self.found = place, (procedure := self.procedure(place)).preview(self)
        # A `pick` with one candidate asks nothing, and so hides nothing behind it.
        return super().begin(place) if self.found is None and isinstance(procedure, BuiltInStep) else None


class Rehearsal(Fork):
    """Plays on from a roll as far as the next dice or decision, and past any harm that changes nothing after it."""

    def __init__(self, game: Game, throws: int = 0) -> None:
        """It goes on through that many `throws` that decide nothing, such as for damage, as if they fell low."""
        super().__init__(game)
        self._throws = throws
        self.threats: dict[tuple[str, str], None] = {}
        """What it has come to, each with its place."""
        self.finished: set[str] = set()
        """The places of the blocks that it has come to the end of."""
        self.stop_at = ""
        """The place of a block at whose end it goes no further."""

    def finish(self, block: Block) -> Continuation:
        self.finished.add(block.place)
        return None if block.place == self.stop_at else super().finish(block)

    def begin(self, place: str) -> Continuation:
        if place.startswith(RULES_PLACE):
            return None
        procedure: Procedure = self.procedure(place)
        if not (threat := procedure.threat(self)):
            return super().begin(place)
        self.threats[place, threat] = None
        if procedure.outcomes:
            return None
        if not isinstance(procedure, DiceStep):
            return self.follow(place, procedure, FINISHED)
        self._throws -= 1
        return self.follow(place, procedure, procedure.at_lowest(self)) if self._throws >= 0 else None

    @property
    def standing(self) -> tuple[Any, ...]:
        """All that the story could ask about."""
        return self.changed, self.items, self.credits, self.scene, self.ending
