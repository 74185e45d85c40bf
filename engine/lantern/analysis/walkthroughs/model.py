"""A walkthrough, once read."""

from msgspec import Struct

from lantern.dice import Faces
from lantern.session.setup import Setup
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.values import Value

ANY = "any"
"""As an outcome or a draw, it takes what comes."""


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its fields are the keys of a step, in the order in which they take effect."""

    repeat: "tuple[Step, ...]" = ()
    aside: str | None = None
    choose: str | None = None
    draw: tuple[str, ...] | None = None
    text: str | None = None
    dice: Faces | None = None
    outcome: str | None = None
    scene: str | None = None
    expect: tuple[Condition, ...] = ()
    vars: dict[str, Value] = {}
    crew: tuple[str, ...] | None = None
    achieved: tuple[str, ...] = ()
    not_achieved: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    not_see: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    not_offered: tuple[str, ...] = ()


class Walkthrough(Struct, frozen=True):
    setup: Setup
    steps: tuple[Step, ...]
    ending: str | None
    document: Node
    """The file as typed, to point at."""


class Mismatch(Struct, frozen=True):
    """How a game differs from what one key of a walkthrough says."""

    key: str
    message: str
    help: str = ""
    within: tuple[int, int] | None = None
    """In a `repeat`, the round, from 1, and the index of the step whose key it is."""
