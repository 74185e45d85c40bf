"""Runs a turn as a game master would: says what is at stake before any dice, and asks only what is worth asking."""

from enum import Enum, auto

from msgspec.structs import replace

from lantern.machine import inspecting
from lantern.machine.events import AutoChosen, Message, Resolved, Worded
from lantern.machine.gambles import FAILURE, SUCCESS
from lantern.machine.game import Game
from lantern.machine.prompts import ATTEMPT, Answer, Choose, Decision, Option, Roll
from lantern.machine.stakes import gamble_at, rehearse, stakes_of
from lantern.machine.state import InProcedure

_RECENT = 40
"""The same stakes are not told twice within this many events, as in the rounds of a fight that asks nothing."""


class Pace(Enum):
    ASK_ALL = auto()
    """Every decision is the player's, as in the protocol."""
    BRISK = auto()
    """An option comes with its obvious roller, and whatever has nothing to weigh is settled unasked."""
    ASK_WHO = auto()
    """The same, but the player says who makes the roll that this option leads to, and how."""


class Pacer:
    """Lasts for one turn. Make it before the turn's first answer is given."""

    def __init__(self, game: Game, answer: Answer | None = None, pace: Pace = Pace.ASK_ALL) -> None:
        self._pace, self._events_read = pace, len(game.events)
        self._shown = _waiting_at(game)
        """The place of the roll whose stakes the player has seen."""
        self._agreed: str | None = None
        """The place of the roll whose odds were on the option that they took."""
        if isinstance(answer, Choose) and isinstance(game.prompt, Decision) and game.prompt.about != ATTEMPT:
            for _choice, peek in inspecting.peeks(game, answer.option):
                self._shown = self._agreed = peek.place if peek.found else None
                return
            has_odds = any(it.id == answer.option and it.odds is not None for it in game.prompt.options)
            self._agreed = self._shown if has_odds else None

    @classmethod
    def opening(cls, game: Game) -> "Pacer":
        """For a game that has yet to show the player anything."""
        pacer = cls(game)
        pacer._shown = None
        return pacer

    def settle(self, game: Game) -> Choose | None:
        """The answer to give for the player, if there is one. Call it at each prompt of the turn."""
        self._catch_up(game)
        prompt, place = game.prompt, _waiting_at(game)
        option = self._obvious(game, prompt) if isinstance(prompt, Decision) else None
        if place and place != self._shown and (option or isinstance(prompt, Roll)):
            self._tell_stakes(game, place, option)
        if isinstance(prompt, Roll) and place and not gamble_at(game, place):
            # One option of a fight's turn is one roll, though the whole fight has one place.
            self._agreed = None
        if not (option and isinstance(prompt, Decision)):
            return None
        # A fight's move has named its roller and its odds already.
        if place != self._agreed or (place and gamble_at(game, place)):
            game.emit(AutoChosen(prompt.about, "", replace(option, detail=""), prompt.lessons))
        return Choose(option.id)

    def _catch_up(self, game: Game) -> None:
        """A roll that comes round again is a new one."""
        for event in game.events[self._events_read :]:
            if isinstance(event, Resolved):
                self._shown, self._agreed = (None if it == event.place else it for it in (self._shown, self._agreed))
        self._events_read = len(game.events)

    def _obvious(self, game: Game, decision: Decision) -> Option | None:
        if self._pace is Pace.ASK_ALL:
            return None
        if decision.about == ATTEMPT and self._agreed and self._agreed == _waiting_at(game):
            return decision.best_free if self._pace is Pace.BRISK else None
        return _unweighed(game, decision)

    def _tell_stakes(self, game: Game, place: str, option: Option | None) -> None:
        if gamble := gamble_at(game, place):
            self._shown = place
            told = Worded(Message(inspecting.stakes_in_hand(game, gamble.roller(option.id) if option else None).text))
            # The machine has already said who tries, if there was only one way.
            is_picked = bool(game.events) and isinstance(game.events[-1], AutoChosen)
            if told not in game.events[-_RECENT:]:
                game.events.insert(len(game.events) - is_picked, told)


def _waiting_at(game: Game) -> str | None:
    return frame.place if game.stack and isinstance(frame := game.stack[-1], InProcedure) else None


def _unweighed(game: Game, decision: Decision) -> Option | None:
    """The option that leaves nothing to weigh: at an attempt, the best odds are free and the story is the same."""
    if decision.about != ATTEMPT:
        return next((option for option in decision.options if option.id == decision.obvious), None)
    best, place = decision.best_free, game.stack[-1].place
    enabled = [option for option in decision.options if option.enabled]
    if best is None or any((option.odds or 0) > (best.odds or 0) for option in enabled):
        return None
    if not (gamble := gamble_at(game, place)):
        return best if len({option.group for option in enabled}) == 1 else None
    futures = [
        (
            stakes_of(game, place, roller).cost,
            *(rehearse(game, place, it, roller).standing for it in (SUCCESS, FAILURE)),
        )
        for roller in {gamble.roller(option.id) for option in enabled}
    ]
    return best if all(future == futures[0] for future in futures) else None
