"""What is under the pointer: a name's definition, a key's meaning, a test's odds."""

import re
from pathlib import Path
from textwrap import dedent

from msgspec import Struct
from msgspec.structs import replace

from lantern.editor.cursor import cursor_at
from lantern.editor.entries import entry_end
from lantern.editor.expected import expected_at
from lantern.editor.navigation import definition_of, offset_in, use_at
from lantern.editor.odds import odds_of
from lantern.editor.text import LINE_BREAK, line_start, word_at
from lantern.editor.workspace import Document
from lantern.loader.index import Symbol
from lantern.loader.sources import SourceSpan
from lantern.machine.procedure import Procedure
from lantern.story.text import printable

_MOST_LINES = 14
_WIDEST = 160


class Note(Struct, frozen=True):
    text: str
    language: str | None = None
    """With one it holds an author's words, and is shown verbatim. With none it is Lantern's own Markdown."""


def hover_at(document: Document, offset: int) -> tuple[SourceSpan, list[Note]]:
    if use := use_at(document, offset):
        return use.span, [*_definition(document, use.symbol), *_odds(document, offset)]
    span = SourceSpan(str(document.path), *word_at(document.text, offset))
    return span, [*_meaning(document, span), *_odds(document, offset)] if span.start < span.end else []


def _definition(document: Document, symbol: Symbol) -> list[Note]:
    reading = document.reading
    if (span := definition_of(symbol, reading, document.buffers)) is None:
        return [Note(f"This {symbol.kind} comes with Lantern.")] if document.role in ("main", "included") else []
    text = document.buffers.text(span.file)
    start = line_start(text, span.start)
    first = start + len(text[start : span.start]) - len(text[start : span.start].lstrip(" "))
    lines = dedent("\n".join(LINE_BREAK.split(text[start : entry_end(text, first)], _MOST_LINES))).split("\n")
    shown = [line[:_WIDEST] + "…" * (len(line) > _WIDEST) for line in lines[:_MOST_LINES]]
    file = Path(span.file).relative_to(reading.main.parent).as_posix()
    place = f"# {symbol.kind}, in {file}:{len(LINE_BREAK.findall(text, 0, start)) + 1}"
    return [Note(printable("\n".join([place, *shown, *["…"] * (len(lines) > _MOST_LINES)])), "yaml")]


def _meaning(document: Document, word: SourceSpan) -> list[Note]:
    text = document.text
    cursor = cursor_at(text, word.end) if re.match(" *:", text[word.end : word.end + 10]) else None
    if not cursor or not cursor.may_be_key:
        return []
    inside = expected_at(document, replace(cursor, path=(*cursor.path, cursor.typed)))
    return [Note(inside.marks["description"])] if inside and "description" in inside.marks else []


def _odds(document: Document, offset: int) -> list[Note]:
    """On the step's key, or on any of its own keys that holds no block."""
    loaded = document.reading.sound
    then = offset_in(loaded, document, offset) if loaded else None
    if loaded is None or loaded.draft is None or then is None:
        return []
    place = str(document.path), loaded.sources.line_at(str(document.path), then)
    for block in loaded.draft.blocks.values():
        if isinstance(block.step, Procedure):
            step = block.written[block.step_key]
            own = (at for it in step.entries().values() if not it.is_mapping for at in (it.heading, it.at))
            spans = (loaded.sources.extent(at) for at in (step.heading, *own) if (at.file, at.line) == place)
            if any(span.start <= then <= span.end for span in spans) and (rows := odds_of(loaded.draft, block)):
                return [Note("Odds, with all else as it is at the start:"), Note("\n".join(rows), "text")]
    return []
