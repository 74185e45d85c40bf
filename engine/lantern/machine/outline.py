"""All that the prover knows of a procedure. The conformance tests hold each system to what it declares."""

from msgspec import Struct

from lantern.story.blocks import Block, Choice, Who
from lantern.story.expressions import Condition

CREDITS_TOPIC = "credits"


class Interruption(Struct, frozen=True, eq=False):
    """A story block that the procedure may run unasked while its condition holds."""

    block: Block
    condition: Condition | None = None
    repeats: bool = False
    """It may run more than once in one run of the procedure, though never without end."""


class Outline(Struct, frozen=True, eq=False, kw_only=True):
    possible: tuple[str, ...]
    """Every outcome that it can reach. It can always reach one, unless the whole crew is lost first."""
    certain: tuple[str, ...] = ()
    """The outcomes that some dice and decisions reach whatever the crew's sheets and state."""
    forced: tuple[str, ...] = ()
    """The outcomes that it may come to before the player can take an action, whatever the dice."""
    passes: tuple[str, ...] = ()
    """The outcomes that count as the crew succeeding, for a simulation's pass rates."""
    who: Who | None = None
    """Whom it is about."""
    if_absent: str | None = None
    """The outcome, at once and with nothing changed, when nobody in `who` is here."""
    sets_actor: bool = False
    """One of `who` becomes the actor, and the player can choose which."""
    moves_actor: bool = False
    """Any living member may be the actor afterwards, and in its interludes."""
    lethal: bool = False
    """Someone in `who`, or anyone if that is None, may be lost."""
    changes: frozenset[str] = frozenset()
    """The topics of the facts that it can change, with `CREDITS_TOPIC` if it pays or charges."""
    actions: tuple[Choice, ...] = ()
    """Choices that the player may take during it, any number of times. Whoever takes one is the actor."""
    interruptions: tuple[Interruption, ...] = ()
