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


class Environment(Protocol):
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
    def evaluate(self, env: Environment) -> Any:
        raise NotImplementedError

    def parts(self) -> "tuple[Expression, ...]":
        return ()


class Constant(Expression, frozen=True):
    value: Value

    def evaluate(self, env: Environment) -> Value:
        return self.value


class Stored(Expression, frozen=True):
    """A variable, or the segments filled on a clock."""

    name: str

    def evaluate(self, env: Environment) -> Value:
        return env.values[self.name]


class Has(Expression, frozen=True):
    item: str

    def evaluate(self, env: Environment) -> bool:
        return self.item in env.items


class Visited(Expression, frozen=True):
    scene: str

    def evaluate(self, env: Environment) -> bool:
        return self.scene in env.visited


class Credits(Expression, frozen=True):
    def evaluate(self, env: Environment) -> int:
        return env.credits


class Actor(Expression, frozen=True):
    def evaluate(self, env: Environment) -> str | None:
        return env.actor


class CrewSize(Expression, frozen=True):
    def evaluate(self, env: Environment) -> int:
        return len(env.living)


class CrewNames(Expression, frozen=True):
    def evaluate(self, env: Environment) -> str:
        return listed([env.person(who).name for who in env.living or env.members])


class CrewFact(Expression, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Value:
        return self.fact.read(env.crew)


class AnyMember(Expression, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> bool:
        return any(self.fact.read(env.crew, who) for who in env.living)


class EveryMember(Expression, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> bool:
        return all(self.fact.read(env.crew, who) for who in env.living)


class AboutSomeone(Expression, frozen=True):
    who: Expression

    def parts(self) -> tuple[Expression, ...]:
        return (self.who,)


class Here(AboutSomeone, frozen=True):
    """Came along and is alive."""

    def evaluate(self, env: Environment) -> bool:
        return self.who.evaluate(env) in env.living


class Lost(AboutSomeone, frozen=True):
    """Is dead, or otherwise out of the story for good, since this game or one of the crew's earlier ones."""

    def evaluate(self, env: Environment) -> bool:
        return env.is_lost(self.who.evaluate(env))


class MemberFact(AboutSomeone, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Value:
        who = self.who.evaluate(env)
        return self.fact.read(env.crew, who) if who in env.living else self.fact.when_absent


class PersonWord(AboutSomeone, frozen=True):
    word: str

    def evaluate(self, env: Environment) -> str:
        return env.person(self.who.evaluate(env)).word(self.word)


class Not(Expression, frozen=True):
    operand: Expression

    def evaluate(self, env: Environment) -> bool:
        return not self.operand.evaluate(env)

    def parts(self) -> tuple[Expression, ...]:
        return (self.operand,)


class Binary(Expression, frozen=True):
    left: Expression
    right: Expression

    def parts(self) -> tuple[Expression, ...]:
        return (self.left, self.right)


class And(Binary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return self.left.evaluate(env) and self.right.evaluate(env)


class Or(Binary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return self.left.evaluate(env) or self.right.evaluate(env)


class Compare(Binary, frozen=True):
    operator: str

    def evaluate(self, env: Environment) -> bool:
        return COMPARISONS[self.operator](self.left.evaluate(env), self.right.evaluate(env))


class Sum(Expression, frozen=True):
    """Numbers added up, each with a sign of 1 or -1."""

    terms: tuple[tuple[int, Expression], ...]

    def evaluate(self, env: Environment) -> int:
        return sum(sign * term.evaluate(env) for sign, term in self.terms)

    def parts(self) -> tuple[Expression, ...]:
        return tuple(term for _, term in self.terms)


class Condition(Struct, frozen=True):
    """A true-or-false expression, with the words that the author wrote for it."""

    source: str
    expression: Expression
