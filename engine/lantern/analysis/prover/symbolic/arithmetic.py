"""Multiplication and division of bit vectors, as on paper. Either can outgrow the budget, so each row is charged."""

from typing import assert_never

from lantern.analysis.prover.symbolic.bit_vectors import BitVector
from lantern.analysis.prover.symbolic.encoding import Encoding
from lantern.story.expressions import Operator


def calculated(encoding: Encoding, operator: Operator, left: BitVector, right: BitVector) -> BitVector:
    match operator:
        case "min":
            return left.unless(right.compared("<", left), right)
        case "max":
            return left.unless(right.compared(">", left), right)
        case "*":
            return _product(encoding, left, right)
        case "/":
            return _divmod(encoding, left, right)[0]
        case "%":
            return _divmod(encoding, left, right)[1]
        case _:
            assert_never(operator)


def _charged(encoding: Encoding, number: BitVector) -> BitVector:
    for bit in number.bits:
        encoding.charge(bit)
    return number


def _doubled(number: BitVector, times: int) -> BitVector:
    return BitVector(number.never, number.offset << times, number.bits and (number.never,) * times + number.bits)


def _product(encoding: Encoding, left: BitVector, right: BitVector) -> BitVector:
    wide, narrow = sorted((left, right), key=lambda number: -len(number.bits))
    total, signed, size = wide.constant(0), wide if narrow.offset >= 0 else -wide, abs(narrow.offset)
    for index in range(size.bit_length()):
        if size >> index & 1:
            total = _charged(encoding, total + _doubled(signed, index))
    for index, bit in enumerate(narrow.bits):
        total = _charged(encoding, total + wide.constant(0).unless(bit, _doubled(wide, index)))
    return total.rebased(*total.bounds())


def _divmod(encoding: Encoding, dividend: BitVector, divisor: BitVector) -> tuple[BitVector, BitVector]:
    """Rounds down. The loader has checked that the divisor keeps to one side of 0."""
    least, greatest = divisor.bounds()
    if greatest < 0:
        quotient, remainder = _divmod(encoding, -dividend, -divisor)
        return quotient, -remainder
    # Whole divisors lift a negative dividend to 0 or more, and come off the quotient again.
    lift = max(0, -(dividend.bounds()[0] // least))
    dividend += _product(encoding, divisor, divisor.constant(lift))
    remainder, digits = dividend.constant(0), []
    for bit in reversed(dividend.rebased(0, dividend.bounds()[1]).bits):
        remainder = BitVector(encoding.never, 0, (bit, *remainder.bits))
        digits.append(fits := remainder.compared(">=", divisor))
        remainder = _charged(encoding, remainder.unless(fits, remainder + -divisor).rebased(0, greatest - 1))
    return BitVector(encoding.never, -lift, tuple(reversed(digits))), remainder
