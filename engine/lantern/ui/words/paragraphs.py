"""A finished piece of text, and what kind of thing it says. Each front end decides how that kind looks."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.events import Narration, Tone
from lantern.machine.views import Meter
from lantern.story.text import Layout, Prose, Span, plain, printable

Kind = Literal[
    "title",
    "heading",
    "ending",
    "story",
    "verse",
    "preformatted",
    "picture",
    "chosen",
    "rule",
    "change",
    "lesson",
    "notice",
    "question",
    "option",
    "section",
    "fact",
    "continued",
    "verbatim",
]

TURNOVER = 4
"""How far the rest of a long line of verse is set in."""

# Paragraphs of one family follow each other with no gap between them.
_FAMILIES: dict[Kind, str] = {
    "rule": "mechanics",
    "change": "mechanics",
    "lesson": "lessons",
    "question": "menu",
    "option": "menu",
    "section": "page",
    "fact": "page",
    "continued": "page",
    "verbatim": "verbatim",
}
_LAYOUTS: dict[Layout, Kind] = {"prose": "story", "verse": "verse", "verbatim": "preformatted"}


class Paragraph(Struct, frozen=True, omit_defaults=True):
    """One paragraph, not yet wrapped. `label` names what a lesson or a fact is about."""

    kind: Kind
    prose: Prose
    tone: Tone = "plain"
    label: str = ""
    image: str = ""
    """The path of the picture that it describes."""
    meter: Meter | None = None

    @property
    def text(self) -> str:
        return plain(self.prose)

    @property
    def lines(self) -> list[tuple[int, Prose]]:
        """Each line's indentation and the rest of it, for the kinds that keep their lines."""
        lines: list[list[Span]] = [[]]
        for span in self.prose:
            first, *rest = (replace(span, text=text) for text in span.text.split("\n"))
            lines[-1].append(first)
            lines += ([part] for part in rest)
        return [_unindented([span for span in line if span.text]) for line in lines]


def _unindented(line: list[Span]) -> tuple[int, Prose]:
    if not line:
        return 0, ()
    words = line[0].text.lstrip(" ")
    return len(line[0].text) - len(words), (replace(line[0], text=words), *line[1:])


def narrated(narration: Narration) -> Paragraph:
    return Paragraph(
        "picture" if narration.image else _LAYOUTS[narration.layout], narration.prose, image=narration.image
    )


def paragraph(kind: Kind, text: str, tone: Tone = "plain", label: str = "", meter: Meter | None = None) -> Paragraph:
    return Paragraph(kind, (Span(text),), tone, label, meter=meter)


def fact_paragraphs(sections: Iterable[tuple[str, str]]) -> Iterator[Paragraph]:
    """Each heading with its text, which may be several lines or none."""
    for heading, text in sections:
        for index, part in enumerate(text.splitlines()):
            yield paragraph("continued" if index else "fact", part, label="" if index else heading)


def needs_gap(before: Kind | None, kind: Kind) -> bool:
    """Whether a blank line goes between these two."""
    if before is None or (before, kind) == ("notice", "verbatim"):
        return False
    return kind in ("question", "section") or kind not in _FAMILIES or _FAMILIES[kind] != _FAMILIES.get(before)


def one_line(text: str) -> str:
    """The text with nothing in it that would move a terminal's cursor."""
    return printable(text).replace("\n", " ").replace("\t", " ")
