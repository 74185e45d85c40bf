"""Steps that succeed or fail, and so have stakes: a `test` under any rules, and a `roll` with something to reach."""

from typing import Any

from msgspec import Struct

from lantern.i18n import _
from lantern.machine.procedure import Next, Outcome, Procedure
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.source import Node
from lantern.story.text import Template

SUCCESS, FAILURE = "success", "failure"


class Framing(Struct, frozen=True, eq=False):
    """The author's own part in the stakes."""

    task: Template | None = None
    label: Template | None = None
    """What failing means."""
    hidden: bool = False
    """The cost that is worked out is kept from the player."""


def read_framing(node: Node, reader: Reader) -> Framing:
    failure = node[FAILURE]
    task = reader.label(node["task"]) if "task" in node else None
    label = reader.label(failure["label"]) if "label" in failure else None
    return Framing(task, label, "hidden" in failure and failure["hidden"].flag())


class Gamble(Procedure, frozen=True, eq=False, kw_only=True):
    framing: Framing

    @property
    def setbacks(self) -> tuple[str, ...]:
        """The ways in which it can fail, the usual one first. With none, nothing is at stake."""
        return (FAILURE,)

    def suppose(self, world: World[Any], result: str) -> Next:
        """Goes on as if the actor's dice had given `SUCCESS`, or one of the setbacks."""
        return Outcome(result)

    def roller(self, option: str) -> str | None:
        """Who rolls, if that option of its `attempt` is taken."""
        return None

    def threat(self, world: World[Any]) -> str:
        return _("another roll")
