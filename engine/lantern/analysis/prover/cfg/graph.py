"""The story as a graph: a node for each point that play can come to, in each context that it can come there."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from lantern.analysis.prover.symbolic.operations import Operations
from lantern.story.blocks import Block, Exit
from lantern.story.effects import Give, Take

START = 0


class ItemTransfer(Struct, frozen=True):
    """An item changes hands. An edge that covers one is a `take` that finds its item held."""

    block: Block
    effect: Give | Take


class Edge(Struct, eq=False, gc=False):
    source: int
    target: int
    operations: Operations
    cost: int = 0
    """Roughly how many answers the player gives to cross it."""
    must: bool = True
    """Some dice and decisions take play along it whenever its guards hold. Any other is a may edge."""
    covers: object = None
    """What crossing it shows possible: a `Choice`, a clock's name, a `Who` with nobody here, or an `ItemTransfer`."""
    transfers: tuple[ItemTransfer, ...] = ()
    asks: bool = False
    """The player decides something on it, as opposed to dice or a draw."""


class CallContext(Struct, frozen=True, gc=False):
    """Stands for the machine's stack."""

    scene: str
    id: Hashable
    leaving: Operations
    """What an exit does on its way out."""
    holds_exit: Callable[[Exit], int] | None = None
    """Within a `when_full`: the node at which the other clocks run first."""
    depth: int = 0
    """How many `when_full` blocks and procedures are around it. Each depth has its own ghost flags."""
    returns_to: int | None = None
    """Within a routine: the node that follows its call."""
    returning: Operations = ()
    """What a `return` does on its way there."""


class Graph:
    def __init__(self) -> None:
        self.leaving: list[list[Edge]] = []
        self.scene_of: list[str] = []
        self.scenes: dict[str, int] = {}
        self.endings: dict[str, int] = {}
        self.demonic: set[int] = set()
        """Nodes where the player has no say in which edge is taken."""
        self.menus: set[int] = set()
        """Nodes at which the story asks the player something."""
        self.interrupt_points: dict[int, int] = {}
        """Nodes at which a procedure may interrupt, each with the node that its interruptions return to."""
        self.contexts: dict[Hashable, int] = {}
        """Numbers each context, by the one around it and the frame that it adds to the machine's stack."""
        self.waiting: dict[tuple[Hashable, str], int] = {}
        """The node at which a block waits for an answer, by its context and place."""
        self.in_progress: dict[int, Operations] = {}
        """Where that is a procedure: what it may have done already by the time it asks."""
        self.inert_blocks: dict[int, int] = {}
        """How many blocks at a node are inert, and so have no edges of their own."""

    def node(self, scene: str) -> int:
        self.leaving.append([])
        self.scene_of.append(scene)
        return len(self.leaving) - 1
