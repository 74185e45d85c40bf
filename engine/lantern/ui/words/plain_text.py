"""Paragraphs with no styles, for the plain player and the protocol."""

from collections.abc import Iterable, Iterator

from lantern.i18n import _
from lantern.story.wording import labelled
from lantern.ui.words.paragraphs import Kind, Paragraph, needs_gap, one_line


def as_plain_text(para: Paragraph) -> str:
    """The paragraph with its kind carried by words alone."""
    text = labelled(para.label, para.text)
    match para.kind:
        case "ending":
            text = _("Ending: {title}", title=text)
        case "chosen":
            text = f"> {text}"
        case "lesson":
            text = _("How it works. {lesson}", lesson=text)
    return one_line(text)


def plain_rows(paragraphs: Iterable[Paragraph], before: Kind | None = None) -> Iterator[str]:
    for para in paragraphs:
        if needs_gap(before, para.kind):
            yield ""
        yield as_plain_text(para)
        before = para.kind


def plain_text(paragraphs: Iterable[Paragraph]) -> str:
    """What the plain player prints to a pipe: a paragraph to a line."""
    return "\n".join(plain_rows(paragraphs))
