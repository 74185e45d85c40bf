"""What the prover remembers of a game: only what some choice, branch or `who` can depend on."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from lantern.analysis.prover.state.terms import AnyStranger, EveryStranger, GhostFlag, Joined, Spent, Strangers
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.story import expressions as story
from lantern.story.blocks import CREDITS_TOPIC
from lantern.story.expressions import Constant, Expression, Fact
from lantern.story.values import CHARACTER, CREDITS, FLAG, Kind, Value, number

# An open crew may hold any number of people who are not on the roster. No id can have a space.
STRANGER, LOST_STRANGER, ABSENT_STRANGER = UNLISTED = "a stranger", "a lost stranger", "an absent stranger"
DEATHS = "a death"
ACTOR = story.Actor()

_MOST_STRANGERS = 1023
_WIDE = 5


class Field(Struct, frozen=True, eq=False):
    """One remembered value, held as a whole number from 0 to `span`. A larger code means `span`."""

    key: Expression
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
        value = key.evaluate(game)
        if self.kind == CHARACTER and value not in self.values:
            value = STRANGER if value in game.living else LOST_STRANGER if game.is_lost(value) else ABSENT_STRANGER
        return self.code(value)


class Fields:
    """A set of fields is a whole number with one bit for each."""

    def __init__(self, adventure: Adventure, counts_crew: bool) -> None:
        self.adventure = adventure
        self.open = adventure.open_crew
        self.roster = tuple(adventure.rules.roster)
        self.by_key: dict[Expression, Field] = {}
        self.listed: list[Field] = []
        self.compared: list[int] = []
        """Sets of wide fields that meet in one comparison."""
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

    def kind_of(self, expression: Expression) -> Kind | None:
        """Of something that is remembered or told by the rules."""
        match expression:
            case story.Stored(name) if name in self.adventure.clocks:
                return number(0, self.adventure.clocks[name].size)
            case story.Stored(name):
                return self.adventure.variables[name].kind
            case story.CrewFact() | story.MemberFact():
                return expression.fact.kind
            case story.Actor():
                return CHARACTER
            case story.Credits():
                return CREDITS
            case Strangers():
                return number(0, self._most_strangers)
        return None

    def compares_strangers(self, comparison: story.Compare) -> bool:
        return self.open and self.kind_of(comparison.left) == self.kind_of(comparison.right) == CHARACTER

    def reads(self, expression: Expression) -> int:
        """The fields that an expression depends on, which are remembered from now on."""
        mask = 0
        for part in expression.parts():
            if not isinstance(part, Constant):
                mask |= self.reads(part)
        match expression:
            case story.Compare():
                self.compared.append(sum(field.mask for field in self.within(mask) if field.wide))
                return mask | (self.field(expression).mask if self.compares_strangers(expression) else 0)
            case story.Here(Constant()):
                return self.field(expression).mask
            case story.Here() | story.CrewSize():
                return mask | self.presence
            case story.Lost(who):
                return mask | self.presence | self._masks(Joined(member) for member in self._among(who))
            case story.MemberFact(Constant() as who, fact):
                return self.reads(story.Here(who)) | self._members_facts(fact, self._among(who))
            case story.MemberFact(_, fact):
                own = self.field(expression).mask if self.open else 0
                return mask | own | self._everyones(fact)
            case story.AnyMember(fact) | story.EveryMember(fact):
                return self._everyones(fact)
            case Constant():
                return 0
        is_leaf = isinstance(expression, story.Has | story.Visited | Spent | GhostFlag) or self.kind_of(expression)
        return self.field(expression).mask if is_leaf else mask

    def _among(self, who: Expression) -> tuple[str, ...]:
        return (str(who.value),) if isinstance(who, Constant) else self.roster

    def _members_facts(self, fact: Fact, members: Iterable[str]) -> int:
        return 0 if self.is_fixed(fact) else self._masks(story.MemberFact(Constant(who), fact) for who in members)

    def _everyones(self, fact: Fact) -> int:
        strangers = (AnyStranger(fact), EveryStranger(fact)) if self.open and fact.kind == FLAG else ()
        return self.presence | self._members_facts(fact, self.roster) | self._masks(strangers)

    def _masks(self, keys: Iterable[Expression]) -> int:
        return sum(self.field(key).mask for key in keys)

    def field(self, key: Expression) -> Field:
        if key not in self.by_key:
            kind, mask = self.kind_of(key) or FLAG, 1 << len(self.listed)
            values = self._values(kind)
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

    def _start(self, key: Expression) -> tuple[Value, bool]:
        if isinstance(key, story.Stored):
            declared = self.adventure.variables.get(key.name) or self.adventure.clocks[key.name]
            return declared.start, key.name in self.adventure.inherits
        return False, not isinstance(key, story.Has | story.Visited | Spent | GhostFlag)

    def _causes(self, key: Expression) -> frozenset[Hashable]:
        """What can change a field in ways that the prover does not follow: topics, `DEATHS` and other fields."""
        match key:
            case story.Credits():
                return frozenset({CREDITS_TOPIC})
            case story.CrewFact(fact) | story.MemberFact(Constant(), fact):
                return frozenset({fact.topic} - {None})
            case AnyStranger(fact) | EveryStranger(fact):
                return frozenset({fact.topic, DEATHS} - {None})
            case story.MemberFact(who, fact):
                return frozenset({fact.topic, DEATHS, who} - {None}) | self._causes(who)
            case story.Compare(left, right):
                return frozenset({DEATHS, left, right}) | self._causes(left) | self._causes(right)
        return frozenset()
