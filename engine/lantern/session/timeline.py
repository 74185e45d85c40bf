"""One game from its first turn to its present one. It knows nothing of files."""

import os
from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from msgspec.structs import replace

from lantern.machine.adventure import Adventure
from lantern.machine.events import Event, RuleEvent
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Decision, RefusedError
from lantern.session.answers import encode_answer
from lantern.session.events import Notice, Retold
from lantern.session.history import History
from lantern.session.moment import Moment
from lantern.session.recap import last_title, recap, title_in_force
from lantern.session.records import KeptEvent, Snapshot, Turn, TurnSummary
from lantern.session.restoring import restore
from lantern.session.setup import Setup, first_state

Events = tuple[Event, ...]


class Timeline:
    moment: Moment
    snapshot: Snapshot
    turn: str = ""
    title: str | None = None
    """The last scene title that the player saw."""

    def __init__(self, game_id: str, setup: Setup, history: History) -> None:
        self.game_id = game_id
        self.setup = setup
        self.history = history

    @classmethod
    def begin(cls, adventure: Adventure, setup: Setup) -> tuple["Timeline", Events]:
        game = Game.opening(adventure, first_state(adventure, setup))
        seed = int.from_bytes(os.urandom(4)) if setup.seed is None else setup.seed
        timeline = cls(os.urandom(8).hex(), replace(setup, seed=seed), History())
        timeline.moment = Moment(game, seed)
        return timeline, timeline.play_on()

    def play_on(self, answers: Sequence[Answer] = ()) -> Events:
        """Finishes the turn that these answers began, and writes it into the history."""
        thrown = [] if self.setup.physical else self.moment.roll_on()
        if self.turn and not (answers or thrown or self.moment.game.events):
            return ()
        events = self.moment.take_events()
        self.title = last_title(events) or self.title
        self.snapshot = self.moment.snapshot()
        kept = tuple(Retold(event.told()) if isinstance(event, RuleEvent) else event for event in events)
        turn = Turn(
            previous=self.turn or None,
            answers=tuple(map(encode_answer, [*answers, *thrown])),
            events=cast(tuple[KeptEvent, ...], kept),
            after=self.snapshot,
        )
        self.turn = self.history.add(turn)
        return events

    def take_up(self, adventure: Adventure, turn_id: str, snapshot: Snapshot) -> Events:
        """Returns to a moment or, if an edit has removed it, to the last story menu that is left.

        The whole game goes back to that menu, so whatever followed it has not happened and cannot happen twice.
        """
        if game := restore(adventure, snapshot):
            self._stand_at(turn_id, snapshot, game)
            edited = Notice("edited", "The adventure has been edited. You are where you were.")
            said = (edited,) if snapshot.digest != adventure.digest else ()
            return (*said, *self._mend_history(), *self.recap(), *self.play_on())
        for earlier_id, turn in self.history.back_from(turn_id):
            if (game := _at_rest(adventure, turn.after)) and game.at_story_menu:
                self._stand_at(earlier_id, turn.after, game)
                text = "The adventure has been edited, and your place is gone. You are back at an earlier choice."
                return (Notice("fell-back", text), *self.recap())
        raise RefusedError("nothing-fits", f"{adventure.title} has changed so much that no part of this game fits it.")

    def _mend_history(self) -> Events:
        """If the present turn is missing, the history starts again from it."""
        if next(self.history.back_from(self.turn), None):
            return ()
        self.turn = self.history.add(Turn(previous=None, answers=(), events=(), after=self.snapshot))
        return (Notice("history-lost", "This game's history is missing, so undo and the transcript start from here."),)

    def previous_choice(self) -> tuple[str, Snapshot, Game, Turn] | None:
        """That moment, and the turn that the player took from it."""
        adventure = self.moment.game.adventure
        for (_, taken), (turn_id, turn) in pairwise(self.history.back_from(self.turn)):
            if game := _at_rest(adventure, turn.after):
                return turn_id, turn.after, game, taken
        return None

    def go_back(self) -> Events:
        earlier = self.previous_choice()
        if earlier is None:
            raise RefusedError("nothing-to-undo", "There is no earlier choice to go back to.")
        left = self.moment.game
        turn_id, snapshot, game, taken = earlier
        self._stand_at(turn_id, snapshot, game)
        elsewhere = (left.scene, left.ending) != (game.scene, game.ending)
        return (Notice("undone", _undone(game, taken)), *(self.recap() if elsewhere else ()))

    def recap(self) -> Events:
        return recap(self.moment, self.history, self.turn)

    def turns(self) -> list[TurnSummary]:
        return self.history.leading_to(self.turn)

    def _stand_at(self, turn_id: str, snapshot: Snapshot, game: Game) -> None:
        assert self.setup.seed is not None
        self.turn, self.title = turn_id, title_in_force(self.history, turn_id)
        self.moment = Moment(game, self.setup.seed, snapshot)
        self.snapshot = self.moment.snapshot()


def _undone(game: Game, taken: Turn) -> str:
    assert isinstance(game.prompt, Decision)
    chosen = (option.label for option in game.prompt.options if encode_answer(Choose(option.id)) in taken.answers)
    return next((f"Undone: {label}" for label in chosen), "Undone.")


def _at_rest(adventure: Adventure, snapshot: Snapshot) -> Game | None:
    """The game, if it was waiting for a choice and still would be."""
    game = restore(adventure, snapshot)
    return game if game and not game.events and isinstance(game.prompt, Decision) else None
