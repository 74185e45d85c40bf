"""Plays the real machine, for a search that knows nothing of any rule system."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import assert_never

from msgspec import Struct

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.dice import FACES, SIDES, Faces, throws
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import BuiltInStep, Progress
from lantern.machine.prompts import (
    STORY,
    Answer,
    Choose,
    Decision,
    Dice,
    Ended,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.state import InProcedure, State
from lantern.story.blocks import Block

_MOST_DICE_IN_ORDER, _MOST_DICE = 3, 8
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
        # No condition reads the journal, and the order of items is only for show.
        game.journal, game.items = (), tuple(sorted(game.items))
        return game


def in_procedure(game: Game) -> bool:
    """Whether it may be part of the way along an edge. A built-in step with no progress yet is still at its node."""
    if not (game.stack and isinstance(frame := game.stack[-1], InProcedure)):
        return False
    return not (isinstance(game.procedure(frame.place), BuiltInStep) and frame.progress == Progress())


def has_ended(game: Game) -> bool:
    """With someone left alive: dying is not a way out."""
    return game.ending is not None and bool(game.living)


def every_answer(game: Game) -> list[Answer]:
    """Raises `OverBudgetError` for a roll with too many ways to fall."""
    return _answers(game, _every_throw)


def representative_answers(game: Game, extremes_only: bool = False) -> list[Answer]:
    """Every decision, but only one throw for each total."""
    return _answers(game, lambda count: representative_throws(count)[: 2 if extremes_only else None])


def _every_throw(count: int) -> Iterable[Faces]:
    if count > _MOST_DICE:
        raise OverBudgetError(f"a roll of {count} dice can fall in too many ways")
    return (faces for faces, _ in throws(count)) if count > _MOST_DICE_IN_ORDER else product(FACES, repeat=count)


@cache
def representative_throws(count: int) -> tuple[Faces, ...]:
    """The lowest, the highest, and then the totals between, each spread evenly over the dice."""
    totals = [count, SIDES * count, *range(count + 1, SIDES * count)]
    return tuple(tuple((total + die) // count for die in range(count)) for total in totals)


def _answers(game: Game, throws_of: Callable[[int], Iterable[Faces]]) -> list[Answer]:
    match prompt := game.prompt:
        case Roll():
            return [Dice(faces) for faces in throws_of(prompt.count)]
        case Decision() | TextPrompt() if game.ending is not None:
            return []
        case Decision():
            choices: list[Answer] = [Choose(option.id) for option in prompt.options if option.enabled]
            return [*choices, *_asides(game)] if prompt.about == STORY else choices
        case TextPrompt():
            return [Typed(prompt.default or "Pat")]
        case Ended() | Stuck():
            return []
        case _:
            assert_never(prompt)


def _asides(game: Game) -> Iterator[Answer]:
    return (TakeAside(name) for name, aside in game.rules.asides.items() if aside.why_not(game) is None)
