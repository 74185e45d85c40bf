"""Runs of totals, as the rows of a table name them: `7`, `2-6`, `6-` and `10+`."""

from msgspec import Struct

from lantern.story.patterns import deferred
from lantern.story.source import MINUS_SIGNS, number_in

_TOTAL = f"[{MINUS_SIGNS}]?[0-9]{{1,12}}"
_ROW = deferred(rf"({_TOTAL})(?: ?(\+)| ?([{MINUS_SIGNS}]) ?({_TOTAL})?)?")


class Totals(Struct, frozen=True, gc=False):
    """An open end is None."""

    low: int | None
    high: int | None

    def __contains__(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)

    def __str__(self) -> str:
        if self.low is None:
            return f"{self.high}-"
        if self.high is None:
            return f"{self.low}+"
        return f"{self.low}-{self.high}" if self.high > self.low else str(self.low)

    def within(self, low: int, high: int) -> range:
        return range(
            low if self.low is None else max(low, self.low), 1 + (high if self.high is None else min(high, self.high))
        )


def totals_in(text: str) -> Totals | None:
    """None if it is not a row, or runs backwards."""
    match = _ROW.fullmatch(text)
    if not match:
        return None
    first, last = number_in(match[1]), number_in(match[4] or match[1])
    assert first is not None and last is not None
    if match[2]:
        return Totals(first, None)
    if match[3] and not match[4]:
        return Totals(None, first)
    return Totals(first, last) if first <= last else None
