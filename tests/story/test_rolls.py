"""The odds of an author's dice are those of icepool, which works them out in another way."""

from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from tests.kit import Play

STORY = """
rules: none
vars: {might: {start: 3, max: 4}, none: {min: -1, start: 0, max: 2}, cool: {start: -2, min: -3, max: 3}}
scenes: {a: {choices: {go: {label: Go, roll: {%s}}}}}
"""
NUMBERS = {"4": 4, "might": 3, "cool": -2, "might * 2": 6, "cool / 3": -1, "max(cool, 1)": 1, "(might - cool)": 5}


def pool(chance):
    """As an author writes it, and as icepool does."""
    written, count = chance.choice([("", 1), ("1", 1), ("2", 2), ("3", 3), ("5", 5), ("(might)", 3), ("(none)", 0)])
    sides = chance.choice([2, 3, 4, 6, 8, 10, 12, 20])
    die, dice = icepool.d(sides), f"{written}{chance.choice('dD')}{sides}"
    kept, target = chance.randint(1, max(1, count)), chance.randint(1, sides)
    match chance.randrange(9):
        case 0:
            return "D66", 10 * icepool.d6 + icepool.d6
        case 1 | 2:
            return f"{dice}kh{kept}", die.pool(count).highest(kept).sum()
        case 3 | 4:
            return f"{dice}kl{kept}", die.pool(count).lowest(kept).sum()
        case 5 | 6:
            return f"{dice}>={target}", count @ die.map(lambda face: int(face >= target))
        case _:
            return dice, count @ die


def expression(chance):
    """Its text, its first pool, and the sum of the rest."""
    (written, first), rest = pool(chance), icepool.Die([0])
    for _ in range(chance.randrange(3)):
        text, term = pool(chance) if chance.random() < 0.5 else chance.choice(list(NUMBERS.items()))
        sign = chance.choice("+-")
        written, rest = f"{written} {sign} {text}", rest + term if sign == "+" else rest - term
    return written, first, rest


def opened(keys):
    game = Play(STORY % keys).game
    return game, game.adventure.procedure_at("scenes.a:go")


def shares(pairs):
    pairs = dict(pairs)
    return {total: Fraction(ways, sum(pairs.values())) for total, ways in pairs.items() if ways}


@pytest.mark.parametrize("seed", range(120))
def test_totals_are_icepools(seed):
    written, first, rest = expression(Random(seed))
    game, step = opened(f'dice: "{written}"')
    found = shares(step.dice.distribution(game).items())
    assert found == shares((first + rest).items())
    assert step.dice.span.low <= min(found) and max(found) <= step.dice.span.high


@pytest.mark.parametrize("seed", range(60))
def test_the_odds_of_a_roll_are_icepools(seed):
    chance = Random(seed)
    written, first, rest = expression(chance)
    test = chance.choice(["at_least", "at_most", "against"])
    if test == "against":
        other, *parts = expression(chance)
        mark = parts[0] + parts[1]
    else:
        other = mark = chance.choice((first + rest).outcomes())
    keys, naturals = f'dice: "{written}", {test}: "{other}"', {}
    if chance.random() < 0.5 and len(first) > 1:
        naturals = {first.max_outcome(): "critical", first.min_outcome(): "fumble"}
        keys += "".join(f", {result}: {face}" for face, result in naturals.items())

    def result(natural, margin):
        if natural in naturals:
            return naturals[natural]
        if natural + margin == 0:
            return "tie" if test == "against" else "success"
        return "success" if (natural + margin > 0) != (test == "at_most") else "failure"

    game, step = opened(keys)
    expected = shares(icepool.map(result, first, rest - mark).items())
    assert {name: odds for name, odds in step.odds(game).items() if odds} == expected


@pytest.mark.parametrize(
    ("written", "die"),
    [
        ("20D20kh5", lambda: icepool.d20.highest(20, 5)),
        ("20D20kl19", lambda: icepool.d20.lowest(20, 19)),
        ("99D6", lambda: 99 @ icepool.d6),
        ("2D1000kh1", lambda: icepool.d(1000).highest(2, 1)),
        ("2D", lambda: 2 @ icepool.d6),
        ("d%", lambda: icepool.d100),
        ("-D4", lambda: -icepool.d4),
        ("4D6kh", lambda: icepool.d6.highest(4, 1)),
        ("5D10 ≥ might", lambda: 5 @ icepool.d10.map(lambda face: int(face >= 3))),
    ],
)
def test_large_and_unusual_dice_are_icepools(written, die):
    game, step = opened(f'dice: "{written}"')
    assert shares(step.dice.distribution(game).items()) == shares(die().items())


@pytest.mark.parametrize("written", ["3D4kh2 - D2 + cool", "3D3kl1 + 2D3>=2", "D66 - might", "(none)D6 + D3"])
def test_the_odds_are_those_of_every_throw(written):
    game, step = opened(f'dice: "{written}"')
    pools = [product(range(1, dice.sides + 1), repeat=dice.count) for dice in step.dice.handfuls(game)]
    totals = [step.dice.throw(game, thrown).total for thrown in product(*pools)]
    assert dict(step.dice.distribution(game).items()) == {total: totals.count(total) for total in totals}
