"""Plays the real machine, for a search that knows nothing of any rule system."""

from msgspec import Struct

from lantern.analysis.prover.budget import Allowance
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import BuiltInStep
from lantern.machine.prompts import (
    Answer,
)
from lantern.machine.state import AtHand, InProcedure, State
from lantern.machine.throwing import terms_thrown
from lantern.story.blocks import Block

_AS_COSTLY_AS_A_MOVE = 100


class Witness(Struct, frozen=True):
    party: Party
    answers: tuple[Answer, ...]
    scene: str


class Trace(Struct, frozen=True):
    """The answers that lead to a game. Traces share their beginnings."""

    party: Party
    before: "Trace | None" = None
    answers: tuple[Answer, ...] = ()

    def then(self, answers: tuple[Answer, ...]) -> "Trace":
        return Trace(self.party, self, answers)

    def witness(self, scene: str) -> Witness:
        parts, trace = [], self
        while trace.before is not None:
            parts.append(trace.answers)
            trace = trace.before
        return Witness(self.party, tuple(answer for part in reversed(parts) for answer in part), scene)


class _Counted(Game):
    blocks_run = 0

    def enter(self, block: Block) -> Continuation:
        self.blocks_run += 1
        return super().enter(block)


class Driver:
    """Each game that it hands out has cost a move, or more if its state is large or it ran for long."""

    def __init__(self, adventure: Adventure, moves: Allowance) -> None:
        self.adventure = adventure
        self.moves = moves

    def begin(self, party: Party) -> Game:
        return self._paid_for(_Counted.opening(self.adventure, initial_state(self.adventure, party)))

    def answer(self, state: State, answer: Answer) -> Game:
        game = _Counted.waiting(self.adventure, state)
        game.answer(answer)
        return self._paid_for(game)

    def _paid_for(self, game: _Counted) -> Game:
        size = game.blocks_run + (len(game.visited) + len(game.values) + len(game.spent)) / 4
        self.moves.spend(1 + size / _AS_COSTLY_AS_A_MOVE)
        # No condition reads the journal or achievements, and the order of items is only for show.
        game.journal, game.achieved, game.items = (), (), tuple(sorted(game.items))
        return game


def in_procedure(game: Game) -> bool:
    """One of the rules', of which the prover knows only the outline."""
    if not (game.stack and isinstance(frame := game.stack[-1], InProcedure)):
        return False
    return not isinstance(game.procedure(frame.place), BuiltInStep)


def is_midway(game: Game) -> bool:
    """Whether it may be part of the way along an edge, with dice fallen or cards dealt since its node."""
    if not game.stack:
        return False
    return in_procedure(game) or isinstance(game.stack[-1], AtHand) or terms_thrown(game.stack[-1]) > 0


def has_ended(game: Game) -> bool:
    """Without the whole crew lost: dying is not a way out."""
    return game.ending is not None and not game.all_lost
