"""The state variables, called fields: only what some choice, branch or `who` can depend on."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, assert_never

from msgspec import Struct

from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.terms import (
    AllOf,
    AnyOf,
    AnyStranger,
    AtLeast,
    EveryStranger,
    Ghost,
    GhostFlag,
    Joined,
    Negation,
    Spent,
    Strangers,
    Term,
    operands,
)
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.story import expressions as story
from lantern.story.blocks import CREDITS_TOPIC
from lantern.story.expressions import Constant, Expression, Fact
from lantern.story.values import CHARACTER, CREDITS, FLAG, Kind, Value, number

# An open crew may hold any number of people who are not on the roster. No id can have a space.
STRANGER, LOST_STRANGER, ABSENT_STRANGER = UNLISTED = "a stranger", "a lost stranger", "an absent stranger"
DEATHS, MEMBERSHIP = "a death", "someone joining or leaving"
ACTOR = story.Actor()

_MOST_STRANGERS = 1023
_WIDE = 5

Key = Expression | Ghost
"""What a field holds the value of."""


def is_unlisted(term: Term) -> bool:
    """It gives a living stranger or nobody, so one bit holds it, and a closed crew needs none."""
    return isinstance(term, story.CrewFact) and term.fact.unlisted


class Field(Struct, frozen=True, eq=False):
    """One tracked value, held as a whole number from 0 to `span`. A larger code means `span`."""

    key: Key
    mask: int
    kind: Kind
    values: tuple[Value, ...]
    """What each code stands for. Empty for a number."""
    span: int
    start: Value
    is_input: bool
    """It comes with the crew, and `start` means nothing."""

    @property
    def width(self) -> int:
        return self.span.bit_length()

    @property
    def wide(self) -> bool:
        return self.width > _WIDE

    def code(self, value: Any) -> int:
        return self.values.index(value) if self.values else self.kind.clamp(value) - self.kind.low

    def value(self, code: int) -> Value:
        code = min(code, self.span)
        return self.values[code] if self.values else code + self.kind.low

    def code_in(self, game: Game) -> int | None:
        """None where a real game does not say."""
        key = self.key
        if isinstance(key, GhostFlag) or (
            isinstance(key, story.MemberFact) and key.who.evaluate(game) not in game.living
        ):
            return None
        value: Any = key.evaluate(game)
        if self.kind == CHARACTER and value not in self.values:
            value = STRANGER if value in game.living else LOST_STRANGER if game.is_lost(value) else ABSENT_STRANGER
        return self.code(value)


class Fields:
    """A set of fields is a whole number with one bit for each."""

    def __init__(self, adventure: Adventure, counts_crew: bool) -> None:
        self.adventure = adventure
        self.open = adventure.open_crew
        self.roster = tuple(adventure.rules.roster)
        self.by_key: dict[Key, Field] = {}
        self.listed: list[Field] = []
        self.compared: list[int] = []
        """Sets of wide fields that meet in one comparison or assignment."""
        self.sealed = False
        """Operations on untracked fields are left out of the graph, so none may be added once it is begun."""
        self._changed_by: dict[Hashable, int] = {}
        self._most_strangers = _MOST_STRANGERS if counts_crew else 1
        self.presence = sum(self.here(who).mask for who in self.roster)
        if self.open:
            self.presence |= self.field(Strangers()).mask

    def within(self, mask: int) -> Iterator[Field]:
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            yield self.listed[index]

    def cost(self, mask: int) -> float:
        """Roughly what it takes to keep these."""
        return sum(1 + field.width / 4 for field in self.within(mask))

    def here(self, who: str) -> Field:
        return self.field(story.Here(Constant(who)))

    def changed_by(self, causes: Iterable[Hashable]) -> int:
        mask = 0
        for cause in causes:
            mask |= self._changed_by.get(cause, 0)
        return mask

    def is_fixed(self, fact: Fact) -> bool:
        """Whether a member's value for it can be read off their sheet once and for all."""
        return fact.topic is None and not self.open

    def kind_of(self, term: Term) -> Kind | None:
        """None for what no field holds."""
        match term:
            case story.VariableRef(name) if name in self.adventure.clocks:
                return number(0, self.adventure.clocks[name].size)
            case story.VariableRef(name):
                return self.adventure.variables[name].kind
            case story.CrewFact() | story.MemberFact():
                return term.fact.kind
            case story.Actor():
                return CHARACTER
            case story.Credits():
                return CREDITS
            case Strangers():
                return number(0, self._most_strangers)
            case story.Has() | story.Visited() | story.Here() | story.Compare():
                return FLAG
            case Spent() | Joined() | AnyStranger() | EveryStranger() | GhostFlag():
                return FLAG
            case (
                story.Constant() | story.Not() | story.And() | story.Or() | story.Sum() | AllOf() | AnyOf() | Negation()
            ):
                return None
            case story.Lost() | story.AnyMember() | story.EveryMember() | story.CrewSize():
                return None
            case story.Conditional() | story.CanDraw() | AtLeast():
                return None
            case (
                story.Arithmetic()
                | story.CrewNames()
                | story.DeckLabels()
                | story.PersonWord()
                | story.PronounWord()
                | story.InCurrency()
            ):
                return None
            case _:
                assert_never(term)

    def compares_strangers(self, comparison: story.Compare) -> bool:
        return self.open and self.kind_of(comparison.left) == self.kind_of(comparison.right) == CHARACTER

    def reads(self, term: Term) -> int:
        """The fields that a term depends on, which are tracked from now on."""
        mask = 0
        for operand in operands(term):
            if not isinstance(operand, Constant):
                mask |= self.reads(operand)
        match term:
            case story.CrewFact() if is_unlisted(term):
                return self.field(term).mask | self.field(Strangers()).mask if self.open else 0
            case (
                story.VariableRef() | story.Has() | story.Visited() | story.Credits() | story.Actor() | story.CrewFact()
            ):
                return self.field(term).mask
            case AllOf() | AnyOf() | Negation() | story.Not() | story.And() | story.Or() | story.Sum() | Constant():
                return mask
            case story.Arithmetic() | story.Conditional() | story.CanDraw() | AtLeast():
                return mask
            case story.Compare():
                self.relate(mask)
                return mask | (self.field(term).mask if self.compares_strangers(term) else 0)
            case Spent() | Joined() | Strangers() | AnyStranger() | EveryStranger() | GhostFlag():
                return self.field(term).mask
            case story.Here(Constant()):
                return self.field(term).mask
            case story.Here(who) if is_unlisted(who):
                return mask
            case story.Here() | story.CrewSize():
                return mask | self.presence
            case story.Lost(who):
                return mask | self.presence | self._masks(Joined(member) for member in self._among(who))
            case story.MemberFact(Constant() as who, fact):
                return self.reads(story.Here(who)) | self._members_facts(fact, self._among(who))
            case story.MemberFact(who, fact) if is_unlisted(who):
                return mask | self._masks((term, *self._about_strangers(fact))) if self.open else 0
            case story.MemberFact():
                own = self.field(term).mask if self.open else 0
                return mask | own | self._everyones(term.fact)
            case story.AnyMember(fact) | story.EveryMember(fact):
                return self._everyones(fact)
            case story.CrewNames() | story.DeckLabels() | story.PersonWord() | story.PronounWord() | story.InCurrency():
                raise UnsupportedError("conditions on text")
            case _:
                assert_never(term)

    def relate(self, mask: int) -> None:
        self.compared.append(sum(field.mask for field in self.within(mask) if field.wide))

    def _among(self, who: Expression) -> tuple[str, ...]:
        return (str(who.value),) if isinstance(who, Constant) else self.roster

    def _members_facts(self, fact: Fact, members: Iterable[str]) -> int:
        return 0 if self.is_fixed(fact) else self._masks(story.MemberFact(Constant(who), fact) for who in members)

    def _everyones(self, fact: Fact) -> int:
        return self.presence | self._members_facts(fact, self.roster) | self._masks(self._about_strangers(fact))

    def _about_strangers(self, fact: Fact) -> tuple[Key, ...]:
        return (AnyStranger(fact), EveryStranger(fact)) if self.open and fact.kind == FLAG else ()

    def _masks(self, keys: Iterable[Key]) -> int:
        return sum(self.field(key).mask for key in keys)

    def field(self, key: Key) -> Field:
        if key not in self.by_key:
            if self.sealed and not isinstance(key, GhostFlag):
                raise UnsupportedError(f"tracking {key}")
            kind, mask = self.kind_of(key), 1 << len(self.listed)
            assert kind is not None
            values = (None, STRANGER) if is_unlisted(key) else self._values(kind)
            start, is_input = self._start(key)
            span = len(values) - 1 if values else kind.high - kind.low
            self.by_key[key] = Field(key, mask, kind, values, span, start, is_input)
            for cause in self._causes(key):
                self._changed_by[cause] = self.changed_by([cause]) | mask
            self.listed.append(self.by_key[key])
        return self.by_key[key]

    def _values(self, kind: Kind) -> tuple[Value, ...]:
        if kind == CHARACTER:
            return (None, *self.roster, *(UNLISTED if self.open else ()))
        return (False, True) if kind == FLAG else kind.options

    def _start(self, key: Key) -> tuple[Value, bool]:
        """Its first value, and whether it is an input. Whatever is not known to start false is one."""
        if isinstance(key, story.VariableRef):
            declared = self.adventure.variables.get(key.name) or self.adventure.clocks[key.name]
            return declared.start, key.name in self.adventure.inherits
        return False, not isinstance(key, story.Has | story.Visited | Spent | GhostFlag)

    def _causes(self, key: Key) -> frozenset[Hashable]:
        """What can change a field in ways that the prover does not follow: topics, the crew, and other fields."""
        match key:
            case story.Credits():
                return frozenset({CREDITS_TOPIC})
            case story.CrewFact(fact):
                return frozenset({fact.topic, MEMBERSHIP, DEATHS if fact.unlisted else None} - {None})
            case story.MemberFact(Constant(), fact):
                return frozenset({fact.topic, MEMBERSHIP} if fact.topic else ())
            case AnyStranger(fact) | EveryStranger(fact):
                return frozenset({fact.topic, DEATHS, MEMBERSHIP} - {None})
            case story.MemberFact(who, fact):
                return frozenset({fact.topic, DEATHS, MEMBERSHIP, who} - {None}) | self._causes(who)
            case story.Compare(left, right):
                return frozenset({DEATHS, MEMBERSHIP, left, right}) | self._causes(left) | self._causes(right)
            case story.VariableRef() | story.Has() | story.Visited() | story.Actor() | story.Here():
                return frozenset()
            case Spent() | Joined() | Strangers() | GhostFlag():
                return frozenset()
            case _:
                raise UnsupportedError(f"what can change {key}")
