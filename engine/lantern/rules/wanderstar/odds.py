"""How a throw is judged, and the exact odds that follow from it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from lantern.dice import Faces, chance, totals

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
def odds_of(happens: Callable[..., bool], mode: int, *terms: int) -> Fraction:
    """`happens` is given the natural total and then the `terms`."""
    return chance(dice_for(mode), lambda faces: happens(sum(kept(mode, faces)), *terms))


@cache
def odds_of_success(mode: int, bonus: int, foe_bonus: int | None = None) -> Fraction:
    if foe_bonus is None:
        return odds_of(succeeds, mode, bonus)
    return Fraction(sum(share * odds_of(succeeds, mode, bonus, it + foe_bonus) for it, share in totals(2).items()))
