"""Finds the dice and rules decisions that a walkthrough leaves out.

It plays on from where the game is, many times over, with careful decisions and fair dice at first and with
wilder ones later. Of the trials that get where the walkthrough wants, it keeps the one that hurts the crew least.
"""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from lantern.analysis.parts import is_turning_point
from lantern.dice import SIDES
from lantern.machine.adventure import Adventure
from lantern.machine.events import Chose, Event, Resolved
from lantern.machine.game import Game
from lantern.machine.prompts import STORY, Answer, Choose, Decision, Dice, Roll, TextPrompt, Typed
from lantern.story.blocks import Block
from lantern.story.edges import subtree

_MOST_TRIALS = 2000
_MOST_ANSWERS = 20_000
_MOST_ANSWERS_IN_A_TRIAL = 2000
_FAIR_TRIALS = 4
_TRIALS_FOR_KINDNESS = 40

# The faces that a die can show: fair, high, low, and the two ends.
_LUCKS = ((1, 2, 3, 4, 5, 6), (4, 5, 6), (1, 2, 3), (6,), (1,))


def any_option(decision: Decision, random: Callable[[], float]) -> str:
    options = decision.options
    while (option := options[int(random() * len(options))]).why is not None:
        pass
    return option.id


def stock_text(prompt: TextPrompt) -> Typed:
    return Typed(prompt.default or "Robin")


def rules_are_asking(game: Game) -> bool:
    """Whether it waits for something that a walkthrough may leave out."""
    prompt = game.prompt
    return isinstance(prompt, Roll | TextPrompt) or (isinstance(prompt, Decision) and prompt.about != STORY)


def first_turn(adventure: Adventure, events: Sequence[Event]) -> str | None:
    """The outcome of the first turning point among the events."""
    for event in events:
        if isinstance(event, Resolved) and is_turning_point(adventure.blocks[event.place]):
            return event.outcome
    return None


class Trial(Struct):
    game: Game
    answers: list[Answer]
    turned: str | None = None
    """The outcome of the one turning point that it passed."""

    def harm(self) -> tuple[int, int]:
        game = self.game
        statuses = [game.rules.status(game.crew, who) for who in game.living]
        return len(game.members) - len(game.living), sum(1 + len(each.conditions) for each in statuses if each.hurt)


class _Gambler:
    def __init__(self, number: int) -> None:
        self._random = Random(number).random
        self._fair = number < _FAIR_TRIALS
        self._whimsy = 0 if self._fair else (0, 0, 0.2, 1)[number % 4]
        self._luck: dict[tuple[str, str], tuple[int, ...]] = {}

    def answer(self, game: Game) -> tuple[Answer, bool]:
        """Also whether the trial must be dropped if this turns out to be a story choice."""
        prompt, random = game.prompt, self._random
        if isinstance(prompt, Roll):
            # Each kind of roll by each roller has its own luck, so that foes can miss while the crew hits.
            luck = _LUCKS[0 if self._fair else int(random() * len(_LUCKS))]
            faces = self._luck.setdefault((prompt.about, prompt.roller), luck)
            if len(faces) < SIDES and random() < 0.1:
                faces = _LUCKS[0]
            return Dice(tuple(faces[int(random() * len(faces))] for _ in range(prompt.count))), False
        if isinstance(prompt, TextPrompt):
            return stock_text(prompt), False
        assert isinstance(prompt, Decision)
        if random() < self._whimsy:
            return Choose(any_option(prompt, random)), True
        advice = game.advice()
        return Choose(advice or prompt.options[0].id), advice is not None and _is_gamble(game, advice)


def _is_gamble(game: Game, option: str) -> bool:
    """Whether it is an author's action with a test in it, which would use up the outcome meant for something else."""
    actions = game.adventure.choices_at(game.stack[-1].place)
    return any(action.id == option and _can_turn(action.block) for action in actions)


def _can_turn(block: Block) -> bool:
    return any(map(is_turning_point, subtree(block)))


def steer(game: Game, arrived: Callable[[Trial], bool], may_turn: bool) -> Trial | None:
    """A way on from a prompt of the rules to where `arrived` holds. `game` is left as it is.

    A trial never takes a story choice, and passes a turning point only if `may_turn`, and then only one.
    """
    state, unharmed = game.freeze(), Trial(game, []).harm()
    best: Trial | None = None
    last, spent = _MOST_TRIALS, 0
    for number in range(_MOST_TRIALS):
        if number > last or spent > _MOST_ANSWERS:
            break
        trial = Trial(Game.waiting(game.adventure, state), [])
        if _attempt(trial, _Gambler(number), arrived, may_turn):
            if trial.harm() <= unharmed:
                return trial
            last = min(last, number + _TRIALS_FOR_KINDNESS)
            best = trial if best is None or trial.harm() < best.harm() else best
        spent += len(trial.answers)
    return best


def _attempt(trial: Trial, gambler: _Gambler, arrived: Callable[[Trial], bool], may_turn: bool) -> bool:
    game = trial.game
    while rules_are_asking(game) and len(trial.answers) < _MOST_ANSWERS_IN_A_TRIAL:
        answer, doubtful = gambler.answer(game)
        before = len(game.events)
        game.answer(answer)
        trial.answers.append(answer)
        events = game.events[before:]
        if doubtful and any(isinstance(event, Chose) for event in events):
            return False
        if turned := first_turn(game.adventure, events):
            if trial.turned or not may_turn:
                return False
            trial.turned = turned
        if arrived(trial):
            return True
    return False
