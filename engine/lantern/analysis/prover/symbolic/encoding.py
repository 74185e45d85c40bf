"""Fields as the variables of binary decision diagrams."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from math import inf

from oxidd.bcdd import BCDDManager
from oxidd.util import BooleanOperator, DDMemoryError

from lantern.analysis.prover.budget import Allowance, Budget, OverBudgetError
from lantern.analysis.prover.state.fields import Field, Fields
from lantern.analysis.prover.symbolic.bit_vectors import BitVector, States
from lantern.machine.game import Game
from lantern.story.values import Value

# Each bit has three variables side by side: its value now, after a change, and before a run of changes.
CURRENT, NEXT, ORIGIN = COPIES = range(3)

AND, IMPLIES = BooleanOperator.AND, BooleanOperator.IMP

TOO_MANY_STATES = "the story can be in too many different states"
_WORK_OF_A_STEP, _WORK_OF_A_NEW_NODE = 100, 4
_MOST_GARBAGE = 1_000_000
_STACK_BYTES = 32 << 20


class Encoding:
    def __init__(self, fields: Fields, order: Iterable[Field], budget: Budget) -> None:
        self.fields = fields
        self.work = Allowance(inf, TOO_MANY_STATES)
        self._budget, self._nodes = budget, 0
        self._collect_at = min(_MOST_GARBAGE, budget.nodes)
        self._garbage = max(self._collect_at, _MOST_GARBAGE // 10)
        self._variables = _laid_out(fields, order)
        bits = sum(field.width for field in fields.listed)
        # oxidd's threads ask for 1 GB of stack each, which aborts a process whose address space is capped.
        os.environ.setdefault("OXIDD_STACK_SIZE", str(_STACK_BYTES))
        # There is room to spare, so that the count in `charge` gives out first, and always at the same point.
        self._manager = BCDDManager(2 * budget.nodes + self._garbage, 1 << min(20, 14 + bits // 8), 1)
        self._manager.add_vars(len(COPIES) * bits)
        self.always, self.never = self._manager.true(), self._manager.false()
        self.variables_of = cache(self._variables_of)
        self.bits = cache(self._bits)
        self.same = cache(self._same)
        self.coded = cache(self._coded)

    def charge(self, states: States, work: Allowance | None = None) -> None:
        """Counts the work of having computed a set."""
        size, before, self._nodes = states.node_count(), self._nodes, self._manager.approx_num_inner_nodes()
        new = self._nodes - before if self._nodes > before else 0
        (work or self.work).spend(_WORK_OF_A_STEP + size + _WORK_OF_A_NEW_NODE * new)
        if size > self._budget.largest:
            raise OverBudgetError(TOO_MANY_STATES)
        if self._nodes > self._collect_at:
            self._manager.gc()
            kept = self._nodes = self._manager.num_inner_nodes()
            if kept > self._budget.nodes:
                raise OverBudgetError(TOO_MANY_STATES)
            self._collect_at = kept + self._garbage

    def charge_a_step(self) -> None:
        """For a set that was only handed on."""
        self.work.spend(_WORK_OF_A_STEP)

    @contextmanager
    def limited_to(self, work: float) -> Iterator[None]:
        """What is done within raises `OverBudgetError` once it has cost this much, which leaves the rest to spend."""
        whole, self.work = self.work, self.work.part(work)
        try:
            yield
        except DDMemoryError:
            raise OverBudgetError(TOO_MANY_STATES) from None
        finally:
            self.work = whole

    def support(self, states: States, mask: int) -> int:
        """Those of some fields that a set depends on."""
        if not mask or states.exists(self._cube(mask)) == states:
            return 0
        if mask.bit_count() == 1:
            return mask
        lower = sum(field.mask for field in list(self.fields.within(mask))[::2])
        return self.support(states, lower) | self.support(states, mask ^ lower)

    def _cube(self, mask: int) -> States:
        return self.all_of(self.variables_of(field.mask) for field in self.fields.within(mask))

    def all_of(self, conditions: Iterable[States]) -> States:
        # From the bottom of the order up, each condition adds its own nodes and copies none.
        result = self.always
        for condition in sorted(conditions, key=_level, reverse=True):
            result &= condition
        return result

    def at_least(self, count: int, sets: Iterable[States]) -> States:
        """The states that are in so many of the sets."""
        total = BitVector(self.never, 0)
        for states in sets:
            total = (total + BitVector(self.never, 0, (states,))).clamped(0, count).rebased(0, count)
            self.charge(total.bits[0] if total.bits else self.never)
        return total.at_least(count)

    def any_of(self, conditions: Iterable[States]) -> States:
        return ~self.all_of(~condition for condition in conditions)

    def _bits(self, field: Field, copy: int = CURRENT) -> tuple[States, ...]:
        return tuple(self._manager.var(variable + copy) for variable in self._variables[field])

    def number(self, field: Field, copy: int = CURRENT) -> BitVector:
        """The field's code as it stands, which may be past its span, plus the lowest value it can have."""
        return BitVector(self.never, field.kind.low, self.bits(field, copy))

    def _coded(self, field: Field, code: int, copy: int = CURRENT) -> States:
        return self.all_of(bit if code >> index & 1 else ~bit for index, bit in enumerate(self.bits(field, copy)))

    def holding(self, field: Field, value: Value, copy: int = CURRENT) -> States:
        return self.coded(field, field.code(value), copy)

    def _variables_of(self, mask: int, copy: int = CURRENT) -> States:
        return self.all_of(bit for field in self.fields.within(mask) for bit in self.bits(field, copy))

    def _same(self, mask: int, one: int, other: int) -> States:
        fields = self.fields.within(mask)
        pairs = (pair for field in fields for pair in zip(self.bits(field, one), self.bits(field, other), strict=True))
        return self.all_of(first.equiv(second) for first, second in pairs)

    def renamed(self, states: States, mask: int, source: int, target: int) -> States:
        """The same condition, said of another copy of some fields."""
        same = self.same(mask, source, target)
        return states.apply_exists(AND, same, self.variables_of(mask, source))

    def snapshot(self, game: Game, mask: int) -> States:
        """The states that agree with a real game on some fields."""
        codes = ((field, field.code_in(game)) for field in self.fields.within(mask))
        return self.all_of(self.coded(field, code) for field, code in codes if code is not None)

    def example(self, states: States, mask: int, highest: bool = False) -> Mapping[Field, int]:
        """The codes of one state of a set that is not empty: as low as they can be, or as high."""
        fields = list(self.fields.within(mask))
        wishes = self.all_of(self.coded(field, (1 << field.width) - 1 if highest else 0) for field in fields)
        chosen = states.pick_cube_dd_set(wishes).pick_cube()
        assert chosen is not None
        return {
            field: sum(
                (highest if chosen[variable] is None else bool(chosen[variable])) << index
                for index, variable in enumerate(self._variables[field])
            )
            for field in fields
        }


def _level(condition: States) -> int:
    return condition.node_level() or 0


def _laid_out(fields: Fields, order: Iterable[Field]) -> dict[Field, list[int]]:
    """Each field's variables, lowest bit first. Wide numbers that are compared take turns, bit by bit."""
    groups: dict[Field, int] = {}
    for mask in set(fields.compared):
        for field in list(fields.within(mask)):
            mask |= groups.get(field, 0)
        groups |= dict.fromkeys(fields.within(mask), mask)
    variables: dict[Field, list[int]] = {}
    count = 0
    for field in order:
        if field not in variables:
            group = list(fields.within(groups.get(field, field.mask)))
            variables |= {member: [] for member in group}
            for index in reversed(range(max(member.width for member in group))):
                for member in group:
                    if index < member.width:
                        variables[member].insert(0, count)
                        count += len(COPIES)
    return variables
