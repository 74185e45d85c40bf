"""Things that a front end can show about a waiting game. None of them changes it."""

from collections import ChainMap
from itertools import chain

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import BuiltInStep
from lantern.machine.prompts import Decision
from lantern.machine.state import InProcedure, State
from lantern.machine.throwing import DiceStep, Thrown
from lantern.machine.views import Board, Preview, Stakes
from lantern.story.blocks import Block, Choice, Menu
from lantern.story.text import Text


class _Peek(Game):
    """Stops at the first procedure instead of beginning it. Its cost does not grow with the menu or the variables."""

    found: Preview | None = None

    def __init__(self, game: Game, bare: State, open_at: dict[str, Choice]) -> None:
        super().__init__(game.adventure, bare)
        self.values = ChainMap({}, game.values)
        self._open_at = open_at
        """By menu, a choice that another peek could take, and so the first one to try."""

    def narrate(self, text: Text) -> None:
        pass

    def enter_scene(self, scene_id: str) -> Continuation:
        # A test that opens a titled scene is that scene's own affair, and may be an ambush.
        return None if self.adventure.scenes[scene_id].title else super().enter_scene(scene_id)

    def begin(self, place: str) -> Continuation:
        if place.startswith(RULES_PLACE):
            return None
        self.found = (procedure := self.procedure(place)).preview(self)
        # A `pick` with one candidate asks nothing, and so hides nothing behind it.
        return super().begin(place) if self.found is None and isinstance(procedure, BuiltInStep) else None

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


def previews(game: Game) -> dict[str, Preview]:
    """By story choice, the dice or the fight that it leads to with no other decision or titled scene on the way."""
    if not (game.at_story_menu and isinstance(game.prompt, Decision)):
        return {}
    place, bare = game.stack[-1].place, replace(game.freeze(), values=())
    enabled = {option.id for option in game.prompt.options if option.enabled}
    found, open_at = {}, dict[str, Choice]()
    for choice in game.adventure.choices_at(place):
        if choice.id in enabled:
            peek = _Peek(game, bare, open_at)
            peek.stack.pop()
            peek.play(peek.follow_choice(place, choice))
            if peek.found:
                found[choice.id] = peek.found
    return found


def board(game: Game) -> Board | None:
    """The fight in hand, even while a story block has interrupted it."""
    for frame in reversed(game.stack):
        if isinstance(frame, InProcedure) and (found := game.procedure(frame.place).board(game, frame.progress)):
            return found
    return None


def stakes(game: Game) -> Stakes | None:
    """None unless it waits for an author's dice."""
    if game.stack and isinstance(frame := game.stack[-1], InProcedure):
        step = game.procedure(frame.place)
        return step.stakes(game, frame.progress.faces) if isinstance(step, DiceStep) else None
    return None


def thrown(game: Game) -> Faces:
    """The dice that have fallen so far, in a roll or a table that asks for several pools."""
    progress = frame.progress if game.stack and isinstance(frame := game.stack[-1], InProcedure) else None
    return tuple(chain.from_iterable(progress.faces)) if isinstance(progress, Thrown) else ()
