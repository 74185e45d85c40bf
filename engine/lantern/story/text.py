"""An author's prose: paragraphs with emphasis, inserted values, alternatives and variants."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import current, language
from lantern.i18n.english import GENDERS
from lantern.story.expressions import Condition, Environment, Expression
from lantern.story.patterns import deferred
from lantern.story.scripts import isolates_paired
from lantern.story.spelling import normal
from lantern.story.wording import numeral

# Control characters other than tab and newline, direction overrides and embeddings, and halves of surrogate pairs.
_UNPRINTABLE = deferred("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")
_OPENING = "\"'“‘„«([¿¡"
_CLOSING = "\"'”’»)].,;:!?…،؛؟"


def printable(text: str, stand_in: str = "") -> str:
    """The text without anything that a terminal would obey instead of showing."""
    return text if text.isascii() and text.isprintable() else _UNPRINTABLE.sub(stand_in, text)


def tidy(text: str) -> str:
    """Text as it is kept, from a file or a keyboard."""
    return normal(isolates_paired(printable(text)))


class Span(Struct, frozen=True, gc=False, omit_defaults=True):
    text: str
    emphasis: bool = False
    strong: bool = False


Prose = tuple[Span, ...]
"""One finished paragraph."""


def plain(prose: Prose) -> str:
    return prose[0].text if len(prose) == 1 else "".join(span.text for span in prose)


class Interpolation(Struct, frozen=True):
    expression: Expression
    emphasis: bool = False
    strong: bool = False
    translate: Callable[[str, Environment], str] | None = None
    """For an option or a text variable, whose value a game keeps in the original."""

    def fill(self, env: Environment) -> Span:
        value = self.expression.evaluate(env)
        if self.translate:
            value = self.translate(value, env)
        text = ("true" if value else "false") if isinstance(value, bool) else "" if value is None else str(value)
        if type(value) is int:
            text = numeral(value)
        # In verse, only the author breaks a line.
        return Span(text.replace("\n", " "), self.emphasis, self.strong)


class Alternatives(Struct, frozen=True):
    """Two forms or more, for true and false, for a number's plural categories, or for genders."""

    expression: Expression
    forms: "tuple[tuple[Piece, ...], ...]"
    samples: tuple[bool | str, ...] = (True, False)
    """The values that it chooses by. Empty if they are numbers."""

    def index(self, value: bool | int | str) -> int:
        if isinstance(value, bool):
            return int(not value)
        if isinstance(value, int):
            return current().plural_index(value, len(self.forms))
        return GENDERS.index(value) % len(self.forms)

    def chosen(self, env: Environment) -> "tuple[Piece, ...]":
        return self.forms[self.index(self.expression.evaluate(env))]


Piece = Span | Interpolation | Alternatives


def _chosen(pieces: Iterable[Piece], env: Environment) -> Iterator[Span | Interpolation | None]:
    """None stands for an alternative that is empty."""
    for piece in pieces:
        if not isinstance(piece, Alternatives):
            yield piece
        elif inner := piece.chosen(env):
            yield from _chosen(inner, env)
        else:
            yield None


def closed_up(pieces: Iterable[Span | Interpolation | None]) -> list[Span | Interpolation]:
    """An empty alternative leaves no spare space or empty line behind."""
    kept: list[Span | Interpolation] = []
    after_gap = False
    for piece in pieces:
        if after_gap and isinstance(piece, Span):
            piece = replace(piece, text=_joined(kept, piece.text))
        after_gap = piece is None or (isinstance(piece, Span) and not piece.text)
        if piece and not after_gap:
            kept.append(piece)
    if after_gap:
        _trim(kept, " \n")
    return kept


def _joined(kept: list[Span | Interpolation], text: str) -> str:
    """Takes the spare white space from one side of a gap or the other, and gives what is left of the text after it."""
    if text[0] == "\n" or text[0] in _CLOSING:
        _trim(kept, " ")
    before = "\n" + "".join(piece.text[-2:] if isinstance(piece, Span) else "x" for piece in kept[-2:])
    if text[0] == "\n":
        return text[1:] if before[-1] == "\n" else text
    return text.removeprefix(" ") if before.rstrip(_OPENING)[-1] in " \n" else text


def _trim(kept: list[Span | Interpolation], spaces: str) -> None:
    if kept and isinstance(last := kept[-1], Span):
        kept[-1:] = [replace(last, text=text)] if (text := last.text.rstrip(spaces)) else []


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

    pieces: tuple[Piece, ...]
    fixed: Prose | None = None

    def prose(self, env: Environment) -> Prose:
        if self.fixed is not None:
            return self.fixed
        pieces = closed_up(_chosen(self.pieces, env))
        return tuple(piece if isinstance(piece, Span) else piece.fill(env) for piece in pieces)

    def line(self, env: Environment) -> str:
        fixed = self.fixed  # Most labels are one fixed span, and every menu reads each.
        return fixed[0].text if fixed and len(fixed) == 1 else plain(self.prose(env))

    def kept(self, env: Environment) -> Line:
        pieces = closed_up(_chosen(self.pieces, env))
        source = "".join(Line.of(piece.text).source if isinstance(piece, Span) else "{}" for piece in pieces)
        return Line(source, tuple(piece.fill(env).text for piece in pieces if isinstance(piece, Interpolation)))


class Untranslated(Template, frozen=True):
    """Part of a translation that stays in the original, so what it inserts does too."""

    def prose(self, env: Environment) -> Prose:
        with language(current().original):
            return super().prose(env)

    def kept(self, env: Environment) -> Line:
        with language(current().original):
            return super().kept(env)


NOTE = ""


class KeptLine(Struct, frozen=True):
    """A translation of text that a game keeps in the original."""

    variable: str
    """That it is the value of, or `NOTE`."""
    original: Template
    translation: Template


def finished(paragraphs: Iterable[Template], env: Environment) -> tuple[Prose, ...]:
    """Those that come to nothing are left out."""
    return tuple(prose for paragraph in paragraphs if plain(prose := paragraph.prose(env)))


Order = Literal["sequence", "cycle", "random"]
Layout = Literal["prose", "verse", "verbatim"]
"""A paragraph of verse is a stanza. It and verbatim text have a newline between their lines."""


class Passage(Struct, frozen=True):
    """An entry of a `text` list. Each variant is a run of paragraphs; text that does not vary has one."""

    variants: tuple[tuple[Template, ...], ...]
    condition: Condition | None = None
    order: Order | None = None
    key: str = ""
    """Its id, under which its tellings are counted: its place and a hash of its source, whatever is shown."""
    layout: Layout = "prose"
    image: str = ""
    """A picture's path from the adventure's folder. The passage's text is then its `alt`."""

    @property
    def is_plain(self) -> bool:
        """It is prose that does not vary with each telling, and so can be looked up again and again."""
        return not (self.order or self.image) and self.layout == "prose"


Text = tuple[Passage, ...]
