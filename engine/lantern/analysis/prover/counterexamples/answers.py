"""The answers that a search gives to the real machine. There may be very many, so they are made as they are needed."""

from collections.abc import Iterator
from itertools import chain, combinations, islice, product
from typing import assert_never

from lantern.analysis.prover.budget import OverBudgetError
from lantern.dice import FACES, SIDES, Faces, throws
from lantern.machine.game import Game
from lantern.machine.inspecting import pool_terms
from lantern.machine.prompts import (
    STORY,
    Answer,
    Choose,
    Deal,
    Dealt,
    Decision,
    Dice,
    Ended,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.steps.ask import Ask
from lantern.story.rolls import Handful

_MOST_DICE_IN_ORDER, _MOST_DICE = 3, 8


def every_answer(game: Game) -> Iterator[Answer]:
    """All that can make a difference. Raises `OverBudgetError` for a roll of the rules with too many ways to fall."""
    if isinstance(prompt := game.prompt, Deal):
        return map(Dealt, combinations(prompt.cards, prompt.count))
    if isinstance(prompt, Roll) and pool_terms(game) is None:
        return map(Dice, _every_throw(prompt.count))
    return representative_answers(game)


def representative_answers(game: Game, extremes_only: bool = False) -> Iterator[Answer]:
    """Every decision, but only one throw for each total, and enough hands to deal each card."""
    match prompt := game.prompt:
        case Roll():
            # Of an author's dice, only the value that they come to has any effect.
            handful = own.handful if (own := pool_terms(game)) else Handful(1, prompt.count, SIDES)
            yield from map(Dice, islice(representative_throws(handful), 2 if extremes_only else None))
        case Deal(cards=cards, count=count):
            yield from (Dealt(cards[max(0, end - count) :][:count]) for end in _ends_of_hands(len(cards), count))
        case Decision() | TextPrompt() if game.ending is not None:
            pass
        case Decision():
            yield from (Choose(option.id) for option in prompt.options if option.enabled)
            asides = game.rules.asides.items() if prompt.about == STORY else ()
            yield from (TakeAside(name) for name, aside in asides if aside.why_not(game) is None)
        case TextPrompt():
            step = game.procedure(game.stack[-1].place)
            answers = map(step.text_for, step.outline().possible) if isinstance(step, Ask) and step.accepts else None
            yield from map(Typed, answers or [prompt.default or "Pat"])
        case Ended() | Stuck():
            pass
        case _:
            assert_never(prompt)


def _ends_of_hands(cards: int, count: int) -> list[int]:
    return [*range(count, cards, count), cards]


def _every_throw(count: int) -> Iterator[Faces]:
    if count > _MOST_DICE:
        raise OverBudgetError(f"a roll of {count} dice can fall in too many ways")
    return (faces for faces, _ in throws(count)) if count > _MOST_DICE_IN_ORDER else product(FACES, repeat=count)


def representative_throws(handful: Handful) -> Iterator[Faces]:
    """One for each value: the lowest, the highest, and then those between."""
    count, sides = handful.count, handful.sides
    if handful.reading == "digits":
        lowest, *middle, highest = product(FACES, repeat=2)
        return iter((lowest, highest, *middle))
    if handful.reading == "successes":
        return ((1,) * (count - hits) + (sides,) * hits for hits in _from_both_ends(0, count))
    kept = count if handful.is_plain else handful.number
    dropped = (1 if handful.reading == "highest" else sides,) * (count - kept)
    return (dropped + _spread(total, kept) for total in _from_both_ends(kept, kept * sides))


def _from_both_ends(low: int, high: int) -> Iterator[int]:
    return chain((low, high), range(low + 1, high))


def _spread(total: int, count: int) -> Faces:
    return tuple((total + die) // count for die in range(count))
