"""Exact distributions of the totals of any dice, as whole numbers of ways."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import comb
from operator import sub
from typing import Self

from msgspec import Struct


class Distribution(Struct, frozen=True):
    """`ways[i]` is the number of throws whose total is `low + i`."""

    low: int
    ways: tuple[int, ...] = (1,)

    def items(self) -> Iterator[tuple[int, int]]:
        """Each total that can come up, with its ways."""
        return ((total, ways) for total, ways in enumerate(self.ways, self.low) if ways)

    def __neg__(self) -> Self:
        return type(self)(1 - self.low - len(self.ways), self.ways[::-1])

    def __add__(self, other: "Distribution") -> Self:
        ways = [0] * (len(self.ways) + len(other.ways) - 1)
        for index, weight in enumerate(self.ways):
            for at, others in enumerate(other.ways, index):
                ways[at] += weight * others
        return type(self)(self.low + other.low, tuple(ways))

    def plus_dice(self, count: int, sides: int) -> Self:
        """A die adds a sliding window of the ways, so its cost does not grow with its sides as `+` would."""
        ways = self.ways
        for _ in range(count):
            running = list(accumulate(chain(ways, repeat(0, sides - 1))))
            ways = tuple(map(sub, running, chain(repeat(0, sides), running)))
        return type(self)(self.low + count, ways)


class Cumulative:
    """Counts the ways of any run of totals in one step."""

    def __init__(self, distribution: Distribution) -> None:
        self._low, self._below = distribution.low, [0, *accumulate(distribution.ways)]
        self.total = self._below[-1]

    def below(self, total: int) -> int:
        return self._below[max(0, min(total - self._low, len(self._below) - 1))]


def successes(count: int, sides: int, target: int) -> Distribution:
    """How many of the dice reach the target."""
    hits = max(0, min(sides, sides - target + 1))
    return Distribution(0, tuple(comb(count, n) * hits**n * (sides - hits) ** (count - n) for n in range(count + 1)))


@lru_cache(maxsize=256)
def highest(count: int, sides: int, kept: int) -> Distribution:
    """The sum of the highest dice, of which at least one is kept.

    Say the lowest kept die shows f, and n dice beat it. Those add x^n (1 - x^(sides - f))^n / (1 - x)^n to the
    generating function. The numerators have few terms, and dividing by 1 - x is a running sum.
    """
    ways = [0] * (kept * sides + 1)
    for above in reversed(range(kept)):
        ways, rest = list(accumulate(ways)), count - above
        for face in range(1, sides if above else sides + 1):
            level = sum(comb(rest, same) * (face - 1) ** (rest - same) for same in range(kept - above, rest + 1))
            for step, at in enumerate(range(kept * face + above, len(ways), sides - face or 1)[: above + 1]):
                ways[at] += (-1) ** step * comb(above, step) * comb(count, above) * level
    return Distribution(kept, tuple(ways[kept:]))


def lowest(count: int, sides: int, kept: int) -> Distribution:
    """Turning every die over makes the lowest the highest."""
    return Distribution(kept, highest(count, sides, kept).ways[::-1])
