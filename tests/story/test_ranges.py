from itertools import combinations_with_replacement, product
from typing import get_args

import pytest

from lantern.story.expressions import OPERATORS, Operator
from lantern.story.ranges import combined
from lantern.story.values import number

RANGES = [number(low, high) for low, high in combinations_with_replacement(range(-4, 5), 2)]


@pytest.mark.parametrize("operator", get_args(Operator))
def test_a_range_holds_every_value(operator):
    for left, right in product(RANGES, RANGES):
        if operator not in "/%" or not right.admits(0):
            pairs = product(range(left.low, left.high + 1), range(right.low, right.high + 1))
            kind = combined(operator, left, right)
            assert all(kind.admits(OPERATORS[operator](a, b)) for a, b in pairs)
