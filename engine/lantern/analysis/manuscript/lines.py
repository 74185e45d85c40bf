"""Turns what was typed into lines: stars into emphasis, braces into their parts, and offsets into line numbers."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lantern.analysis.manuscript.collecting import Typed
from lantern.analysis.manuscript.model import Line, Run
from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.assembly.markup import Markup
from lantern.loader.assembly.original import Original
from lantern.loader.diagnostics import Reporter
from lantern.loader.loading import Loaded
from lantern.story.expressions import Constant
from lantern.story.source import Node, single_spaced
from lantern.story.text import Alternatives, Interpolation, Layout, Piece, Span, printable


class Lines:
    def __init__(self, loaded: Loaded) -> None:
        assert loaded.checked
        self._sources = loaded.sources
        self._reader = BlockReader(loaded.checked, Reporter(), Original())
        folder = loaded.sources.files[0].parent
        self._shown = cache(lambda file: printable(Path(os.path.relpath(file, folder)).as_posix(), "?"))

    def of(self, typed: Typed, layout: Layout, shows_emphasis: bool) -> Line:
        text = single_spaced(typed.text) if layout == "prose" else typed.text
        runs: Iterable[Run] = [Run(text)]
        if typed.has_markup and any(mark in text for mark in "*{}"):
            reader = self._reader
            markup = _AsWritten(Node(text, typed.value.at), reader, reader.expressions, reader.translator.language)
            runs = _runs(markup.pieces(0, len(text)))
        if not shows_emphasis:
            runs = (replace(run, emphasis=False, strong=False) for run in runs)
        at = self._sources.within(typed.value.at, typed.value.text(), typed.offset, typed.offset + 1)
        return Line(tuple(runs), self._shown(at.file), at.line, layout, typed.is_untranslated)


class _AsWritten(Markup):
    """Reads text as the game does, but keeps each expression's source in place of its meaning."""

    def _piece(self, insertion: Any, style: Span, depth: int) -> Piece:
        piece, braces = super()._piece(insertion, style, depth), insertion.braces
        assert not isinstance(piece, Span)
        return replace(piece, expression=Constant(single_spaced(self._text[braces.opening + 1 : braces.head_end])))


def _runs(pieces: Iterable[Piece]) -> Iterator[Run]:
    for piece in pieces:
        match piece:
            case Span():
                yield Run(piece.text, piece.emphasis, piece.strong)
            case Interpolation(Constant(source)):
                yield Run(f"{{{source}}}", piece.emphasis, piece.strong, "expression")
            case Alternatives(Constant(source), forms):
                yield from (Run("{", role="mark"), Run(str(source), role="expression"))
                for index, form in enumerate(forms if forms[-1] else forms[:-1]):
                    yield Run("|" if index else ": ", role="mark")
                    yield from _runs(form)
                yield Run("}", role="mark")
