"""Things that a front end can show about a waiting game. None of them changes it."""

from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.flow import Move
from lantern.machine.game import Game
from lantern.machine.prompts import Choose
from lantern.machine.state import InProcedure, State
from lantern.machine.views import Board, Preview


class _Peek(Game):
    """Stops at the first procedure instead of beginning it."""

    found: Preview | None = None

    def enter_scene(self, scene_id: str) -> Move:
        # A test that opens a titled scene is that scene's own affair, and may be an ambush.
        return None if self.adventure.scenes[scene_id].title else super().enter_scene(scene_id)

    def begin(self, place: str) -> Move:
        if not place.startswith(RULES_PLACE):
            self.found = self.procedure(place).preview(self)
        return None


def preview(adventure: Adventure, state: State, option: str) -> Preview | None:
    """The test or fight that an enabled story choice leads to with no other decision or titled scene on the way."""
    peek = _Peek.waiting(adventure, state)
    peek.answer(Choose(option))
    return peek.found


def board(game: Game) -> Board | None:
    """The fight in hand, even while a story block has interrupted it."""
    for frame in reversed(game.stack):
        if isinstance(frame, InProcedure) and (found := game.procedure(frame.place).board(game, frame.progress)):
            return found
    return None
