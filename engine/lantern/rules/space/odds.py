"""Counting successes. Results and odds both come from `SCORES`."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from lantern.dice import Faces, totals
from lantern.i18n import ngettext

SCORES = (-1, 0, 0, 1, 1, 1)
"""What each face is worth."""
DIFFICULTIES = {"easy": 1, "moderate": 2, "hard": 3}


def successes(faces: Faces) -> int:
    return max(0, sum(SCORES[face - 1] for face in faces))


@cache
def _success_odds(dice: int) -> Mapping[int, Fraction]:
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for total, chance in totals(dice, SCORES).items():
        odds[max(0, total)] += chance
    return odds


@cache
def check_odds(dice: int, needed: int) -> Fraction:
    return sum((chance for scored, chance in _success_odds(dice).items() if scored >= needed), Fraction(0))


def outscores(dice: int, against: int) -> Fraction:
    """The chance of more successes on a single roll of each pool."""
    return sum(
        (chance * check_odds(dice, scored + 1) for scored, chance in _success_odds(against).items()), Fraction(0)
    )


@cache
def contest_odds(attack: int, defence: int) -> Fraction:
    """The attacker's chance once ties are rerolled. Two empty pools go to the defender."""
    wins = outscores(attack, defence)
    return wins and wins / (wins + outscores(defence, attack))


def impossibility(dice: int, needed: int) -> str | None:
    if dice >= needed:
        return None
    return ngettext(
        "Impossible: {n} die cannot make {needed} successes.",
        "Impossible: {n} dice cannot make {needed} successes.",
        dice,
        needed=needed,
    )
