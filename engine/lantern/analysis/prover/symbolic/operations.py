"""What a move of the machine does to the fields."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, assert_never

from msgspec import Struct

from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.fields import ACTOR, DEATHS, LOST_STRANGER, STRANGER, Field, Fields, Key
from lantern.analysis.prover.state.terms import GhostFlag, Strangers, Term
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import CURRENT, NEXT
from lantern.analysis.prover.symbolic.evaluation import Evaluator
from lantern.story import effects
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Actor, Constant, Credits, Expression, Has, VariableRef
from lantern.story.values import CHARACTER, Value

Named = tuple[Expression, ...] | None
"""The characters of a `who`. None is the whole crew."""


class Operation(Struct, frozen=True, eq=False):
    """One that writes nothing is a guard. Any other can be done in every state that gets to it."""

    reads: int
    writes: int
    relation: Callable[[Evaluator], States] | None
    """What holds afterwards, or None if anything may. If it reads what it writes, that is its `NEXT` copy."""
    angelic: bool = False
    """Where it has several results, the player picks one. Otherwise it is demonic: the prover expects the worst."""
    counts: bool = False
    """It adds to a wide number."""


Operations = tuple[Operation, ...]


class OperationFactory:
    """Makes each operation once, and none for what is not tracked."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.require = cache(self._require)
        self.store = cache(self._store)
        self._add = cache(self._addition)
        self.havoc = cache(self._havoc)
        self.name_actor = cache(self._name_actor)
        self.deaths = cache(self._deaths)

    def _require(self, condition: Term | None) -> Operations:
        if condition is None:
            return ()
        return (Operation(self.fields.reads(condition), 0, lambda evaluator: evaluator.of(condition)),)

    def _store(self, key: Key, value: Value) -> Operations:
        field = self.fields.by_key.get(key)
        if field is None:
            return ()
        return (Operation(0, field.mask, lambda evaluator: evaluator.encoding.holding(field, value)), *self.havoc(key))

    def set_flag(self, key: GhostFlag, condition: Term) -> Operations:
        """Sets a flag to whether a condition holds."""
        reads, writes = self.fields.reads(condition), self.fields.reads(key)
        return (Operation(reads, writes, lambda evaluator: evaluator.of(key).equiv(evaluator.of(condition))),)

    def _havoc(self, *causes: Hashable) -> Operations:
        """Whatever these can change may now be anything."""
        changed = self.fields.changed_by(causes)
        return (Operation(0, changed, None),) if changed else ()

    def effect(self, effect: effects.Effect) -> Operations:
        match effect:
            case effects.Assign(values):
                return sum((self._assignment(name, value) for name, value in values), ())
            case effects.Add(amounts) | effects.Tick(amounts):
                return sum((self._add(VariableRef(name), _constant(amount)) for name, amount in amounts), ())
            case effects.Pay(amount):
                return self._add(Credits(), _constant(amount))
            case effects.Give(item) | effects.Take(item):
                return self.store(Has(item), isinstance(effect, effects.Give))
            case RuleEffect():
                return self.havoc(*effect.changes)
            case effects.Note():
                return ()
            case _:
                assert_never(effect)

    def _assignment(self, name: str, value: object) -> Operations:
        if isinstance(value, Actor):
            return self._copy(VariableRef(name), ACTOR)
        return self.store(VariableRef(name), _constant(value))

    def _addition(self, key: Key, amount: int) -> Operations:
        field = self.fields.by_key.get(key)
        if field is None:
            return ()

        def relation(evaluator: Evaluator) -> States:
            before = evaluator.stored(key)
            after = (before + before.constant(amount)).clamped(field.kind.low, field.kind.high)
            return evaluator.encoding.number(field, NEXT).compared("==", after)

        return (Operation(field.mask, field.mask, relation, counts=field.wide),)

    def _copy(self, key: Key, source: Expression) -> Operations:
        if key not in self.fields.by_key:
            return ()
        return self._choose(key, self.fields.reads(source), lambda evaluator: evaluator.of(source))

    def _choose(
        self, key: Key, reads: int, allowed: Callable[[Evaluator], dict[Value, States]], angelic: bool = False
    ) -> Operations:
        """Gives a field one of the values that are allowed in each state."""
        field = self.fields.by_key[key]
        copy = NEXT if reads & field.mask else CURRENT

        def relation(evaluator: Evaluator) -> States:
            encoding = evaluator.encoding
            cases = allowed(evaluator).items()
            return encoding.any_of(where & encoding.holding(field, value, copy) for value, where in cases)

        return (Operation(reads, field.mask, relation, angelic), *self.havoc(key))

    def _reads(self, named: Named) -> int:
        mask = self.fields.presence
        for who in named or ():
            mask |= self.fields.reads(who)
        return mask

    def _name_actor(self, named: Named, angelic: bool) -> Operations:
        """One of the named, of whom someone is here, becomes the actor."""
        if ACTOR not in self.fields.by_key:
            return ()
        return self._choose(ACTOR, self._reads(named), lambda evaluator: _present(evaluator, named), angelic)

    def _deaths(self, named: Named) -> Operations:
        """Any of the named may be lost, though not the whole crew: dying is not a way out."""
        fields = self.fields
        done = (Operation(self._reads(named), fields.presence, lambda evaluator: _survivors(evaluator, named)),)
        more = self.havoc(DEATHS)
        for field in fields.listed if fields.open else ():
            if field.kind == CHARACTER and field.key != ACTOR:
                more += self._may_be_lost(field)
        if ACTOR in fields.by_key:
            more += self._choose(ACTOR, self._reads((ACTOR,)), _successors)
        return done + more

    def _may_be_lost(self, holder: Field) -> Operations:
        def fates(evaluator: Evaluator) -> dict[Value, States]:
            held: dict[Value, States] = evaluator.stored(holder.key)
            return held | {LOST_STRANGER: held[LOST_STRANGER] | held[STRANGER]}

        return self._choose(holder.key, holder.mask, fates)


def _constant(value: object) -> Any:
    if not isinstance(value, Constant):
        raise UnsupportedError("effects that take an expression")
    return value.value


def _present(evaluator: Evaluator, named: Named) -> dict[Value, States]:
    encoding = evaluator.encoding
    if named is None:
        return {member: evaluator.here(member) for member in evaluator.members}
    cases = [evaluator.of(who) for who in named]
    return {
        member: evaluator.here(member) & encoding.any_of(case[member] for case in cases if member in case)
        for member in evaluator.members
    }


def _survivors(evaluator: Evaluator, named: Named) -> States:
    encoding, at_risk = evaluator.encoding, _present(evaluator, named)
    holds = [encoding.any_of(evaluator.here(member, NEXT) for member in evaluator.members)]
    for member in evaluator.members:
        if member == STRANGER:
            before, after = evaluator.stored(Strangers()), evaluator.stored(Strangers(), NEXT)
            holds.append(at_risk[member].ite(after.compared("<=", before), after.compared("==", before)))
        else:
            holds.append(at_risk[member] | evaluator.here(member, NEXT).equiv(evaluator.here(member)))
    return encoding.all_of(holds)


def _successors(evaluator: Evaluator) -> dict[Value, States]:
    """Who is the actor after a death. An open crew may come in any order, so anyone may be its first."""
    encoding, actor = evaluator.encoding, evaluator.stored(ACTOR)
    vacant = ~encoding.any_of(actor[member] & evaluator.here(member) for member in evaluator.fields.roster)
    allowed: dict[Value, States] = {}
    for member in evaluator.members:
        allowed[member] = evaluator.here(member) & (actor[member] | vacant)
        if not evaluator.fields.open:
            vacant &= ~evaluator.here(member)
    return allowed
