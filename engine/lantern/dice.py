"""Six-sided dice and their exact distributions."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple, TypeVar

SIDES = 6
FACES = range(1, SIDES + 1)
MOST_DICE = 99
MOST_SIDES = 1_000

Faces = tuple[int, ...]
Result = TypeVar("Result", bound=Hashable)

_NOTATION = re.compile(r"([0-9]{1,9}) ?[dD]6?")
_DIE = r"(?:\[[0-9]{1,4}\]|\([0-9]{1,4}\))"
_SHOWN = re.compile(f"({_DIE}(?: {_DIE})*)")


class Die(NamedTuple):
    face: int
    counts: bool


def count_in(notation: str) -> int | None:
    """How many dice `3D`, `3d` or `3D6` asks for, or None if it is not dice."""
    match = _NOTATION.fullmatch(notation)
    return int(match[1]) if match else None


@cache
def throws(count: int) -> tuple[tuple[Faces, int], ...]:
    """Every throw of a handful of dice, lowest face first, with the number of ways it can fall."""
    return tuple(
        (faces, factorial(count) // prod(factorial(same) for same in Counter(faces).values()))
        for faces in combinations_with_replacement(FACES, count)
    )


def distribution(count: int, judge: Callable[[Faces], Result]) -> dict[Result, Fraction]:
    """The chance of each verdict of `judge`, which must not care what order the dice fall in."""
    ways: Counter[Result] = Counter()
    for faces, weight in throws(count):
        ways[judge(faces)] += weight
    return {result: Fraction(weight, SIDES**count) for result, weight in ways.items()}


def chance(count: int, happens: Callable[[Faces], bool]) -> Fraction:
    return distribution(count, happens).get(True, Fraction(0))


@cache
def totals(count: int, scores: tuple[int, ...] = tuple(FACES)) -> Mapping[int, Fraction]:
    """The chance of each sum, where the six faces are worth `scores`. Quick for any number of dice."""
    ways = Counter({0: 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for total, weight in before.items():
            for score in scores:
                ways[total + score] += weight
    return {total: Fraction(weight, SIDES**count) for total, weight in sorted(ways.items())}


def highest_two(faces: Faces) -> int:
    return sum(sorted(faces)[-2:])


def read_shown(text: str) -> list[str | tuple[Die, ...]]:
    """Text, and each run of dice in it that `show` made. `(2)` among words is no die."""
    pieces: list[str | tuple[Die, ...]] = []
    for index, piece in enumerate(_SHOWN.split(text)):
        if index % 2 and ("[" in piece or piece == text or " " in piece):
            pieces.append(tuple(Die(int(die[1:-1]), die[0] == "[") for die in piece.split()))
        elif piece:
            pieces.append(piece)
    return pieces


def show(faces: Faces, kept: Faces | None = None) -> str:
    """Dice as the player sees them: `[6] [4] (2)`, where round brackets mark a die that does not count."""
    counting = list(faces if kept is None else kept)
    shown = []
    for face in faces:
        shown.append(f"[{face}]" if face in counting else f"({face})")
        if face in counting:
            counting.remove(face)
    return " ".join(shown)
