"""An author's prose: paragraphs with emphasis, inserted values and variants."""

import re
from typing import Literal

from msgspec import Struct

from lantern.story.expressions import Condition, Environment, Expression

# Control characters other than tab and newline, direction overrides, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, stand_in: str = "") -> str:
    """The text without anything that a terminal would obey instead of showing."""
    return text if text.isascii() and text.isprintable() else _UNPRINTABLE.sub(stand_in, text)


class Span(Struct, frozen=True, gc=False):
    text: str
    emphasis: bool = False


Prose = tuple[Span, ...]
"""One finished paragraph."""


def plain(prose: Prose) -> str:
    return prose[0].text if len(prose) == 1 else "".join(span.text for span in prose)


class Interpolation(Struct, frozen=True):
    expression: Expression
    emphasis: bool = False

    def fill(self, env: Environment) -> Span:
        value = self.expression.evaluate(env)
        if isinstance(value, bool):
            return Span("true" if value else "false", self.emphasis)
        return Span("" if value is None else str(value), self.emphasis)


class Line(Struct, frozen=True, gc=False, array_like=True):
    """Text to be kept: the author's words with `{}` for each insertion, which is its id, and what was inserted."""

    source: str
    substitutions: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return self.source.format(*self.substitutions)

    @classmethod
    def of(cls, text: str) -> "Line":
        """Text with nothing inserted."""
        return cls(text.replace("{", "{{").replace("}", "}}"))


class Template(Struct, frozen=True):
    """One paragraph or label as written. `fixed` is the finished prose when nothing is inserted."""

    pieces: tuple[Span | Interpolation, ...]
    fixed: Prose | None = None

    def prose(self, env: Environment) -> Prose:
        if self.fixed is not None:
            return self.fixed
        return tuple(piece if isinstance(piece, Span) else piece.fill(env) for piece in self.pieces)

    def line(self, env: Environment) -> str:
        fixed = self.fixed  # Most labels are one fixed span, and every menu reads each.
        return fixed[0].text if fixed and len(fixed) == 1 else plain(self.prose(env))

    def kept(self, env: Environment) -> Line:
        source = "".join(Line.of(piece.text).source if isinstance(piece, Span) else "{}" for piece in self.pieces)
        return Line(source, tuple(piece.fill(env).text for piece in self.pieces if isinstance(piece, Interpolation)))


Order = Literal["sequence", "cycle", "random"]


class Passage(Struct, frozen=True):
    """An entry of a `text` list. Each variant is a run of paragraphs; text that does not vary has one."""

    variants: tuple[tuple[Template, ...], ...]
    condition: Condition | None = None
    order: Order | None = None
    key: str = ""
    """Its id, under which its tellings are counted: its place and a hash of its source, whatever is shown."""


Text = tuple[Passage, ...]
