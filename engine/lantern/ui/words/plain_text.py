"""Paragraphs with no styles, for the plain player and the protocol."""

import textwrap
from collections.abc import Iterable, Iterator

from lantern.i18n import _
from lantern.story.wording import labelled
from lantern.ui.words.paragraphs import TURNOVER, Kind, Paragraph, needs_gap, one_line


def as_plain_text(para: Paragraph) -> str:
    """The paragraph with its kind carried by words alone."""
    text = labelled(para.label, para.text)
    match para.kind:
        case "verse" | "preformatted":
            return "\n".join(map(one_line, text.split("\n")))
        case "picture":
            text = _("Picture: {description}", description=text)
        case "ending":
            text = _("Ending: {title}", title=text)
        case "chosen":
            text = f"> {text}"
        case "lesson":
            text = _("How it works. {lesson}", lesson=text)
    return one_line(text)


def as_wrapped_text(para: Paragraph, width: int) -> str:
    """The same, for a terminal of that width."""
    text = as_plain_text(para)
    if para.kind == "verse":
        return "\n".join(_wrapped_verse(line, width) for line in text.split("\n"))
    return text if para.kind in ("verbatim", "preformatted") else textwrap.fill(text, width)


def _wrapped_verse(line: str, width: int) -> str:
    words = line.lstrip(" ")
    indent = " " * min(len(line) - len(words), width // 2)
    return textwrap.fill(words, width, initial_indent=indent, subsequent_indent=indent + " " * TURNOVER)


def plain_rows(paragraphs: Iterable[Paragraph], before: Kind | None = None) -> Iterator[str]:
    for para in paragraphs:
        if needs_gap(before, para.kind):
            yield ""
        yield as_plain_text(para)
        before = para.kind


def plain_text(paragraphs: Iterable[Paragraph]) -> str:
    """What the plain player prints to a pipe: a paragraph to a line."""
    return "\n".join(plain_rows(paragraphs))
