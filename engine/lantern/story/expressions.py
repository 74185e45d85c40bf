"""Conditions, amounts and the values that text inserts, as a typed tree."""

import operator
from collections.abc import Callable, Container, Mapping
from typing import Any, Literal, Protocol, final

from msgspec import Struct

from lantern.story.people import Person
from lantern.story.values import Kind, Value
from lantern.story.wording import listed

Sign = Literal[1, -1]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]

COMPARISONS: Mapping[Comparison, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Operator = Literal["*", "/", "%", "min", "max"]

OPERATORS: Mapping[Operator, Callable[[int, int], int]] = {
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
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
    def spent(self) -> Container[str]: ...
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
    def in_currency(self, amount: int) -> str: ...
    def labels_in(self, deck: str) -> str: ...
    def retold(self, text: str, variable: str) -> str: ...


class Fact(Struct, frozen=True):
    """Something that a rule system tells conditions.

    `read` takes the crew, and for a fact about one member, that member's id too. `topic` groups the
    facts that change together; whatever can change them names the topic. None never changes in play.
    """

    name: str
    kind: Kind
    read: Callable[..., Value]
    topic: str | None
    unlisted: bool = False
    """It gives nobody, or a living member who is not on the roster, and so may change with any death."""
    retold: Callable[[str, str], str] | None = None
    """For text that a note has kept in the original: given that and the member's pronouns, it shows it."""

    @property
    def when_absent(self) -> Value:
        """Its value for someone who stayed behind or has died."""
        return {"flag": False, "number": 0}.get(self.kind.name)


class _Node(Struct, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        """The loader has checked that each operand is of the right kind."""
        raise NotImplementedError

    def parts(self) -> "tuple[Expression, ...]":
        return ()


@final
class Constant(_Node, frozen=True):
    value: Value

    def evaluate(self, env: Environment) -> Any:
        return self.value


@final
class VariableRef(_Node, frozen=True):
    """A variable, or the segments filled on a clock."""

    name: str

    def evaluate(self, env: Environment) -> Any:
        return env.values[self.name]


@final
class Has(_Node, frozen=True):
    item: str

    def evaluate(self, env: Environment) -> Any:
        return self.item in env.items


@final
class Visited(_Node, frozen=True):
    scene: str

    def evaluate(self, env: Environment) -> Any:
        return self.scene in env.visited


@final
class CanDraw(_Node, frozen=True, eq=False):
    """Some card of the deck could be drawn. There is one of these for each deck, so it is compared by identity."""

    deck: str
    cards: "tuple[tuple[str | None, Expression], ...]"
    """The place of each, if it is `once`, and its `if`."""

    def evaluate(self, env: Environment) -> Any:
        return any((place is None or place not in env.spent) and holds.evaluate(env) for place, holds in self.cards)

    def parts(self) -> "tuple[Expression, ...]":
        return tuple(holds for _, holds in self.cards)


@final
class DeckLabels(_Node, frozen=True):
    deck: str

    def evaluate(self, env: Environment) -> Any:
        return env.labels_in(self.deck)


@final
class Credits(_Node, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return env.credits


@final
class Actor(_Node, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return env.actor


@final
class CrewSize(_Node, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return len(env.living)


@final
class CrewNames(_Node, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return listed([env.person(who).name for who in env.living or env.members])


@final
class CrewFact(_Node, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Any:
        return self.fact.read(env.crew)


@final
class AnyMember(_Node, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Any:
        return any(self.fact.read(env.crew, who) for who in env.living)


@final
class EveryMember(_Node, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Any:
        return all(self.fact.read(env.crew, who) for who in env.living)


class _AboutSomeone(_Node, frozen=True):
    who: "Expression"

    def parts(self) -> "tuple[Expression, ...]":
        return (self.who,)


@final
class Here(_AboutSomeone, frozen=True):
    """Came along and is alive."""

    def evaluate(self, env: Environment) -> Any:
        return self.who.evaluate(env) in env.living


@final
class Lost(_AboutSomeone, frozen=True):
    """Is dead, or otherwise out of the story for good, since this game or one of the crew's earlier ones."""

    def evaluate(self, env: Environment) -> Any:
        return env.is_lost(self.who.evaluate(env))


@final
class MemberFact(_AboutSomeone, frozen=True):
    fact: Fact

    def evaluate(self, env: Environment) -> Any:
        who = self.who.evaluate(env)
        return self.fact.read(env.crew, who) if who in env.living else self.fact.when_absent


@final
class PersonWord(_AboutSomeone, frozen=True):
    word: str

    def evaluate(self, env: Environment) -> Any:
        return env.person(self.who.evaluate(env)).word(self.word)


class _Unary(_Node, frozen=True):
    operand: "Expression"

    def parts(self) -> "tuple[Expression, ...]":
        return (self.operand,)


@final
class Not(_Unary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return not self.operand.evaluate(env)


@final
class PronounWord(_Unary, frozen=True):
    """A pronoun or verb, for a variable that holds `they`, `she` or `he`."""

    word: str

    def evaluate(self, env: Environment) -> Any:
        return Person("", "", self.operand.evaluate(env)).word(self.word)


@final
class InCurrency(_Unary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return env.in_currency(self.operand.evaluate(env))


class _Binary(_Node, frozen=True):
    left: "Expression"
    right: "Expression"

    def parts(self) -> "tuple[Expression, ...]":
        return (self.left, self.right)


@final
class And(_Binary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return self.left.evaluate(env) and self.right.evaluate(env)


@final
class Or(_Binary, frozen=True):
    def evaluate(self, env: Environment) -> Any:
        return self.left.evaluate(env) or self.right.evaluate(env)


@final
class Compare(_Binary, frozen=True):
    operator: Comparison

    def evaluate(self, env: Environment) -> Any:
        return COMPARISONS[self.operator](self.left.evaluate(env), self.right.evaluate(env))


@final
class Arithmetic(_Binary, frozen=True):
    """The loader has checked that no divisor can be 0."""

    operator: Operator

    def evaluate(self, env: Environment) -> Any:
        return OPERATORS[self.operator](self.left.evaluate(env), self.right.evaluate(env))


@final
class Conditional(_Node, frozen=True):
    """One of two numbers."""

    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"

    def evaluate(self, env: Environment) -> Any:
        return (self.then if self.condition.evaluate(env) else self.otherwise).evaluate(env)

    def parts(self) -> "tuple[Expression, ...]":
        return (self.condition, self.then, self.otherwise)


@final
class Sum(_Node, frozen=True):
    terms: "tuple[tuple[Sign, Expression], ...]"

    def evaluate(self, env: Environment) -> Any:
        return sum(sign * term.evaluate(env) for sign, term in self.terms)

    def parts(self) -> "tuple[Expression, ...]":
        return tuple(term for _, term in self.terms)


Expression = (
    Constant
    | VariableRef
    | Has
    | Visited
    | CanDraw
    | DeckLabels
    | Credits
    | Actor
    | CrewSize
    | CrewNames
    | CrewFact
    | AnyMember
    | EveryMember
    | Here
    | Lost
    | MemberFact
    | PersonWord
    | PronounWord
    | InCurrency
    | Not
    | And
    | Or
    | Compare
    | Arithmetic
    | Conditional
    | Sum
)
"""Closed: match on it with `assert_never`, so that mypy finds each place that a new operator must be taught to."""


class Condition(Struct, frozen=True):
    """A true-or-false expression, with the words that the author wrote for it."""

    source: str
    expression: Expression
