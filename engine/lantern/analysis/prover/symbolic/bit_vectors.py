"""Whole numbers whose bits are decision diagrams."""

from itertools import zip_longest
from typing import assert_never

from msgspec import Struct
from oxidd.bcdd import BCDDFunction

from lantern.story.expressions import Comparison

States = BCDDFunction
"""A set of states, or equally a condition on them."""


class BitVector(Struct, frozen=True):
    """`offset` plus the unsigned value of `bits`, lowest first."""

    never: States
    offset: int
    bits: tuple[States, ...] = ()

    def __add__(self, other: "BitVector") -> "BitVector":
        return BitVector(self.never, self.offset + other.offset, self._sum(other.bits))

    def __neg__(self) -> "BitVector":
        return BitVector(self.never, 1 - self.offset - (1 << len(self.bits)), tuple(~bit for bit in self.bits))

    def _sum(self, others: tuple[States, ...]) -> tuple[States, ...]:
        if not self.bits or not others:
            return self.bits or others
        carry, total = self.never, []
        for mine, theirs in zip_longest(self.bits, others, fillvalue=self.never):
            differ = mine ^ theirs
            total.append(differ ^ carry)
            carry = differ.ite(carry, mine)
        return (*total, carry) if carry.satisfiable() else tuple(total)

    def constant(self, value: int) -> "BitVector":
        return BitVector(self.never, value)

    def at_least(self, value: int) -> States:
        wanted = value - self.offset
        if wanted >= 1 << len(self.bits):
            return self.never
        holds = ~self.never
        for index, bit in enumerate(self.bits if wanted > 0 else ()):
            holds = bit & holds if wanted >> index & 1 else bit | holds
        return holds

    def compared(self, operator: Comparison, other: "BitVector") -> States:
        difference = self + -other
        not_less, more = difference.at_least(0), difference.at_least(1)
        match operator:
            case "==":
                return not_less & ~more
            case "!=":
                return more | ~not_less
            case "<":
                return ~not_less
            case "<=":
                return ~more
            case ">":
                return more
            case ">=":
                return not_less
            case _:
                assert_never(operator)

    def unless(self, condition: States, other: "BitVector") -> "BitVector":
        """`other` where the condition holds, and this number elsewhere."""
        offset = min(self.offset, other.offset)
        pairs = zip_longest(other._bits_over(offset), self._bits_over(offset), fillvalue=self.never)
        return BitVector(self.never, offset, tuple(condition.ite(*pair) for pair in pairs))

    def _bits_over(self, offset: int) -> tuple[States, ...]:
        gap = self.offset - offset
        return self._sum(tuple(~self.never if gap >> index & 1 else self.never for index in range(gap.bit_length())))

    def bounds(self) -> tuple[int, int]:
        """The least and the greatest value that it takes in any state."""
        return -(-self)._greatest(), self._greatest()

    def _greatest(self) -> int:
        where, value = ~self.never, 0
        for bit in reversed(self.bits):
            is_set = (where & bit).satisfiable()
            where, value = where & bit if is_set else where, 2 * value + is_set
        return self.offset + value

    def rebased(self, low: int, high: int) -> "BitVector":
        """The same number in as few bits as will do, given that it is never outside these bounds."""
        width = (high - low).bit_length()
        return BitVector(self.never, low, self._bits_over(self.offset - (self.offset - low) % (1 << width))[:width])

    def clamped(self, low: int, high: int) -> "BitVector":
        raised = self.unless(~self.at_least(low), self.constant(low))
        return raised.unless(self.at_least(high + 1), self.constant(high))
