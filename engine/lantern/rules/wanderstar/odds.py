"""How a throw is judged, and the exact odds that follow from it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from lantern.dice import Faces, chance, distribution, totals

TARGET = 8
SNAKE_EYES, BOXCARS = 2, 12
DISADVANTAGE, FLAT, ADVANTAGE = -1, 0, 1
_DANGEROUS_EFFECT = -5


def dice_for(mode: int) -> int:
    return 2 if mode == FLAT else 3


def kept(mode: int, faces: Faces) -> Faces:
    if mode == FLAT:
        return faces
    ordered = tuple(sorted(faces))
    return ordered[1:] if mode == ADVANTAGE else ordered[:2]


def succeeds(natural: int, bonus: int, against: int | None = None) -> bool:
    """`against` is the defender's total in an opposed test, where totals alone decide."""
    if against is not None:
        return natural + bonus > against
    return natural == BOXCARS or (natural != SNAKE_EYES and natural + bonus >= TARGET)


def verdicts(natural: int, bonus: int, against: int | None = None) -> tuple[str, ...]:
    """The outcomes that a throw counts as, the most particular first. The last is `success` or `failure`."""
    total = natural + bonus if against is None else None
    if succeeds(natural, bonus, against):
        if natural == BOXCARS:
            return "boxcars", "success"
        return ("bare_success", "success") if total == TARGET else ("success",)
    if natural == SNAKE_EYES:
        return "snake_eyes", "failure"
    return ("near_miss", "failure") if total == TARGET - 1 else ("failure",)


def explodes(natural: int, bonus: int) -> bool:
    """Whether a Dangerous weapon blows up."""
    return natural + bonus - TARGET <= _DANGEROUS_EFFECT


@cache
def odds_of(happens: Callable[[int, int], bool], mode: int, bonus: int) -> Fraction:
    return chance(dice_for(mode), lambda faces: happens(sum(kept(mode, faces)), bonus))


@cache
def opposed_odds(mode: int, bonus: int, foe_bonus: int) -> Fraction:
    naturals = distribution(dice_for(mode), lambda faces: sum(kept(mode, faces)))
    return sum(
        (
            ours * theirs
            for natural, ours in naturals.items()
            for foe_natural, theirs in totals(2).items()
            if succeeds(natural, bonus, foe_natural + foe_bonus)
        ),
        Fraction(0),
    )
