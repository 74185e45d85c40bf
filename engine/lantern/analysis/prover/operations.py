"""What a move of the machine does to the fields."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import assert_never

from msgspec import Struct

from lantern.analysis.prover.encoding import NEXT, NOW
from lantern.analysis.prover.fields import ACTOR, DEATHS, LOST_STRANGER, STRANGER, Field, Fields
from lantern.analysis.prover.meanings import Meanings
from lantern.analysis.prover.numbers import States
from lantern.analysis.prover.questions import Strangers
from lantern.story import effects
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Constant, Credits, Expression, Has, Stored
from lantern.story.values import CHARACTER, Value

Named = tuple[Expression, ...] | None
"""The characters of a `who`. None is the whole crew."""


class Operation(Struct, frozen=True, eq=False):
    """One that writes nothing is a guard. Any other can be done in every state that gets to it."""

    reads: int
    writes: int
    meaning: Callable[[Meanings], States] | None
    """What holds afterwards, or None if anything may. If it reads what it writes, that is its `NEXT` copy."""
    chosen: bool = False
    """Where it has several results, the player decides. Otherwise the prover expects the worst."""
    counts: bool = False
    """It adds to a wide number."""


Operations = tuple[Operation, ...]


class OperationMaker:
    """Makes each operation once, and none for what is not remembered."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.require = cache(self._require)
        self.store = cache(self._store)
        self._add = cache(self._addition)
        self.upset = cache(self._upset)
        self.name_actor = cache(self._name_actor)
        self.deaths = cache(self._deaths)

    def _require(self, condition: Expression | None) -> Operations:
        if condition is None:
            return ()
        return (Operation(self.fields.reads(condition), 0, lambda meanings: meanings.of(condition)),)

    def _store(self, key: Expression, value: Value) -> Operations:
        field = self.fields.by_key.get(key)
        if field is None:
            return ()
        return (Operation(0, field.mask, lambda meanings: meanings.encoding.holding(field, value)), *self.upset(key))

    def note(self, key: Expression, condition: Expression) -> Operations:
        """Sets a flag to whether a condition holds."""
        reads, writes = self.fields.reads(condition), self.fields.reads(key)
        return (Operation(reads, writes, lambda meanings: meanings.of(key).equiv(meanings.of(condition))),)

    def _upset(self, *causes: Hashable) -> Operations:
        """Whatever these can change may now be anything."""
        changed = self.fields.changed_by(causes)
        return (Operation(0, changed, None),) if changed else ()

    def effect(self, effect: effects.Effect) -> Operations:
        match effect:
            case effects.Assign(name, Constant(value)):
                return self.store(Stored(name), value)
            case effects.Assign(name, source):
                return self._copy(Stored(name), source)
            case effects.Add(name, amount) | effects.Tick(name, amount):
                return self._add(Stored(name), amount)
            case effects.Pay(amount):
                return self._add(Credits(), amount)
            case effects.Give(item) | effects.Take(item):
                return self.store(Has(item), isinstance(effect, effects.Give))
            case RuleEffect():
                return self.upset(*effect.changes)
            case effects.Note():
                return ()
            case _:
                assert_never(effect)

    def _addition(self, key: Expression, amount: int) -> Operations:
        field = self.fields.by_key.get(key)
        if field is None:
            return ()

        def meaning(meanings: Meanings) -> States:
            before = meanings.stored(key)
            after = (before + before.constant(amount)).clamped(field.kind.low, field.kind.high)
            return meanings.encoding.number(field, NEXT).compared("==", after)

        return (Operation(field.mask, field.mask, meaning, counts=field.wide),)

    def _copy(self, key: Expression, source: Expression) -> Operations:
        if key not in self.fields.by_key:
            return ()
        return self._choose(key, self.fields.reads(source), lambda meanings: meanings.of(source))

    def _choose(
        self, key: Expression, reads: int, allowed: Callable[[Meanings], dict[Value, States]], chosen: bool = False
    ) -> Operations:
        """Gives a field one of the values that are allowed in each state."""
        field = self.fields.by_key[key]
        copy = NEXT if reads & field.mask else NOW

        def meaning(meanings: Meanings) -> States:
            encoding = meanings.encoding
            cases = allowed(meanings).items()
            return encoding.any_of(where & encoding.holding(field, value, copy) for value, where in cases)

        return (Operation(reads, field.mask, meaning, chosen), *self.upset(key))

    def _reads(self, named: Named) -> int:
        mask = self.fields.presence
        for who in named or ():
            mask |= self.fields.reads(who)
        return mask

    def _name_actor(self, named: Named, chosen: bool) -> Operations:
        """One of the named, of whom someone is here, becomes the actor."""
        if ACTOR not in self.fields.by_key:
            return ()
        return self._choose(ACTOR, self._reads(named), lambda meanings: _present(meanings, named), chosen)

    def _deaths(self, named: Named) -> Operations:
        """Any of the named may be lost, though not the whole crew: dying is not a way out."""
        fields = self.fields
        done = (Operation(self._reads(named), fields.presence, lambda meanings: _survivors(meanings, named)),)
        more = self.upset(DEATHS)
        for field in fields.listed if fields.open else ():
            if field.kind == CHARACTER and field.key != ACTOR:
                more += self._may_be_lost(field)
        if ACTOR in fields.by_key:
            more += self._choose(ACTOR, self._reads((ACTOR,)), _successors)
        return done + more

    def _may_be_lost(self, holder: Field) -> Operations:
        def fates(meanings: Meanings) -> dict[Value, States]:
            held: dict[Value, States] = meanings.stored(holder.key)
            return held | {LOST_STRANGER: held[LOST_STRANGER] | held[STRANGER]}

        return self._choose(holder.key, holder.mask, fates)


def _present(meanings: Meanings, named: Named) -> dict[Value, States]:
    encoding = meanings.encoding
    if named is None:
        return {member: meanings.here(member) for member in meanings.members}
    cases = [meanings.of(who) for who in named]
    return {
        member: meanings.here(member) & encoding.any_of(case[member] for case in cases if member in case)
        for member in meanings.members
    }


def _survivors(meanings: Meanings, named: Named) -> States:
    encoding, at_risk = meanings.encoding, _present(meanings, named)
    holds = [encoding.any_of(meanings.here(member, NEXT) for member in meanings.members)]
    for member in meanings.members:
        if member == STRANGER:
            before, after = meanings.stored(Strangers()), meanings.stored(Strangers(), NEXT)
            holds.append(at_risk[member].ite(after.compared("<=", before), after.compared("==", before)))
        else:
            holds.append(at_risk[member] | meanings.here(member, NEXT).equiv(meanings.here(member)))
    return encoding.all_of(holds)


def _successors(meanings: Meanings) -> dict[Value, States]:
    """Who is the actor after a death. An open crew may come in any order, so anyone may be its first."""
    encoding, actor = meanings.encoding, meanings.stored(ACTOR)
    vacant = ~encoding.any_of(actor[member] & meanings.here(member) for member in meanings.fields.roster)
    allowed: dict[Value, States] = {}
    for member in meanings.members:
        allowed[member] = meanings.here(member) & (actor[member] | vacant)
        if not meanings.fields.open:
            vacant &= ~meanings.here(member)
    return allowed
