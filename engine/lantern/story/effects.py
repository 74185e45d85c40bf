"""What a block changes without asking anything."""

from typing import Any, ClassVar

from msgspec import Struct

from lantern.story.expressions import Expression
from lantern.story.text import Template


class Assign(Struct, frozen=True):
    """`set`. The value is a constant that the variable or clock admits, or the actor."""

    name: str
    value: Expression


class Add(Struct, frozen=True):
    variable: str
    amount: int


class Tick(Struct, frozen=True):
    clock: str
    amount: int


class Give(Struct, frozen=True):
    item: str


class Take(Struct, frozen=True):
    item: str


class Pay(Struct, frozen=True):
    amount: int


class Note(Struct, frozen=True):
    text: Template


class RuleEffect(Struct, frozen=True):
    """An effect that a rule system adds. It touches only the system's own state, and nobody is lost by it."""

    changes: ClassVar[frozenset[str]]
    """The topics of the facts that it can change."""

    def apply(self, world: Any) -> None:
        raise NotImplementedError


Effect = Assign | Add | Tick | Give | Take | Pay | Note | RuleEffect
"""Closed: match on it with `assert_never`, so that mypy finds each place that a new effect must be taught to."""
