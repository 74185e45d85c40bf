"""Conditions, and the values that text inserts, as a typed tree."""

import operator
from collections.abc import Callable, Container, Mapping
from typing import Any, Protocol

from msgspec import Struct

from lantern.story.people import Person
from lantern.story.values import Kind, Value
from lantern.story.wording import listed

COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class World(Protocol):
    """What an expression can see of a game."""

    @property
    def values(self) -> Mapping[str, Value]: ...
    @property
    def items(self) -> Container[str]: ...
    @property
    def visited(self) -> Container[str]: ...
    @property
    def credits(self) -> int: ...
    @property
    def crew(self) -> Any: ...
    @property
    def members(self) -> tuple[str, ...]: ...
    @property
    def living(self) -> tuple[str, ...]: ...
    @property
    def actor(self) -> str | None: ...
    def person(self, who: str | None) -> Person: ...
    def is_lost(self, who: str | None) -> bool: ...


class Fact(Struct, frozen=True):
    """Something that a rule system tells conditions.

    `read` takes the crew, and for a fact about one member, that member's id too. `topic` groups the
    facts that change together; whatever can change them names the topic. None never changes in play.
    """

    name: str
    kind: Kind
    read: Callable[..., Value]
    topic: str | None

    @property
    def when_absent(self) -> Value:
        """Its value for someone who stayed behind or has died."""
        return {"flag": False, "number": 0}.get(self.kind.name)


class Expression(Struct, frozen=True):
    def evaluate(self, world: World) -> Any:
        raise NotImplementedError

    def parts(self) -> "tuple[Expression, ...]":
        return ()


class Constant(Expression, frozen=True):
    value: Value

    def evaluate(self, world: World) -> Value:
        return self.value


class Stored(Expression, frozen=True):
    """A variable, or the segments filled on a clock."""

    name: str

    def evaluate(self, world: World) -> Value:
        return world.values[self.name]


class Has(Expression, frozen=True):
    item: str

    def evaluate(self, world: World) -> bool:
        return self.item in world.items


class Visited(Expression, frozen=True):
    scene: str

    def evaluate(self, world: World) -> bool:
        return self.scene in world.visited


class Credits(Expression, frozen=True):
    def evaluate(self, world: World) -> int:
        return world.credits


class Actor(Expression, frozen=True):
    def evaluate(self, world: World) -> str | None:
        return world.actor


class CrewSize(Expression, frozen=True):
    def evaluate(self, world: World) -> int:
        return len(world.living)


class CrewNames(Expression, frozen=True):
    def evaluate(self, world: World) -> str:
        return listed([world.person(who).name for who in world.living or world.members])


class CrewFact(Expression, frozen=True):
    fact: Fact

    def evaluate(self, world: World) -> Value:
        return self.fact.read(world.crew)


class AnyMember(Expression, frozen=True):
    fact: Fact

    def evaluate(self, world: World) -> bool:
        return any(self.fact.read(world.crew, who) for who in world.living)


class EveryMember(Expression, frozen=True):
    fact: Fact

    def evaluate(self, world: World) -> bool:
        return all(self.fact.read(world.crew, who) for who in world.living)


class AboutSomeone(Expression, frozen=True):
    who: Expression

    def parts(self) -> tuple[Expression, ...]:
        return (self.who,)


class Here(AboutSomeone, frozen=True):
    """Came along and is alive."""

    def evaluate(self, world: World) -> bool:
        return self.who.evaluate(world) in world.living


class Lost(AboutSomeone, frozen=True):
    """Is dead, or otherwise out of the story for good, since this game or one of the crew's earlier ones."""

    def evaluate(self, world: World) -> bool:
        return world.is_lost(self.who.evaluate(world))


class MemberFact(AboutSomeone, frozen=True):
    fact: Fact

    def evaluate(self, world: World) -> Value:
        who = self.who.evaluate(world)
        return self.fact.read(world.crew, who) if who in world.living else self.fact.when_absent


class PersonWord(AboutSomeone, frozen=True):
    word: str

    def evaluate(self, world: World) -> str:
        return world.person(self.who.evaluate(world)).word(self.word)


class Not(Expression, frozen=True):
    operand: Expression

    def evaluate(self, world: World) -> bool:
        return not self.operand.evaluate(world)

    def parts(self) -> tuple[Expression, ...]:
        return (self.operand,)


class Binary(Expression, frozen=True):
    left: Expression
    right: Expression

    def parts(self) -> tuple[Expression, ...]:
        return (self.left, self.right)


class And(Binary, frozen=True):
    def evaluate(self, world: World) -> Any:
        return self.left.evaluate(world) and self.right.evaluate(world)


class Or(Binary, frozen=True):
    def evaluate(self, world: World) -> Any:
        return self.left.evaluate(world) or self.right.evaluate(world)


class Compare(Binary, frozen=True):
    operator: str

    def evaluate(self, world: World) -> bool:
        return COMPARISONS[self.operator](self.left.evaluate(world), self.right.evaluate(world))


class Sum(Expression, frozen=True):
    """Numbers added up, each with a sign of 1 or -1."""

    terms: tuple[tuple[int, Expression], ...]

    def evaluate(self, world: World) -> int:
        return sum(sign * term.evaluate(world) for sign, term in self.terms)

    def parts(self) -> tuple[Expression, ...]:
        return tuple(term for _, term in self.terms)


class Condition(Struct, frozen=True):
    """A true-or-false expression, with the words that the author wrote for it."""

    source: str
    expression: Expression
