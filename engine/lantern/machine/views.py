"""What a rule system gives front ends to show, in shapes that hold no rules."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from lantern.i18n import _
from lantern.story.rolls import Handful
from lantern.story.wording import clauses, full_stop


class Gauge(Struct, frozen=True):
    """`symbol` stands for `name` in the status bar, and is one column wide."""

    name: str
    symbol: str
    value: int


class Status(Struct, frozen=True):
    """One member at a glance. `conditions` are a word or two each, such as `Shaken` or `Dead`."""

    gauges: tuple[Gauge, ...] = ()
    conditions: tuple[str, ...] = ()
    hurt: bool = False


class SheetView(Struct, frozen=True):
    """`tagline` is a few words for a list of characters; `sections` are headings with their text."""

    tagline: str
    sections: tuple[tuple[str, str], ...]


class Lesson(Struct, frozen=True):
    """A rule in a sentence or two, told the first time it matters and kept in the help. Both are marked `N_`."""

    title: str
    text: str


class Stakes(Struct, frozen=True):
    """What is being tried, and what hangs on it. Each is a phrase, and may be empty."""

    task: str = ""
    label: str = ""
    """The author's words for a failure."""
    cost: str = ""
    gain: str = ""
    worst: str = ""
    """What a rarer kind of failure would add."""
    once: bool = False
    is_certain: bool = False
    """No dice are to come: this is what taking an option would do."""

    @property
    def text(self) -> str:
        failing = clauses((self.label, self.cost))
        sentences = (
            self.task,
            _("Once only") if self.once else "",
            self.gain and _("If it works: {gain}", gain=self.gain),
            failing
            and (_("Then: {cost}", cost=failing) if self.is_certain else _("If it fails: {cost}", cost=failing)),
            self.worst and _("At worst: {cost}", cost=self.worst),
        )
        return " ".join(map(full_stop, filter(None, sentences)))


class Preview(Struct, frozen=True):
    """What an option leads straight to: a skill with the best odds that cost nothing, or a word such as `Fight`."""

    label: str = ""
    odds: Fraction | None = None
    rows: tuple[tuple[str, Fraction], ...] = ()
    """For a table, the odds of each label."""
    tie: Fraction | None = None
    """The odds of a tie that has an outcome of its own."""
    roller: str | None = None
    """The id of whoever has those odds, if it is one person."""
    boost: str = ""
    """Other odds that bear on it, such as the better ones that could be bought."""
    is_open: bool = False
    """There are other ways to make the roll."""
    stakes: Stakes = Stakes()
    spends: bool = False
    """Before any dice, the choice takes money, an item or the like."""


class PoolTerms(Struct, frozen=True):
    """What a player who is about to throw one pool of an author's dice should know. `name` may be empty."""

    name: str
    handful: Handful
    modifier: int
    at_least: int | None = None
    at_most: int | None = None
    own_total: int | None = None
    """The player's, when these are the other side's dice."""


class Meter(Struct, frozen=True):
    """What some words say, for a front end that can draw it: `value` of `most`."""

    kind: Literal["clock", "range", "cover", "health"]
    value: int
    most: int


class BoardRow(Struct, frozen=True):
    cells: tuple[str, ...]
    hostile: bool = False
    acting: bool = False
    out: bool = False
    meters: tuple[Meter | None, ...] = ()
    """For each cell in turn, as far as any has one."""


class Board(Struct, frozen=True):
    """A fight at a glance, in turn order. The first cell of a row is a name; an empty cell says nothing."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[BoardRow, ...]
    objective: str = ""
    """What the fight is for, in the author's words."""
