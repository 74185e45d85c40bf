"""What a move of the machine does to the fields."""

from collections.abc import Callable, Hashable
from functools import cache, partial, reduce
from operator import or_
from typing import assert_never

from msgspec import Struct

from lantern.analysis.prover.state.assignments import Assignment, assignments
from lantern.analysis.prover.state.dice_totals import Run
from lantern.analysis.prover.state.fields import (
    ABSENT_STRANGER,
    ACTOR,
    DEATHS,
    LOST_STRANGER,
    MEMBERSHIP,
    STRANGER,
    Field,
    Fields,
    Key,
    is_unlisted,
)
from lantern.analysis.prover.state.terms import AllOf, GhostFlag, Joined, Spent, Strangers, Term, operands
from lantern.analysis.prover.symbolic.bit_vectors import BitVector, States
from lantern.analysis.prover.symbolic.crew_relations import (
    Named,
    after_moving,
    are_all,
    movers,
    present,
    successors,
    survivors,
)
from lantern.analysis.prover.symbolic.encoding import CURRENT, NEXT
from lantern.analysis.prover.symbolic.evaluation import Cases, Evaluator, SymbolicValue
from lantern.story import effects
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Arithmetic, Constant, Expression, Has, VariableRef
from lantern.story.values import CHARACTER, Value

_PRODUCT_BITS = 18
"""The most that the two sides of a product or a division may read, in all, and be followed exactly."""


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
    condition: Term | None = None
    """Of a guard."""


Operations = tuple[Operation, ...]


class OperationFactory:
    """Makes each operation once, and none for what is not tracked."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self.require = cache(self._require)
        self.store = cache(self._store)
        self._set = cache(self._setting)
        self._assign = cache(self._assignments)
        self.keep_total = cache(self._keep_total)
        self._move = cache(self._moving)
        self.havoc = cache(self._havoc)
        self.name_actor = cache(self._name_actor)
        self.deaths = cache(self._deaths)
        self.wipe_out = cache(self._wipe_out)

    def _require(self, condition: Term | None) -> Operations:
        if condition is None:
            return ()
        return (Operation(self.fields.reads(condition), 0, lambda it: it.of(condition), condition=condition),)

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
            case effects.Add() | effects.Assign() | effects.Tick() | effects.Pay() | effects.Charge():
                return self._set(effect)
            case effects.Give(item) | effects.Take(item):
                return self.store(Has(item), isinstance(effect, effects.Give))
            case effects.Reset(places):
                return tuple(operation for place in places for operation in self.store(Spent(place), False))
            case effects.Join(who) | effects.Leave(who):
                return self._move(who, isinstance(effect, effects.Join))
            case RuleEffect():
                return self.havoc(*effect.changes)
            case effects.Note() | effects.Achieve():
                return ()
            case _:
                assert_never(effect)

    def _setting(self, effect: effects.Effect) -> Operations:
        return self._assign(tuple(pair for pair in assignments(effect) if pair[0] in self.fields.by_key))

    def _assignments(self, pairs: tuple[Assignment, ...]) -> Operations:
        """All at once. Those that do not read each other stay apart, so that each is dropped where it is dead."""
        fields = self.fields
        if unknown := [key for key, value in pairs if self._has_wide_product(value)]:
            # The others go first, since they read the values from before.
            known = self._assign(tuple(pair for pair in pairs if pair[0] not in unknown))
            return (*known, Operation(0, sum(fields.by_key[key].mask for key in unknown), None), *self.havoc(*unknown))
        masks = [(fields.by_key[key].mask, fields.reads(value)) for key, value in pairs]
        reads, writes = reduce(or_, (read for _, read in masks), 0), sum(written for written, _ in masks)
        if len(pairs) != 1 and not any(read & writes & ~written for written, read in masks):
            return tuple(operation for pair in pairs for operation in self._assign((pair,)))
        if len(pairs) == 1 and isinstance(value := pairs[0][1], Constant):
            return self.store(pairs[0][0], value.value)
        for written, read in masks:
            fields.relate(written | read)
        copy = NEXT if reads & writes else CURRENT

        def relation(evaluator: Evaluator) -> States:
            held = (_holds(evaluator, fields.by_key[key], evaluator.of(value), copy) for key, value in pairs)
            return evaluator.encoding.all_of(held)

        counts = any(field.wide for field in fields.within(reads & writes))
        return (Operation(reads, writes, relation, counts=counts), *self.havoc(*(key for key, _ in pairs)))

    def _has_wide_product(self, term: Term) -> bool:
        """A product of two large unknowns has no small diagram, so what is worked out from one may hold anything."""
        if isinstance(term, Arithmetic) and term.operator in ("*", "/", "%"):
            left, right = self.fields.reads(term.left), self.fields.reads(term.right)
            if left and right and sum(field.width for field in self.fields.within(left | right)) > _PRODUCT_BITS:
                return True
        return any(map(self._has_wide_product, operands(term)))

    def _keep_total(self, name: str | None, runs: tuple[Run, ...]) -> Operations:
        """A variable takes a total from one of the runs. Some run must be possible."""
        field = self.fields.by_key.get(VariableRef(name or ""))
        if field is None or not runs:
            return ()
        reads = self.fields.reads(AllOf(tuple(term for run in runs for term in (run.possible, run.low, run.high))))
        self.fields.relate(reads | field.mask)

        def within(evaluator: Evaluator, run: Run) -> States:
            kept = evaluator.encoding.number(field, NEXT if reads & field.mask else CURRENT)
            low, high = (evaluator.of(end).clamped(field.kind.low, field.kind.high) for end in (run.low, run.high))
            possible: States = evaluator.of(run.possible)
            return kept.compared(">=", low) & kept.compared("<=", high) & possible

        def relation(evaluator: Evaluator) -> States:
            return evaluator.encoding.any_of(within(evaluator, run) for run in runs)

        return (Operation(reads, field.mask, relation, angelic=True),)

    def _choose(self, key: Key, reads: int, allowed: Callable[[Evaluator], Cases], angelic: bool = False) -> Operations:
        """Gives a field one of the values that are allowed in each state."""
        field = self.fields.by_key[key]
        copy = NEXT if reads & field.mask else CURRENT
        chosen = Operation(reads, field.mask, lambda it: _holds(it, field, allowed(it), copy), angelic)
        return (chosen, *self.havoc(key))

    def _reads(self, named: Named) -> int:
        mask = self.fields.presence
        for who in named or ():
            mask |= self.fields.reads(who)
        return mask

    def _name_actor(self, named: Named, angelic: bool) -> Operations:
        """One of the named, of whom someone is here, becomes the actor."""
        if ACTOR not in self.fields.by_key:
            return ()
        return self._choose(ACTOR, self._reads(named), lambda evaluator: present(evaluator, named), angelic)

    def _deaths(self, named: Named) -> Operations:
        """Any of the named may be lost, though not the whole crew: dying is not a way out."""
        done = Operation(self._reads(named), self.fields.presence, lambda evaluator: survivors(evaluator, named))
        return (done, *self.havoc(DEATHS), *self._strangers_may_turn(STRANGER, LOST_STRANGER), *self._succession())

    def _wipe_out(self, named: Named) -> Operations:
        """Possible only if the named are all of the crew. Any one of the dead may then be the actor."""
        fields = self.fields
        done: Operations = (Operation(self._reads(named), 0, lambda evaluator: are_all(evaluator, named)),)
        for field in fields.within(fields.presence):
            done += self.store(field.key, field.value(0))
        done += (Operation(0, fields.by_key[ACTOR].mask, None),) if ACTOR in fields.by_key else ()
        return done + self.havoc(DEATHS, ACTOR) + self._strangers_may_turn(STRANGER, LOST_STRANGER)

    def _moving(self, who: Expression, joins: bool) -> Operations:
        fields, may_be_stranger = self.fields, not isinstance(who, Constant)
        writes = sum(fields.here(it).mask | fields.reads(Joined(it)) for it in movers(who, fields.roster))
        writes |= fields.reads(Strangers()) if fields.open and may_be_stranger else 0
        if not writes:
            return ()
        done = Operation(self._reads((who,)) | writes, writes, lambda evaluator: after_moving(evaluator, who, joins))
        turn = (ABSENT_STRANGER, STRANGER) if joins else (STRANGER, ABSENT_STRANGER)
        holders = self._strangers_may_turn(*turn) if may_be_stranger else ()
        return (done, *self.havoc(MEMBERSHIP), *holders, *self._succession())

    def _succession(self) -> Operations:
        return self._choose(ACTOR, self._reads((ACTOR,)), successors) if ACTOR in self.fields.by_key else ()

    def _strangers_may_turn(self, before: str, after: str) -> Operations:
        """Each variable that holds one kind of stranger may now hold the other."""

        def fates(holder: Field, evaluator: Evaluator) -> Cases:
            held: Cases = evaluator.stored(holder.key)
            return held | {after: held[after] | held[before]}

        listed = self.fields.listed if self.fields.open else ()
        holders = [
            field for field in listed if field.kind == CHARACTER and field.key != ACTOR and not is_unlisted(field.key)
        ]
        return sum((self._choose(holder.key, holder.mask, partial(fates, holder)) for holder in holders), ())


def _holds(evaluator: Evaluator, field: Field, value: SymbolicValue, copy: int) -> States:
    encoding = evaluator.encoding
    if isinstance(value, BitVector):
        return encoding.number(field, copy).compared("==", value.clamped(field.kind.low, field.kind.high))
    if isinstance(value, dict):
        return encoding.any_of(where & encoding.holding(field, case, copy) for case, where in value.items())
    return encoding.bits(field, copy)[0].equiv(value)
