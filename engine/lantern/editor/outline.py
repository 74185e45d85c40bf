"""A file's sections and what they define, and a search of a whole adventure's names."""

import re
from collections.abc import Iterator

from msgspec import Struct

from lantern.editor.buffers import Buffers
from lantern.editor.entries import entry_end
from lantern.editor.project import Reading
from lantern.editor.text import Shift, line_start
from lantern.editor.workspace import Document
from lantern.loader.index import KINDS, SECTIONS, symbols_to
from lantern.loader.loading import Loaded
from lantern.loader.sources import SourceSpan
from lantern.story.source import Node

_SECTION = re.compile(r"(?<![^\r\n])(\w+):")


class Heading(Struct):
    name: str
    kind: str
    """A kind of symbol, `section`, or the section of anything else."""
    detail: str
    span: SourceSpan
    """Of its name."""
    end: int = 0
    children: "list[Heading]" = []


def outline_of(document: Document) -> list[Heading]:
    file, text, loads = str(document.path), document.text, document.reading.loads
    sections = loads[0].checked.keywords.sections if loads and loads[0].checked else SECTIONS.values()
    tops = (it for it in _SECTION.finditer(text) if it[1] in sections and document.role in ("main", "included"))
    found = {it.start(): Heading(it[1], "section", "", SourceSpan(file, *it.span(1))) for it in tops}
    for loaded in loads:
        for heading in _headings(loaded, document.buffers, file):
            found.setdefault(heading.span.start, heading)
    outline: list[Heading] = []
    around: list[Heading] = []
    for start, heading in sorted(found.items()):
        leads_its_line = not text[line_start(text, start) : start].strip()
        heading.end = entry_end(text, start) if leads_its_line else heading.span.end
        while around and around[-1].end < heading.end:
            around.pop()
        (around[-1].children if around else outline).append(heading)
        around.append(heading)
    return outline


def search(reading: Reading, buffers: Buffers, query: str) -> Iterator[Heading]:
    """By id or by title. Choices are left out: there are many, with few ids among them."""
    found = (it for loaded in reading.loads for it in _headings(loaded, buffers, query=query.lower()))
    return iter({it.span: it for it in found if it.kind != "choice"}.values())


def _headings(loaded: Loaded, buffers: Buffers, file: str | None = None, query: str = "") -> Iterator[Heading]:
    files = [file] if file else map(str, loaded.sources.files)
    shifts = {it: Shift(loaded.sources.typed(it), buffers.text(it)) for it in files}
    for kind, name, node in _defined(loaded):
        if name.strip() and (shift := shifts.get(node.heading.file)):
            detail = node["title"].text() or node["name"].text() or node["label"].text()
            if query in f"{name}\n{detail}".lower() and (span := shift.span(loaded.sources.extent(node.heading))):
                yield Heading(name, kind, detail, span)


def _defined(loaded: Loaded) -> Iterator[tuple[str, str, Node]]:
    assert loaded.checked and loaded.draft
    for section in loaded.checked.keywords.sections:
        entries = loaded.checked.sections.get(section, {}) if section != "renamed" else {}
        yield from ((KINDS.get(section, section), name, node) for name, node in entries.items())
    yield from (("deck", node.text(), node) for node in loaded.checked.continued)
    yield from ((symbols_to(it)[-1].kind, it.id, it.block.written) for it in loaded.draft.choices.values())
