"""Ways through a procedure of the rules, found by playing it."""

from collections import deque
from collections.abc import Iterator
from random import Random

from lantern.analysis.prover.playing import Player, in_procedure, telling_answers
from lantern.dice import FACES
from lantern.machine.events import Resolved
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Dice, Roll

Passage = tuple[tuple[Answer, ...], Game] | None
"""Some answers and the game that they lead to. None marks a move that has not yet come out of the procedure."""

_MOVES_WITH_EXTREME_DICE, _MOVES_WITH_ANY_DICE = 150, 600
_RUNS, _LONGEST_RUN = 100, 400


def passages(player: Player, game: Game) -> Iterator[Passage]:
    """The shortest first. A fight has too many to list, so there it goes on to play whole runs."""
    yield from _breadth_first(player, game, _MOVES_WITH_EXTREME_DICE, extremes_only=True)
    yield from _breadth_first(player, game, _MOVES_WITH_ANY_DICE, extremes_only=False)
    for seed in range(_RUNS):
        yield from _run(player, game, Random(seed))


def _story_of(game: Game) -> object:
    return [frame.place for frame in game.stack], game.values, game.items, game.spent


def _moved_on(before: Game, after: Game) -> bool:
    resolved = any(isinstance(event, Resolved) for event in after.events)
    return resolved or not in_procedure(after) or _story_of(before) != _story_of(after)


def _breadth_first(player: Player, start: Game, moves: int, extremes_only: bool) -> Iterator[Passage]:
    queue: deque[tuple[tuple[Answer, ...], Game]] = deque([((), start)])
    seen = set()
    while queue and moves > 0:
        answers, game = queue.popleft()
        state = game.freeze()
        if state not in seen:
            seen.add(state)
            for answer in telling_answers(game, extremes_only):
                moves -= 1
                after = player.answer(state, answer)
                if _moved_on(start, after):
                    yield (*answers, answer), after
                else:
                    queue.append(((*answers, answer), after))
                    yield None


def _run(player: Player, start: Game, chance: Random) -> Iterator[Passage]:
    """Each roller has a run of bad, good or plain luck, and the player is careful or is not."""
    luck: dict[tuple[str, str], tuple[int, ...]] = {}
    care = chance.choice((0, 0.7, 1))
    game, answers = start, list[Answer]()
    while len(answers) < _LONGEST_RUN:
        if isinstance(roll := game.prompt, Roll):
            faces = luck.setdefault((roll.about, roll.roller), chance.choice(((1,), (6,), (6,), tuple(FACES))))
            answers.append(Dice(tuple(chance.choices(faces, k=roll.count))))
        elif chance.random() < care and (advice := game.advice()):
            answers.append(Choose(advice))
        else:
            answers.append(chance.choice(telling_answers(game)))
        game = player.answer(game.freeze(), answers[-1])
        if _moved_on(start, game):
            yield tuple(answers), game
            return
        yield None
