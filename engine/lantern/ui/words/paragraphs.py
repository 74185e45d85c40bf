"""A finished piece of text, and what kind of thing it says. Each front end decides how that kind looks."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from lantern.machine.events import Tone
from lantern.story.text import Prose, Span, plain, printable

Kind = Literal[
    "title",
    "heading",
    "ending",
    "story",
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


class Paragraph(Struct, frozen=True, omit_defaults=True):
    """One paragraph, not yet wrapped. `label` names what a lesson or a fact is about."""

    kind: Kind
    prose: Prose
    tone: Tone = "plain"
    label: str = ""

    @property
    def text(self) -> str:
        return plain(self.prose)


def paragraph(kind: Kind, text: str, tone: Tone = "plain", label: str = "") -> Paragraph:
    return Paragraph(kind, (Span(text),), tone, label)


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
