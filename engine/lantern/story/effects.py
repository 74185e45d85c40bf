"""What a block changes without asking anything."""

from typing import Any, ClassVar

from msgspec import Struct

from lantern.story.expressions import Credits, Expression, VariableRef
from lantern.story.text import Template


class Assign(Struct, frozen=True):
    """`set`, for variables and clocks. Every value is worked out before any is stored, and numbers then clamp."""

    values: tuple[tuple[str, Expression | Template], ...]
    """Only a text variable takes a template."""


class Add(Struct, frozen=True):
    """Every amount is worked out before any is added. A percentage has become an expression."""

    amounts: tuple[tuple[str, Expression], ...]


class Tick(Struct, frozen=True):
    """Like `Add`, for clocks."""

    amounts: tuple[tuple[str, Expression], ...]
    rising: tuple[str, ...]
    """The clocks whose amount can be above 0, and whose `when_full` may therefore run."""


class Give(Struct, frozen=True):
    item: str


class Take(Struct, frozen=True):
    item: str


class Pay(Struct, frozen=True):
    amount: Expression


class Charge(Struct, frozen=True):
    """Takes a choice's `cost`. No amount can be below 0, and every one is worked out before any is taken."""

    amounts: tuple[tuple[Credits | VariableRef, Expression], ...]

    @property
    def takes_money(self) -> bool:
        return any(isinstance(purse, Credits) for purse, _ in self.amounts)


class Join(Struct, frozen=True):
    who: Expression


class Leave(Struct, frozen=True):
    who: Expression


class Reset(Struct, frozen=True, eq=False):
    places: list[str]
    """Of `once` choices and cards. The loader fills it in when it has read them all."""


class Achieve(Struct, frozen=True):
    achievement: str


class Note(Struct, frozen=True):
    text: Template


class RuleEffect(Struct, frozen=True):
    """An effect that a rule system adds. It touches only the system's own state, and nobody is lost by it."""

    changes: ClassVar[frozenset[str]]
    """The topics of the facts that it can change."""

    def apply(self, world: Any) -> None:
        raise NotImplementedError


StoryEffect = Assign | Add | Tick | Give | Take | Pay | Charge | Join | Leave | Reset | Achieve | Note
Effect = StoryEffect | RuleEffect
"""Closed: match on it with `assert_never`, so that mypy finds each place that a new effect must be taught to."""
