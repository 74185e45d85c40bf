"""Paragraphs with no styles, for the plain player and the protocol."""

from collections.abc import Iterable, Iterator

from lantern.ui.words.paragraphs import Kind, Paragraph, needs_gap, one_line


def as_plain_text(para: Paragraph) -> str:
    """The paragraph with its kind carried by words alone."""
    text = f"{para.label}: {para.text}" if para.label else para.text
    lead = {"ending": "Ending: ", "chosen": "> ", "lesson": "How it works. "}.get(para.kind, "")
    return one_line(lead + text)


def plain_rows(paragraphs: Iterable[Paragraph], before: Kind | None = None) -> Iterator[str]:
    for para in paragraphs:
        if needs_gap(before, para.kind):
            yield ""
        yield as_plain_text(para)
        before = para.kind


def plain_text(paragraphs: Iterable[Paragraph]) -> str:
    """What the plain player prints to a pipe: a paragraph to a line."""
    return "\n".join(plain_rows(paragraphs))
