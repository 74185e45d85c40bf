"""Blocks: the one shape that scenes, choices, outcomes and routines share.

A block's `place` names it for saves, dice and reports. It starts with its owner, which is
`scenes.ID`, `routines.ID`, `clocks.ID` or `shared_choices.ID`. A choice is `OWNER:ID` however deep it
lies. Any other block is the place around it plus a name: `scenes.door:force/success`, `scenes.hall/branch.0`.
"""

from collections.abc import Iterable

from msgspec import Struct

from lantern.story.expressions import Condition, Expression
from lantern.story.source import Position
from lantern.story.text import Template, Text


class Effect(Struct, frozen=True):
    pass


class Assign(Effect, frozen=True):
    """`set`. The value is a constant that the variable or clock admits, or the actor."""

    name: str
    value: Expression


class Add(Effect, frozen=True):
    variable: str
    amount: int


class Tick(Effect, frozen=True):
    clock: str
    amount: int


class Give(Effect, frozen=True):
    item: str


class Take(Effect, frozen=True):
    item: str


class Pay(Effect, frozen=True):
    amount: int


class Note(Effect, frozen=True):
    text: Template


class Goto(Struct, frozen=True, tag="goto", gc=False):
    scene: str


class End(Struct, frozen=True, tag="end", gc=False):
    ending: str


Exit = Goto | End


class Step(Struct, frozen=True, eq=False):
    def blocks(self) -> "Iterable[Block]":
        """The blocks written inside this step."""
        return ()


class Block(Struct, frozen=True, eq=False):
    place: str
    owner: str
    at: Position
    parent: str | None
    """Where it hands back to. None for a scene, and for a block that returns to whatever ran it."""
    following: str | None = None
    """The next block of the same `steps`."""
    text: Text = ()
    effects: tuple[Effect, ...] = ()
    step: Step | None = None
    exit: Exit | None = None
    step_key: str = ""
    """The key that its step is written under, such as `test`."""


class Choice(Struct, frozen=True, eq=False):
    id: str
    label: Template
    block: Block
    once: bool = False
    condition: Condition | None = None
    needs: Condition | None = None
    why: Template | None = None


class Menu(Step, frozen=True, eq=False):
    choices: tuple[Choice, ...]
    offers: tuple[str, ...] = ()
    """Shared choices, listed after its own."""
    otherwise: Block | None = None
    hub: bool = False

    def blocks(self) -> Iterable[Block]:
        yield from (choice.block for choice in self.choices)
        if self.otherwise:
            yield self.otherwise


class Branch(Step, frozen=True, eq=False):
    arms: tuple[tuple[Condition | None, Block], ...]

    def blocks(self) -> Iterable[Block]:
        return (block for _, block in self.arms)


class Steps(Step, frozen=True, eq=False):
    sequence: tuple[Block, ...]

    def blocks(self) -> Iterable[Block]:
        return self.sequence


class Call(Step, frozen=True, eq=False):
    routine: str


class Who(Struct, frozen=True):
    """The characters that a `who` names. None stands for the whole crew."""

    named: tuple[Expression, ...] | None = None
    at: Position | None = None


class Pick(Step, frozen=True, eq=False):
    """If nobody it names is here, the actor stays as it was."""

    who: Who
    label: Template | None = None


class Row(Struct, frozen=True, eq=False):
    low: int
    high: int
    block: Block

    @property
    def name(self) -> str:
        """Its totals, as `2-6` or `7`."""
        return f"{self.low}-{self.high}" if self.high > self.low else str(self.low)


class RandomTable(Step, frozen=True, eq=False):
    """Every total of the dice is on exactly one row."""

    name: str
    dice: int
    rows: tuple[Row, ...]

    def blocks(self) -> Iterable[Block]:
        return (row.block for row in self.rows)
