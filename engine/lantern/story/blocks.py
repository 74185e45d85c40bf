"""Blocks: the one shape that scenes, choices, outcomes and routines share.

A block's `place` names it for saves, dice and reports. It starts with its owner, which is
`scenes.ID`, `routines.ID`, `clocks.ID`, `shared_choices.ID`, `decks.DECK.CARD`, or `decks.DECK` for its `otherwise`.
A choice or a card is `OWNER:ID` however deep it lies.
Any other block is the place around it plus a name: `scenes.door:force/success`, `scenes.hall/branch.0`.
"""

from collections.abc import Mapping

from msgspec import Struct

from lantern.story.effects import Charge, Effect
from lantern.story.expressions import Condition, Expression
from lantern.story.source import Node, Position
from lantern.story.text import Template, Text

CREDITS_TOPIC = "credits"


class Goto(Struct, frozen=True, tag="goto", gc=False):
    scene: str


class End(Struct, frozen=True, tag="end", gc=False):
    ending: str


Exit = Goto | End


class Return(Struct, frozen=True):
    """Leaves the routine that it is written in, and not the scene."""


class Block(Struct, frozen=True, eq=False):
    place: str
    owner: str
    written: Node
    """As the author wrote it."""
    parent: str | None
    """Where it hands back to. None for a scene, and for a block that returns to whatever ran it."""
    following: str | None = None
    """The next block of the same `steps`."""
    text: Text = ()
    effects: tuple[Effect, ...] = ()
    step: "Step | None" = None
    exit: Exit | Return | None = None
    step_key: str = ""
    """The key that its step is written under, such as `test`."""
    rule_effect_keys: tuple[str, ...] = ()

    @property
    def at(self) -> Position:
        return self.written.heading


class Cost(Struct, frozen=True):
    charge: Charge
    """The first effect of the choice's block."""
    affordable: Condition


class Choice(Struct, frozen=True, eq=False):
    id: str
    label: Template
    block: Block
    once: bool = False
    condition: Condition | None = None
    needs: Condition | None = None
    why: Template | None = None
    cost: Cost | None = None
    hides_odds: bool = False

    @property
    def requirements(self) -> tuple[Condition, ...]:
        """It is disabled unless all of these hold."""
        return tuple(filter(None, (self.needs, self.cost.affordable if self.cost else None)))


class Menu(Struct, frozen=True, eq=False):
    choices: tuple[Choice, ...]
    offers: tuple[str, ...] = ()
    """Shared choices, listed after its own."""
    otherwise: Block | None = None
    hub: bool = False


class Branch(Struct, frozen=True, eq=False):
    arms: tuple[tuple[Condition | None, Block], ...]


class Steps(Struct, frozen=True, eq=False):
    sequence: tuple[Block, ...]


class Call(Struct, frozen=True, eq=False):
    routine: str


class Repeat(Struct, frozen=True, eq=False):
    condition: Condition | None
    body: Block


class Card(Struct, frozen=True, eq=False):
    choice: Choice
    weight: int
    priority: int


class Deck(Struct, frozen=True, eq=False):
    cards: Mapping[str, Card]
    otherwise: Block | None
    at: Position


class Draw(Struct, frozen=True, eq=False):
    deck: str
    hand: int | None
    """How many cards the player chooses from. None runs one card unasked."""
    owners: tuple[str, ...]
    """What it can run, as `DECK.CARD`, and `DECK` for an `otherwise`."""
    offers: tuple[str, ...] = ()
    """Shared choices, listed after the cards of a hand."""
    deals_all: bool = False
    """Its `hand` is as large as the deck, and follows the game as a menu does."""


class Who(Struct, frozen=True):
    """The characters that a `who` names. None stands for the whole crew."""

    named: tuple[Expression, ...] | None = None
    at: Position | None = None


class Interruption(Struct, frozen=True, eq=False):
    """A story block that the procedure may run unasked while its condition holds."""

    block: Block
    condition: Condition | None = None
    repeats: bool = False
    """It may run more than once in one run of the procedure, though never without end."""


class Outline(Struct, frozen=True, eq=False, kw_only=True):
    """All that an analysis knows of a procedure. The conformance tests hold each one to what it declares."""

    possible: tuple[str, ...]
    """Every outcome that it can reach. If there are any, it can always reach one, unless the whole crew is lost."""
    certain: tuple[str, ...] = ()
    """The outcomes that some dice and decisions reach whatever the crew's sheets and state."""
    forced: tuple[str, ...] = ()
    """The outcomes that it may come to before the player can act, at the start or after an interruption."""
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
    spares: bool = False
    """Though it is lethal, some dice and decisions bring any crew to each certain outcome with someone left."""
    changes: frozenset[str] = frozenset()
    """The topics of the facts that it can change, with `CREDITS_TOPIC` if it pays or charges."""
    actions: tuple[Choice, ...] = ()
    """Choices that the player may take during it, any number of times. Whoever takes one is the actor."""
    interruptions: tuple[Interruption, ...] = ()


class ProcedureStep(Struct, frozen=True, eq=False):
    """A step that asks questions, as the story knows it. `machine.procedure.Procedure` is how it is played."""

    outcomes: Mapping[str, Block]

    def outline(self) -> Outline:
        raise NotImplementedError


Step = Menu | Branch | Steps | Call | Repeat | Draw | ProcedureStep
"""Closed, like `Effect`. A new kind of step is a procedure: see `lantern.steps`."""
