"""The name at the cursor, where it is defined, and where it is used. Every span is in the text as it now is."""

from collections.abc import Iterable, Iterator

from lantern.editor.buffers import Buffers
from lantern.editor.companions import Plan, Use, Walkthrough, companions_of
from lantern.editor.project import Reading
from lantern.editor.text import Shift, word_at
from lantern.editor.workspace import Document
from lantern.loader.index import Occurrence, Symbol
from lantern.loader.loading import Loaded
from lantern.loader.sources import SourceSpan
from lantern.story.spelling import normal


def use_at(document: Document, offset: int) -> Use | None:
    file, reading = str(document.path), document.reading
    if kind := {"walkthrough": Walkthrough, "plan": Plan}.get(document.role):
        name = normal(document.text[slice(*word_at(document.text, offset))])
        uses = kind(document.path, reading.sound, document.buffers).uses(name) if reading.sound and name else []
        return next((use for use in uses if use.span.start <= offset <= use.span.end), None)
    for loaded in reading.loads:
        assert loaded.index
        then = offset_in(loaded, document, offset)
        if then is not None and (found := loaded.index.at(file, then)):
            return next((Use(found.symbol, span) for span in spans_of(loaded, [found], document.buffers)), None)
    return None


def offset_in(loaded: Loaded, document: Document, offset: int) -> int | None:
    """Where that was in the text that was loaded."""
    file = str(document.path)
    span = Shift(document.text, loaded.sources.typed(file)).span(SourceSpan(file, offset, offset))
    return span.start if span else None


def spans_of(loaded: Loaded, occurrences: Iterable[Occurrence], buffers: Buffers) -> Iterator[SourceSpan]:
    assert loaded.index
    shifts: dict[str, Shift] = {}
    for span in filter(None, map(loaded.index.span, occurrences)):
        if span.file not in shifts:
            shifts[span.file] = Shift(loaded.sources.typed(span.file), buffers.text(span.file))
        if moved := shifts[span.file].span(span):
            yield moved


def definition_of(symbol: Symbol, reading: Reading, buffers: Buffers) -> SourceSpan | None:
    for loaded in reading.loads:
        if loaded.index and (definition := loaded.index.definition(symbol)):
            for span in spans_of(loaded, [definition], buffers):
                return span
    return None


def references_to(symbol: Symbol, reading: Reading, buffers: Buffers) -> list[SourceSpan]:
    spans = {span for it in reading.loads if it.index for span in spans_of(it, it.index.uses(symbol), buffers)}
    companions = companions_of(reading.sound, buffers, symbol.name) if reading.sound else ()
    return sorted(spans) + [use.span for it in companions for use in it.uses(symbol.name) if use.symbol == symbol]
