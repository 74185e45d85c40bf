"""Plays a game's answers again, to learn where each choice's own block ends. Its history does not say."""

from collections.abc import Iterable

from lantern.machine.adventure import Adventure
from lantern.machine.events import Chose, ClockMoved, CreditsChanged, Event, VariableChanged
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.prompts import Answer, RefusedError, Typed
from lantern.machine.state import State
from lantern.session.session import Session
from lantern.session.setup import first_state
from lantern.steps.ask import Ask
from lantern.story.blocks import Block, Choice, Exit

AMOUNTS = (VariableChanged, ClockMoved, CreditsChanged)


class Asked(Event, frozen=True):
    """The answer that follows is to the `ask` at this place."""

    place: str


class HandedBack(Event, frozen=True):
    """The block of the innermost choice or answer is over, and has not left the scene."""


def traced(session: Session) -> list[Event]:
    """After an edit, the same answers may go another way. Then no amount can be credited, and they are left out."""
    told = session.transcript()
    try:
        game = _TracedGame.opening(session.adventure, first_state(session.adventure, session.setup))
        for answer in session.answers():
            game.answer(answer)
        if _course(game.events) == _course(told):
            return game.events
    except RefusedError:
        pass
    return [event for event in told if not isinstance(event, AMOUNTS)]


def _course(events: Iterable[Event]) -> list[object]:
    return [it.place if isinstance(it, Chose) else it for it in events if isinstance(it, (Chose, *AMOUNTS))]


class _TracedGame(Game):
    def __init__(self, adventure: Adventure, state: State) -> None:
        super().__init__(adventure, state)
        self._running: list[tuple[str, int]] = []
        """The place of each choice that is not over, outermost first, with the height of the stack under it."""

    def take(self, choice: Choice) -> None:
        self._running.append((choice.block.place, len(self.stack)))
        super().take(choice)

    def answer(self, answer: Answer) -> None:
        block = self.adventure.blocks.get(self.stack[-1].place) if self.stack else None
        if isinstance(answer, Typed) and block and isinstance(block.step, Ask):
            self._running.append((block.place, len(self.stack) - 1))
            self.emit(Asked(block.place))
        super().answer(answer)

    def finish(self, block: Block) -> Continuation:
        while not isinstance(block.exit, Exit) and any(place == block.place for place, _height in self._running):
            self._hand_back()
        return super().finish(block)

    def _return(self) -> Continuation:
        move = super()._return()
        while self._running and self._running[-1][1] > len(self.stack):
            self._hand_back()
        return move

    def enter_scene(self, scene_id: str) -> Continuation:
        self._running.clear()
        return super().enter_scene(scene_id)

    def _hand_back(self) -> None:
        self._running.pop()
        self.emit(HandedBack())
