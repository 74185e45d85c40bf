"""Ways through a procedure of the rules, found by playing it."""

from collections import deque
from collections.abc import Iterator
from random import Random

from lantern.analysis.prover.counterexamples.answers import representative_answers
from lantern.analysis.prover.counterexamples.real_play import Driver, in_procedure
from lantern.dice import FACES, SIDES, Faces
from lantern.machine.events import Resolved
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Dice, Roll
from lantern.machine.state import State

ProcedurePath = tuple[tuple[Answer, ...], Game] | None
"""Some answers and the game that they lead to. None marks a move that has not yet come out of the procedure."""

_MOVES_WITH_EXTREME_DICE, _MOVES_WITH_ANY_DICE = 150, 600
_RUNS, _LONGEST_RUN = 100, 400
_LOW, _HIGH = (1,), (SIDES,)


def procedure_paths(driver: Driver, game: Game) -> Iterator[ProcedurePath]:
    """The shortest first. A fight has too many to list, so there it goes on to play whole runs."""
    yield from _breadth_first(driver, game, _MOVES_WITH_EXTREME_DICE, extremes_only=True)
    for luck in (_LOW, _HIGH):
        yield from _run(driver, game, Random(0), [luck])
    yield from _breadth_first(driver, game, _MOVES_WITH_ANY_DICE, extremes_only=False)
    for seed in range(_RUNS):
        yield from _run(driver, game, Random(seed), [_LOW, _LOW, _HIGH, _HIGH, tuple(FACES)])


def _story_of(game: Game) -> object:
    return [frame.place for frame in game.stack], game.values, game.items, game.spent, game.living


def _moved_on(before: Game, after: Game) -> bool:
    resolved = any(isinstance(event, Resolved) for event in after.events)
    return resolved or not in_procedure(after) or _story_of(before) != _story_of(after)


def _breadth_first(driver: Driver, start: Game, moves: int, extremes_only: bool) -> Iterator[ProcedurePath]:
    queue: deque[tuple[tuple[Answer, ...], Game]] = deque([((), start)])
    seen = set()
    while queue and moves > 0:
        answers, game = queue.popleft()
        state = game.freeze()
        if state not in seen:
            seen.add(state)
            for answer in representative_answers(game, extremes_only):
                moves -= 1
                after = driver.answer(state, answer)
                if _moved_on(start, after):
                    yield (*answers, answer), after
                else:
                    queue.append(((*answers, answer), after))
                    yield None


def _run(driver: Driver, start: Game, chance: Random, lucks: list[Faces]) -> Iterator[ProcedurePath]:
    """Each kind of roll, or each roller, keeps to one of `lucks`. A decision that ends it is noted and taken back."""
    luck: dict[object, Faces] = {}
    care, personal = chance.choice((0, 0.7, 1)), chance.random() < 0.3
    game, answers, ways_out = start, tuple[Answer, ...](), set[Answer]()
    first_way_to: dict[State, tuple[Answer, ...]] = {}
    for _ in range(_LONGEST_RUN):
        # A detour, such as into a longer menu and back, is left out of the witness.
        answers = first_way_to.setdefault(state := game.freeze(), answers)
        answer: Answer
        if isinstance(roll := game.prompt, Roll):
            faces = luck.setdefault((roll.about, personal and roll.roller), chance.choice(lucks))
            answer = Dice(tuple(chance.choices(faces, k=roll.count)))
        elif untried := [answer for answer in representative_answers(game) if answer not in ways_out]:
            advised = Choose(game.advice() or "") if chance.random() < care else None
            answer = advised if advised is not None and advised in untried else chance.choice(untried)
        else:
            return
        after = driver.answer(state, answer)
        if not _moved_on(start, after):
            game, answers = after, (*answers, answer)
            yield None
            continue
        yield (*answers, answer), after
        if isinstance(answer, Dice):
            return
        ways_out.add(answer)
