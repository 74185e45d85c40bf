"""The things that a Wanderer can do with a turn, each with what it is worth to a careful player."""

from collections.abc import Callable

from msgspec import Struct

from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Task, Tasks

MINOR_ACTIONS = 2


class TurnState(Task, frozen=True):
    who: str
    minors: int = MINOR_ACTIONS
    moved: bool = False
    browsing: bool = False
    """The player has asked for the longer menu."""

    @property
    def can_step(self) -> bool:
        return self.minors > 0 and not self.moved


class Move(Struct, frozen=True, eq=False, gc=False):
    """`worth` is roughly in hits on a foe. `make` returns the rest of the turn, and is None if the fight does it."""

    option: Option
    worth: float
    make: Callable[[], Tasks] | None
    on_short_menu: bool = False
    """It belongs on the short menu even when it is not the best."""
    lessons: tuple[str, ...] = ()
