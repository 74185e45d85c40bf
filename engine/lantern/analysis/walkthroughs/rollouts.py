"""Finds the dice and rules decisions that a walkthrough leaves out.

It plays on from where the game is, many times over, with careful decisions and fair dice at first and with
wilder ones later, until it aims an author's dice outright. Of the rollouts that get where the walkthrough wants, it
keeps the one that hurts the crew least.
"""

from collections.abc import Callable
from random import Random
from typing import assert_never

from msgspec import Struct

from lantern.analysis.answering import any_option, cards_with, stock_text, waiting_step
from lantern.analysis.parts import WatchedGame, is_chance_node
from lantern.analysis.walkthroughs.aiming import aimed
from lantern.analysis.walkthroughs.outcomes import Result, first_result, possible_results
from lantern.dice import Faces
from lantern.machine.events import Chose
from lantern.machine.game import Game
from lantern.machine.prompts import (
    STORY,
    Answer,
    Choose,
    Deal,
    Decision,
    Dice,
    Ended,
    Roll,
    Stuck,
    TextPrompt,
    Typed,
)
from lantern.machine.state import InProcedure
from lantern.machine.throwing import DiceStep
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.story.blocks import Block, Draw
from lantern.story.edges import subtree

_MOST_ROLLOUTS = 2000
_MOST_ANSWERS = 20_000
_MOST_ANSWERS_IN_A_ROLLOUT = 2000
_FAIR_ROLLOUTS = 4
_ROLLOUTS_FOR_LESS_HARM = 40
_ROLLOUTS_BEFORE_AIMING = 100
_ANSWERS_BEFORE_AIMING = 5000


class Goal(Struct, frozen=True):
    """What a search steers for, where it can do better than to try its luck."""

    outcome: str | None = None
    """Of the one chance node that it may pass. With None it may pass none."""
    cards: tuple[str, ...] = ()
    """To be in a hand."""


def _biases(sides: int) -> tuple[range, ...]:
    """The faces that a die can show: fair, high, low, and the two ends."""
    faces = range(1, sides + 1)
    return faces, faces[sides // 2 :], faces[: sides // 2], faces[-1:], faces[:1]


def rules_are_asking(game: Game) -> bool:
    """Whether it waits for something that a walkthrough may leave out."""
    match prompt := game.prompt:
        case Roll() | TextPrompt():
            return True
        case Decision():
            return prompt.about != STORY
        case Deal():
            # A hand sends the story nowhere until the player picks from it.
            return isinstance(draw := waiting_step(game), Draw) and draw.hand is not None
        case Ended() | Stuck():
            return False
        case _:
            assert_never(prompt)


class Rollout(Struct):
    game: Game
    answers: list[Answer]
    result: Result | None = None
    """The outcome of the one chance node that it passed."""

    def harm(self) -> tuple[int, int]:
        game = self.game
        statuses = [game.rules.status(game.crew, who) for who in game.living]
        return len(game.members) - len(game.living), sum(1 + len(each.conditions) for each in statuses if each.hurt)


class _RolloutPolicy:
    def __init__(self, number: int, goal: Goal, aims: bool, passes_over_stunts: bool) -> None:
        self._random = Random(number).random
        self._goal, self._aims = goal, aims
        self._fair = number < _FAIR_ROLLOUTS
        self._exploration = 0 if self._fair else (0, 0, 0.2, 1)[number % 4]
        self._passes_over_stunts = passes_over_stunts
        self._biases: dict[tuple[str, str, int], range] = {}

    def answer(self, game: Game) -> tuple[Answer, bool]:
        """Also whether the rollout must be dropped if this turns out to be a story choice."""
        prompt, random = game.prompt, self._random
        if isinstance(prompt, Roll):
            return Dice(self._throw(game, prompt)), False
        if isinstance(prompt, Deal):
            return cards_with(self._goal.cards, prompt, random), False
        if isinstance(prompt, TextPrompt):
            return self._type(game, prompt), False
        assert isinstance(prompt, Decision)
        if random() < self._exploration:
            return Choose(any_option(prompt, random)), True
        advice = game.advice()
        if self._passes_over_stunts and advice and _leads_to_chance(game, advice):
            plain = (it.id for it in prompt.options if it.enabled and not _leads_to_chance(game, it.id))
            advice = next(plain, advice)
        return Choose(advice or prompt.options[0].id), advice is not None and _leads_to_chance(game, advice)

    def _throw(self, game: Game, roll: Roll) -> Faces:
        random = self._random
        if self._aims and isinstance(step := waiting_step(game), DiceStep):
            frame = game.stack[-1]
            assert isinstance(frame, InProcedure)
            return aimed(game, step, frame.progress.faces, self._wanted(game).__contains__, random)
        # Each kind of roll by each roller has its own bias, so that foes can miss while the crew hits.
        biases = _biases(roll.sides)
        bias = biases[0 if self._fair else int(random() * len(biases))]
        faces = self._biases.setdefault((roll.about, roll.roller, roll.sides), bias)
        if len(faces) < roll.sides and random() < 0.1:
            faces = biases[0]
        return tuple(faces[int(random() * len(faces))] for _ in range(roll.count))

    def _wanted(self, game: Game) -> list[str]:
        """What the goal asks of the author's step in hand. A critical with no block is not just any success."""
        block, outcome = game.adventure.blocks[game.stack[-1].place], self._goal.outcome
        results = [it for it in possible_results(game, block) if outcome is not None and it.answers_to(outcome)]
        return [it.alias if it.alias and isinstance(block.step, DiceRoll) else it.outcome for it in results]

    def _type(self, game: Game, prompt: TextPrompt) -> Typed:
        if isinstance(step := waiting_step(game), Ask) and (answers := step.outline().possible):
            # An answer may itself be called `any`, or differ from another only by its capitals.
            wanted = sorted(self._wanted(game), key=lambda name: name != self._goal.outcome)
            return Typed(step.text_for((wanted or answers)[0]))
        return stock_text(prompt)


def _leads_to_chance(game: Game, option: str) -> bool:
    """Whether it is an author's action with a test in it, which would use up the outcome meant for something else."""
    actions = game.adventure.choices_at(game.stack[-1].place)
    return any(action.id == option and _has_chance_node(action.block) for action in actions)


def _has_chance_node(block: Block) -> bool:
    return any(map(is_chance_node, subtree(block)))


def search(game: Game, arrived: Callable[[Rollout], bool], goal: Goal) -> Rollout | None:
    """A rollout from a prompt of the rules to where `arrived` holds. `game` is left as it is.

    A rollout never takes a story choice, and passes a chance node only if the goal is an outcome, and then only one.
    """
    # Giving up where a stunt is advised saves the budget for rare outcomes, but some fights always advise one.
    return _search(game, arrived, goal, False) or _search(game, arrived, goal, True)


def _search(game: Game, arrived: Callable[[Rollout], bool], goal: Goal, passes_over_stunts: bool) -> Rollout | None:
    state, unharmed = game.freeze(), Rollout(game, []).harm()
    best: Rollout | None = None
    last, spent = _MOST_ROLLOUTS, 0
    for number in range(_MOST_ROLLOUTS):
        if number > last or spent > _MOST_ANSWERS:
            break
        rollout = Rollout(WatchedGame.waiting(game.adventure, state), [])
        aims = number >= _ROLLOUTS_BEFORE_AIMING or spent > _ANSWERS_BEFORE_AIMING
        if _roll_out(
            rollout, _RolloutPolicy(number, goal, aims, passes_over_stunts), arrived, goal.outcome is not None
        ):
            if rollout.harm() <= unharmed:
                return rollout
            last = min(last, number + _ROLLOUTS_FOR_LESS_HARM)
            best = rollout if best is None or rollout.harm() < best.harm() else best
        spent += len(rollout.answers)
    return best


def _roll_out(
    rollout: Rollout, policy: _RolloutPolicy, arrived: Callable[[Rollout], bool], through_chance: bool
) -> bool:
    game = rollout.game
    while rules_are_asking(game) and len(rollout.answers) < _MOST_ANSWERS_IN_A_ROLLOUT:
        answer, tentative = policy.answer(game)
        before = len(game.events)
        game.answer(answer)
        rollout.answers.append(answer)
        events = game.events[before:]
        if tentative and any(isinstance(event, Chose) for event in events):
            return False
        if result := first_result(game.adventure, events):
            if rollout.result or not through_chance:
                return False
            rollout.result = result
        if arrived(rollout):
            return True
    return False
