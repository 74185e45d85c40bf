"""A manuscript, before it is written down."""

from typing import Literal

from msgspec import Struct

from lantern.story.text import Layout


class Run(Struct, frozen=True, gc=False):
    """A stretch of a line in one style."""

    text: str
    emphasis: bool = False
    strong: bool = False
    role: Literal["words", "expression", "mark"] = "words"
    """A mark is a brace, or the colon or a bar of alternatives. Only words are read by a player."""


class Line(Struct, frozen=True):
    """One paragraph, stanza, label or name."""

    runs: tuple[Run, ...]
    file: str
    """From the adventure's folder."""
    number: int
    layout: Layout = "prose"
    is_untranslated: bool = False

    @property
    def place(self) -> str:
        return f"{self.file}:{self.number}"


Kind = Literal["title", "part", "scene", "section", "choice", "name", "paragraph"]
"""The first four are headings."""


class Entry(Struct, frozen=True):
    """A line with the cues that stand round it, or cues alone. No player reads a cue."""

    kind: Kind = "paragraph"
    depth: int = 0
    """How many choices, outcomes and conditions it is inside."""
    before: str = ""
    line: Line | None = None
    after: str = ""
