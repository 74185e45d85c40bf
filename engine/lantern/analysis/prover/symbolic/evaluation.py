"""Symbolic evaluation: the value of a term in every state at once."""

from collections.abc import Iterable
from functools import cache
from typing import Any, assert_never

from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.fields import LOST_STRANGER, STRANGER, Field, Key, is_unlisted
from lantern.analysis.prover.state.terms import (
    AllOf,
    AnyOf,
    AnyStranger,
    AtLeast,
    EveryStranger,
    GhostFlag,
    Joined,
    Negation,
    Spent,
    Strangers,
    Term,
    operands,
)
from lantern.analysis.prover.symbolic.arithmetic import calculated
from lantern.analysis.prover.symbolic.bit_vectors import BitVector, States
from lantern.analysis.prover.symbolic.encoding import CURRENT, Encoding
from lantern.story import expressions as story
from lantern.story.expressions import Constant, Expression, Fact
from lantern.story.values import FLAG, Value

Cases = dict[Value, States]
"""An option or a character: where it has each value."""

SymbolicValue = States | BitVector | Cases


class Evaluator:
    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.fields = encoding.fields
        self.members = (*self.fields.roster, *([STRANGER] if self.fields.open else []))
        self._stored = cache(self._decoded)
        self._calculated = cache(self._calculate)
        self._drawable = cache(self._can_draw)

    def of(self, term: Term) -> Any:
        """`States` for a condition, a `BitVector`, or `Cases`. The loader has checked which."""
        any_of = self.encoding.any_of
        match term:
            case story.And(left, right):
                return self.of(left) & self.of(right)
            case story.Or(left, right):
                return self.of(left) | self.of(right)
            case story.Not(operand) | Negation(operand):
                return ~self.of(operand)
            case AllOf(terms):
                return self.encoding.all_of(map(self.of, terms))
            case AnyOf(terms):
                return any_of(map(self.of, terms))
            case AtLeast(count, terms):
                return self.encoding.at_least(count, map(self.of, terms))
            case story.CanDraw():
                return self._drawable(term)
            case story.Conditional(condition, then, otherwise):
                return self.of(otherwise).unless(self.of(condition), self.of(then))
            case Constant(value):
                return self._constant(value)
            case story.Compare():
                return self._compared(term, self.of(term.left), self.of(term.right))
            case story.Sum():
                return sum((self._signed(*each) for each in term.terms), BitVector(self.encoding.never, 0))
            case story.Arithmetic():
                return self._calculated(term)
            case story.CrewSize():
                size: BitVector = self.stored(Strangers()) if self.fields.open else BitVector(self.encoding.never, 0)
                for member in self.fields.roster:
                    size += BitVector(self.encoding.never, 0, (self.here(member),))
                return size
            case story.Here(who):
                return any_of(where & self.here(member) for member, where in self.of(who).items())
            case story.Lost(who):
                return any_of(where & self._lost(member) for member, where in self.of(who).items())
            case story.AnyMember(fact):
                return any_of(self.here(who) & self._fact(fact, who, AnyStranger(fact)) for who in self.members)
            case story.EveryMember(fact):
                return ~any_of(self.here(who) & ~self._fact(fact, who, EveryStranger(fact)) for who in self.members)
            case story.MemberFact(who, fact):
                named = ((member, where) for member, where in self.of(who).items() if member in self.members)
                cases = ((where & self.here(member), self._fact(fact, member, term)) for member, where in named)
                return self._first_of(cases, self._constant(fact.when_absent))
            case story.CrewFact() if is_unlisted(term):
                if not self.fields.open:
                    return self._constant(None)
                someone = self.stored(term)[STRANGER] & self.here(STRANGER)
                return {None: ~someone, STRANGER: someone}
            case (
                story.VariableRef() | story.Has() | story.Visited() | story.Credits() | story.Actor() | story.CrewFact()
            ):
                return self.stored(term)
            case Spent() | Joined() | Strangers() | AnyStranger() | EveryStranger() | GhostFlag():
                return self.stored(term)
            case story.CrewNames() | story.DeckLabels() | story.PersonWord() | story.PronounWord() | story.InCurrency():
                raise UnsupportedError("conditions on text")
            case _:
                assert_never(term)

    def _calculate(self, term: story.Arithmetic) -> BitVector:
        return calculated(self.encoding, term.operator, self.of(term.left), self.of(term.right))

    def _can_draw(self, term: story.CanDraw) -> States:
        return self.encoding.any_of(map(self.of, operands(term)))

    def _signed(self, sign: story.Sign, operand: Expression) -> Any:
        match sign:
            case 1:
                return self.of(operand)
            case -1:
                return -self.of(operand)
            case _:
                assert_never(sign)

    def stored(self, key: Key, copy: int = CURRENT) -> Any:
        return self._stored(self.fields.by_key[key], copy)

    def here(self, member: Value, copy: int = CURRENT) -> States:
        if member not in self.members:
            return self.encoding.never
        present: States = (
            self.stored(Strangers(), copy).at_least(1)
            if member == STRANGER
            else self.stored(story.Here(Constant(member)), copy)
        )
        return present

    def _lost(self, member: Value) -> States:
        if member in self.fields.roster:
            came: States = self.stored(Joined(str(member)))
            return came & ~self.here(member)
        return ~self.here(member) if member in (STRANGER, LOST_STRANGER) else self.encoding.never

    def _fact(self, fact: Fact, member: Any, asked: Key) -> Any:
        """`asked` is the field that answers for a stranger."""
        if member == STRANGER:
            if fact.kind != FLAG:
                return self.stored(asked)
            # What is true of all strangers is true of this one, and what is true of this one is true of some.
            return self.stored(AnyStranger(fact)) & (self.stored(EveryStranger(fact)) | self.stored(asked))
        if not self.fields.is_fixed(fact):
            return self.stored(story.MemberFact(Constant(member), fact))
        rules = self.fields.adventure.rules
        return self._constant(fact.read(rules.muster({member: rules.roster[member]}), member))

    def _constant(self, value: Value) -> SymbolicValue:
        if isinstance(value, bool):
            return self.encoding.always if value else self.encoding.never
        return BitVector(self.encoding.never, value) if isinstance(value, int) else {value: self.encoding.always}

    def _decoded(self, field: Field, copy: int) -> SymbolicValue:
        if field.kind == FLAG:
            return self.encoding.bits(field, copy)[0]
        raw = self.encoding.number(field, copy)
        if not field.values:
            return raw.clamped(field.kind.low, field.kind.high)
        cases = {value: self.encoding.coded(field, code, copy) for code, value in enumerate(field.values)}
        return cases | {field.values[-1]: raw.at_least(field.span)}

    def _first_of(self, cases: Iterable[tuple[States, Any]], result: Any) -> Any:
        """The conditions exclude each other, and `result` is for where none holds."""
        never = self.encoding.never
        for where, value in cases:
            if isinstance(result, BitVector):
                result = result.unless(where, value)
            elif isinstance(result, dict):
                result = {key: where.ite(value.get(key, never), result.get(key, never)) for key in result | value}
            else:
                result = where.ite(value, result)
        return result

    def _compared(self, comparison: story.Compare, left: Any, right: Any) -> States:
        if isinstance(left, BitVector):
            return left.compared(comparison.operator, right)
        if not isinstance(left, dict):
            equal: States = left.equiv(right)
        else:
            equal = self.encoding.any_of(where & right[value] for value, where in left.items() if value in right)
        holds = {"==": equal, "!=": ~equal}[comparison.operator]
        if not self.fields.compares_strangers(comparison):
            return holds
        known = self.encoding.any_of(
            side[who] for side in (left, right) for who in (None, *self.fields.roster) if who in side
        )
        return known.ite(holds, self.stored(comparison))
