"""The outcomes that go by the same names under all rules."""

from lantern.machine.procedure import DONE
from lantern.story.blocks import Outline

WON, LOST, FLED = "won", "lost", "fled"


def always_done(*changes: str) -> Outline:
    """The outline of a procedure that has one outcome and loses nobody. `changes` are the topics of facts."""
    return Outline(possible=(DONE.name,), certain=(DONE.name,), changes=frozenset(changes))
