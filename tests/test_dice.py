from fractions import Fraction
from itertools import product

import pytest

from lantern import dice


@pytest.mark.parametrize("count", range(4))
def test_totals_are_those_of_every_throw(count):
    sums = [sum(faces) for faces in product(range(1, 7), repeat=count)]
    counted = {total: Fraction(sums.count(total), len(sums)) for total in sums}
    assert dice.totals(count) == dice.distribution(count, sum) == counted


def test_faces_may_score_other_than_their_pips():
    assert dice.totals(2, (0, 0, 0, 0, 0, 1)) == {0: Fraction(25, 36), 1: Fraction(10, 36), 2: Fraction(1, 36)}


def test_what_cannot_happen_has_no_chance():
    assert [dice.chance(2, lambda faces, total=total: sum(faces) == total) for total in (7, 13)] == [Fraction(1, 6), 0]


def test_two_dice_are_kept_of_three():
    assert dice.highest_two((4, 1, 6)) == 10
    assert dice.show((4, 6, 4), kept=(4, 6)) == "[4] [6] (4)"
    assert dice.show((4, 4)) == "[4] [4]"
