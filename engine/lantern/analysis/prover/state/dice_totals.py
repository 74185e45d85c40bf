"""The totals that an author's dice can come to in each state, as runs whose ends are terms."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from lantern.analysis.prover.state.terms import AllOf, AnyOf, Term
from lantern.story.expressions import OPERATORS, Arithmetic, Compare, Constant, Expression, Operator, Sign, Sum
from lantern.story.rolls import DiceExpression, Handful, Modifier, Pool, total_of
from lantern.story.rows import Totals

_ZERO, _ONE = Constant(0), Constant(1)


class Run(Struct, frozen=True):
    """While all of `needs` hold, every whole number from `low` to `high` can come up."""

    low: Expression
    high: Expression
    needs: tuple[Term, ...] = ()

    @property
    def possible(self) -> Term:
        return AllOf(self.needs)

    def __add__(self, other: "Run") -> "Run":
        return Run(plus(self.low, other.low), plus(self.high, other.high), self.needs + other.needs)

    def signed(self, sign: Sign) -> "Run":
        return self if sign > 0 else Run(plus(_ZERO, self.high, -1), plus(_ZERO, self.low, -1), self.needs)


Runs = tuple[Run, ...]


def some_total(runs: Runs) -> Term | None:
    """When one of the runs is possible. None for always."""
    return AnyOf(tuple(run.possible for run in runs)) if all(run.needs for run in runs) else None


def between(runs: Runs, low: Expression | None, high: Expression | None) -> Runs:
    """An end that is None is open."""
    kept = []
    for run in runs:
        least = run.low if low is None else _combined("max", run.low, low)
        most = run.high if high is None else _combined("min", run.high, high)
        if (first := _number(least)) is None or (last := _number(most)) is None:
            kept.append(Run(least, most, (*run.needs, Compare(least, most, "<="))))
        elif first <= last:
            kept.append(Run(least, most, run.needs))
    return tuple(kept)


def on_row(runs: Runs, row: Totals) -> Runs:
    return between(runs, *(None if end is None else Constant(end) for end in (row.low, row.high)))


def off_rows(runs: Runs, rows: Iterable[Totals]) -> Runs:
    for row in rows:
        below = () if row.low is None else between(runs, None, Constant(row.low - 1))
        runs = below + (() if row.high is None else between(runs, Constant(row.high + 1), None))
    return runs


def values(pool: Pool) -> Runs:
    """Without its sign."""
    if pool.reading == "digits":
        return _digits([Pool(1, pool.count, pool.sides, pool.reading, pool.number, pool.span)])
    count = _combined("max", pool.count, _ZERO)
    if pool.reading == "successes":
        all_hit, can_hit = (_one_if_at_most(pool.number, face) for face in (1, pool.sides))
        return (Run(_combined("*", count, all_hit), _combined("*", count, can_hit)),)
    kept = count if pool.reading == "sum" else _combined("min", count, pool.number)
    return (Run(kept, _combined("*", kept, Constant(pool.sides))),)


def totals(dice: DiceExpression, first: Runs | None = None) -> Runs:
    """`first` is what the first pool shows, if not all of its `values` count."""
    head, *rest = dice.pools
    steady = Run(_ZERO, _ZERO)
    for term in dice.terms:
        if isinstance(term, Modifier):
            steady += Run(term.amount, term.amount).signed(term.sign)
    for pool in rest:
        if pool.reading != "digits":
            steady += values(pool)[0].signed(pool.sign)
    gapped = _digits([pool for pool in rest if pool.reading == "digits"])
    shown = values(head) if first is None else first
    return tuple(run.signed(head.sign) + steady + other for run in shown for other in gapped)


def plus(left: Expression, right: Expression, sign: Sign = 1) -> Expression:
    if (first := _number(left)) is not None and (second := _number(right)) is not None:
        return Constant(first + sign * second)
    if right == _ZERO:
        return left
    return Sum((*(left.terms if isinstance(left, Sum) else ((1, left),)), (sign, right)))


def _digits(pools: list[Pool]) -> Runs:
    dice = total_of(tuple(Handful(pool.sign, 2, reading="digits") for pool in pools))
    return tuple(_unbroken(total for total, _ in dice.items()))


def _unbroken(numbers: Iterable[int]) -> Iterator[Run]:
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in group]
        yield Run(Constant(run[0]), Constant(run[-1]))


def _one_if_at_most(number: Expression, most: int) -> Expression:
    return _combined("max", _ZERO, _combined("min", _ONE, plus(Constant(most + 1), number, -1)))


def _combined(operator: Operator, left: Expression, right: Expression) -> Expression:
    if (first := _number(left)) is not None and (second := _number(right)) is not None:
        return Constant(OPERATORS[operator](first, second))
    return _ZERO if operator == "*" and _ZERO in (left, right) else Arithmetic(left, right, operator)


def _number(term: Expression) -> int | None:
    return term.value if isinstance(term, Constant) and isinstance(term.value, int) else None
