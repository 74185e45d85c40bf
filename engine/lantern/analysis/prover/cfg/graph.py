"""The story as a graph: a node for each point that play can come to, in each context that it can come there."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from lantern.analysis.prover.state.terms import Term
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
    deadly: bool = False
    """It begins a procedure that a crew may have no chance of living through."""
    enters: Block | None = None

    @property
    def guard(self) -> Term | None:
        """The condition that it begins with."""
        return self.operations[0].condition if self.operations else None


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
    unwinding: Operations = ()
    """What the loss of the whole crew does on its way out. No clock holds that up."""


class Hand(Struct, frozen=True):
    size: int
    """The fewest cards that it can hold while more are eligible."""
    cards: list[tuple[Term, Edge]]
    """When each may be in it, and the edge that picks it."""
    offers: list[Edge]
    """The edges that pick the shared choices beside it."""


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
        self.story_menus: dict[int, Term | None] = {}
        """Of those, the menus and hands, each with when it has something to offer."""
        self.hands: dict[int, Hand] = {}
        self.wiped_out: int | None = None
        """Where play ends when the whole crew is lost. It is laid out only for a question that is about endings."""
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

    @property
    def final_nodes(self) -> list[int]:
        return [*self.endings.values(), *([] if self.wiped_out is None else [self.wiped_out])]
