"""A game at rest: frozen, hashable plain data, addressed by ids."""

from typing import Any, Literal, final

from msgspec import Struct

from lantern.story.blocks import Exit
from lantern.story.text import Line
from lantern.story.values import Value


class Frame(Struct, frozen=True, gc=False, tag_field="kind"):
    """A block that is waiting. The blocks around it need no frame: the story says what follows it."""

    place: str


class AtMenu(Frame, frozen=True, tag="menu"):
    pass


class AtHand(AtMenu, frozen=True, tag="hand"):
    """A menu of the cards that a draw dealt."""

    cards: tuple[str, ...]


class AtDeal(Frame, frozen=True, tag="deal"):
    pass


class InCall(Frame, frozen=True, tag="call"):
    """Waiting for a routine, a shared choice or a card to finish."""


class InClocks(Frame, frozen=True, tag="clocks"):
    """Waiting for `when_full` blocks. An exit that one of them takes is held until the last has run."""

    waiting: tuple[str, ...]
    exit: Exit | None = None


@final
class InProcedure(Frame, frozen=True, tag="procedure"):
    """`place` is a block's, or `rules.NAME` for one of the rule system's own procedures."""

    progress: Any


AnyFrame = AtMenu | AtHand | AtDeal | InCall | InClocks | InProcedure


class Absentee(Struct, frozen=True, gc=False):
    """Someone from a kept crew's past who is not in this game: they died, or were left behind."""

    id: str
    name: str
    lost: bool


class State(Struct, frozen=True, kw_only=True):
    scene: str
    stack: tuple[AnyFrame, ...] = ()
    values: tuple[tuple[str, Value], ...]
    """Variables and clocks."""
    items: tuple[str, ...] = ()
    visited: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()
    """The places of the `once` choices and cards that have been taken."""
    credits: int
    journal: tuple[Line, ...] = ()
    achieved: tuple[str, ...] = ()
    """In this game."""
    crew: Any
    """The rule system's subclass of `Crew`."""
    absentees: tuple[Absentee, ...] = ()
    """They never change, so a save leaves them to its setup."""
    actor: str | None = None
    preface: tuple[str, ...] = ()
    """The rule system's own procedures that have yet to run before `scene` is first entered."""
    ending: str | None = None
    stuck: Literal["no_choice", "loop"] | None = None
