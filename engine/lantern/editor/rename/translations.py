"""Keeps a translation's lines with their originals, which it knows by their keys and by their words."""

import re
from collections.abc import Iterator

from lantern.editor.buffers import Buffers
from lantern.editor.text import Edit
from lantern.loader.assembly.braces import braces_in
from lantern.loader.assembly.shown_as_typed import inserts_values
from lantern.loader.index import SECTIONS, Symbol
from lantern.loader.loading import Loaded
from lantern.loader.sources import SourceSpan
from lantern.loader.translations.reading import engine_context
from lantern.story.spelling import normal

_STRINGS = r'(?:"(?:[^"\\\r\n]|\\.)*+"\s*)++'
_ENTRY = re.compile(
    rf"(?<![^\r\n])msgctxt *(?P<context>{_STRINGS})msgid *(?P<source>{_STRINGS})msgstr *(?P<text>{_STRINGS})"
)
_JOIN = re.compile(r'(?<!\\)"\s*[\r\n]\s*"|\\[nt]')
_QUOTED = re.compile(r'\\"(\w*)\\"')


def translation_edits(symbol: Symbol, new: str, loaded: Loaded, buffers: Buffers) -> Iterator[Edit]:
    for path in loaded.translations.values():
        for entry in _ENTRY.finditer(buffers.text(path)):
            context = entry["context"].strip().strip('"')
            if symbol.name not in normal(entry[0]) or engine_context(context) is not None:
                continue
            spans = [(entry.start("context") + 1, it) for it in _in_context(context, symbol)]
            if inserts_values(context.split(".")):
                spans += (
                    (entry.start(it), span)
                    for it in ("source", "text")
                    for span in _in_braces(entry[it], symbol, loaded)
                )
            yield from (Edit(SourceSpan(str(path), at + start, at + end), new) for at, (start, end) in spans)


def _in_context(context: str, symbol: Symbol) -> Iterator[tuple[int, int]]:
    name, owner = re.escape(symbol.name), re.escape(symbol.owner)
    if symbol.kind == "card":
        pattern = rf"^{owner}\.cards\.({name})(?!\w)"
    elif symbol.kind == "choice":
        owner = re.sub(r"^(decks\\\.\w+)\\\.", r"\1\\.cards\\.", owner)
        pattern = rf"^{owner}\.(?:.*\.)?(?:choices|actions)\.({name})(?!\w)"
    else:
        pattern = rf"^{SECTIONS[symbol.kind]}\.({name})(?!\w)" + rf"|\.set\.({name})$" * (symbol.kind == "variable")
    if found := re.search(pattern, context):
        yield found.span(found.lastindex or 0)


def _in_braces(strings: str, symbol: Symbol, loaded: Loaded) -> Iterator[tuple[int, int]]:
    """The marks that belong to the PO file give way to as many spaces, so that offsets stay true."""
    assert loaded.expressions
    text = _QUOTED.sub(r" '\1' ", _JOIN.sub(lambda mark: " " * len(mark[0]), strings))
    for braces in braces_in(text, 0, len(text)).values():
        _, mentions, faults = loaded.expressions.parse(text, None, braces.opening + 1, braces.head_end)
        yield from ((start, end) for found, start, end in mentions if found == symbol and not faults)
