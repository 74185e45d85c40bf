"""What the loader lends a step or a rule system for reading its own keys."""

from collections.abc import Collection, Mapping
from typing import Literal, Protocol

from lantern.story.blocks import Block, Choice, Who
from lantern.story.expressions import Condition, Expression
from lantern.story.rolls import DiceExpression
from lantern.story.source import Node, Position
from lantern.story.text import Template, Text


class Reader(Protocol):
    """Each method reports what is wrong and still returns something, so one run finds every mistake."""

    def section(self, key: str) -> Mapping[str, Node]:
        """A top-level mapping, gathered from all of the adventure's files."""

    def header(self, key: str) -> Node:
        """A top-level key of the main file."""

    def report(self, code: str, at: Position, message: str, help: str = "") -> None:
        """`code` is one from the catalogue, which also gives the severity."""

    def name(self, node: Node, known: Collection[str], what: str, code: str = "unknown-name") -> str | None:
        """An id that must be one of `known`. None if it is not, or is missing."""

    def word(self, node: Node, known: Collection[str], what: str, code: str = "unknown-name") -> str | None:
        """Like `name`, for a word of the rules: any letter case, with spaces, `-` or `_`."""

    def dice(self, node: Node, default: int = 0) -> int:
        """How many dice `3D` stands for."""

    def dice_expression(self, node: Node) -> DiceExpression | None:
        """Any dice, such as `2D20kh1 + might`. None if they are at fault, or missing."""

    def amount(self, node: Node) -> Expression:
        """An expression that gives a number."""

    def condition(self, node: Node) -> Condition | None: ...

    def label(self, node: Node) -> Template:
        """A line of text, which may insert values."""

    def shown(self, owner: Node, key: str, default: str = "") -> str:
        """Plain words for the player under that key, such as a name, in the language that is being read."""

    def keep(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        """Gives back words that a game keeps as written, or that serve as an id. `i18n.named` shows them."""

    def keep_own(self, names: Collection[str]) -> None:
        """Has `i18n.named` show these names of the rules' own, which are marked with `N_`. It comes before `keep`."""

    def kept_label(self, node: Node) -> Template:
        """A `label` that a game keeps, and so stays in the original. `World.retold` shows it."""

    def forms(self, owner: Node, key: str, hint: str) -> list[Node]:
        """The list under that key, in the language that is being read. A translation may have more or fewer."""

    def text(self, node: Node, place: str) -> Text:
        """Paragraphs. `place` is where any that vary are counted."""

    def remark(self, node: Node, place: str) -> None:
        """Text that the rules tell when they see fit. It is read once it can be, into the story's `remarks`."""

    def variable(self, node: Node, kind: Literal["number", "text"]) -> str | None:
        """A variable of that kind, which the step changes. None if it is not one."""

    def is_declared(self, name: str) -> bool:
        """Whether a character or a variable has this id."""

    def who(self, node: Node) -> Who:
        """One or several of: an id, `actor`, a character variable. Missing, or `all`, is the whole crew."""

    def outcomes(self, node: Node, names: Collection[str]) -> dict[str, Block]:
        """Those of the named blocks that `node` has. Each hands back to the block that holds the procedure."""

    def outcome(self, node: Node, name: str) -> Block:
        """One such block. `name` is unique within the procedure."""

    def interlude(self, node: Node, name: str) -> Block:
        """A block that hands back to the procedure. `name` is unique within the procedure."""

    def actions(self, node: Node) -> tuple[Choice, ...]:
        """A mapping of choices whose blocks hand back to the procedure."""
