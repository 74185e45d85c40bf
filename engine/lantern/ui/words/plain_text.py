"""Paragraphs with no styles, for the plain player and the protocol."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from lantern.i18n import _, current
from lantern.i18n.english import ENGLISH
from lantern.story.wording import labelled
from lantern.ui.words.paragraphs import TURNOVER, Kind, Paragraph, needs_gap, one_line

_ENGLISH = re.compile("[ -~£·×–—‘’“”…−]*")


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
    return text if para.kind in ("verbatim", "preformatted") else _filled(text, width)


def _wrapped_verse(line: str, width: int) -> str:
    words = line.lstrip(" ")
    indent = " " * min(len(line) - len(words), width // 2)
    return _filled(words, width, indent, indent + " " * TURNOVER)


def _filled(text: str, width: int, first: str = "", rest: str = "") -> str:
    if current() is ENGLISH and _ENGLISH.fullmatch(text):
        return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest)
    import wcwidth  # It knows Unicode's widths and line breaks, and would hold up the start of an English game.

    return "\n".join(wcwidth.wrap(text, width, initial_indent=first, subsequent_indent=rest))


def plain_rows(paragraphs: Iterable[Paragraph], before: Kind | None = None) -> Iterator[str]:
    for para in paragraphs:
        if needs_gap(before, para.kind):
            yield ""
        yield as_plain_text(para)
        before = para.kind


def plain_text(paragraphs: Iterable[Paragraph]) -> str:
    """What the plain player prints to a pipe: a paragraph to a line."""
    return "\n".join(plain_rows(paragraphs))
