"""Finds the dice and rules decisions that a walkthrough leaves out.

It plays on from where the game is, many times over, with careful decisions and fair dice at first and with
wilder ones later. Of the rollouts that get where the walkthrough wants, it keeps the one that hurts the crew least.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import assert_never

from msgspec import Struct

from lantern.analysis.parts import is_chance_node
from lantern.dice import SIDES
from lantern.machine.adventure import Adventure
from lantern.machine.events import Chose, Event, Resolved
from lantern.machine.game import Game
from lantern.machine.prompts import STORY, Answer, Choose, Decision, Dice, Ended, Roll, Stuck, TextPrompt, Typed
from lantern.story.blocks import Block
from lantern.story.edges import subtree

_MOST_ROLLOUTS = 2000
_MOST_ANSWERS = 20_000
_MOST_ANSWERS_IN_A_ROLLOUT = 2000
_FAIR_ROLLOUTS = 4
_ROLLOUTS_FOR_LESS_HARM = 40

# The faces that a die can show: fair, high, low, and the two ends.
_BIASES = ((1, 2, 3, 4, 5, 6), (4, 5, 6), (1, 2, 3), (6,), (1,))


def any_option(decision: Decision, random: Callable[[], float]) -> str:
    options = decision.options
    while (option := options[int(random() * len(options))]).why is not None:
        pass
    return option.id


def stock_text(prompt: TextPrompt) -> Typed:
    return Typed(prompt.default or "Robin")


def rules_are_asking(game: Game) -> bool:
    """Whether it waits for something that a walkthrough may leave out."""
    match prompt := game.prompt:
        case Roll() | TextPrompt():
            return True
        case Decision():
            return prompt.about != STORY
        case Ended() | Stuck():
            return False
        case _:
            assert_never(prompt)


def first_outcome(adventure: Adventure, events: Sequence[Event]) -> str | None:
    """The outcome of the first chance node among the events."""
    for event in events:
        if isinstance(event, Resolved) and is_chance_node(adventure.blocks[event.place]):
            return event.outcome
    return None


class Rollout(Struct):
    game: Game
    answers: list[Answer]
    result: str | None = None
    """The outcome of the one chance node that it passed."""

    def harm(self) -> tuple[int, int]:
        game = self.game
        statuses = [game.rules.status(game.crew, who) for who in game.living]
        return len(game.members) - len(game.living), sum(1 + len(each.conditions) for each in statuses if each.hurt)


class _RolloutPolicy:
    def __init__(self, number: int) -> None:
        self._random = Random(number).random
        self._fair = number < _FAIR_ROLLOUTS
        self._exploration = 0 if self._fair else (0, 0, 0.2, 1)[number % 4]
        self._biases: dict[tuple[str, str], tuple[int, ...]] = {}

    def answer(self, game: Game) -> tuple[Answer, bool]:
        """Also whether the rollout must be dropped if this turns out to be a story choice."""
        prompt, random = game.prompt, self._random
        if isinstance(prompt, Roll):
            # Each kind of roll by each roller has its own bias, so that foes can miss while the crew hits.
            bias = _BIASES[0 if self._fair else int(random() * len(_BIASES))]
            faces = self._biases.setdefault((prompt.about, prompt.roller), bias)
            if len(faces) < SIDES and random() < 0.1:
                faces = _BIASES[0]
            return Dice(tuple(faces[int(random() * len(faces))] for _ in range(prompt.count))), False
        if isinstance(prompt, TextPrompt):
            return stock_text(prompt), False
        assert isinstance(prompt, Decision)
        if random() < self._exploration:
            return Choose(any_option(prompt, random)), True
        advice = game.advice()
        return Choose(advice or prompt.options[0].id), advice is not None and _leads_to_chance(game, advice)


def _leads_to_chance(game: Game, option: str) -> bool:
    """Whether it is an author's action with a test in it, which would use up the outcome meant for something else."""
    actions = game.adventure.choices_at(game.stack[-1].place)
    return any(action.id == option and _has_chance_node(action.block) for action in actions)


def _has_chance_node(block: Block) -> bool:
    return any(map(is_chance_node, subtree(block)))


def search(game: Game, arrived: Callable[[Rollout], bool], through_chance: bool) -> Rollout | None:
    """A rollout from a prompt of the rules to where `arrived` holds. `game` is left as it is.

    A rollout never takes a story choice, and passes a chance node only if `through_chance`, and then only one.
    """
    state, unharmed = game.freeze(), Rollout(game, []).harm()
    best: Rollout | None = None
    last, spent = _MOST_ROLLOUTS, 0
    for number in range(_MOST_ROLLOUTS):
        if number > last or spent > _MOST_ANSWERS:
            break
        rollout = Rollout(Game.waiting(game.adventure, state), [])
        if _roll_out(rollout, _RolloutPolicy(number), arrived, through_chance):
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
        if result := first_outcome(game.adventure, events):
            if rollout.result or not through_chance:
                return False
            rollout.result = result
        if arrived(rollout):
            return True
    return False
