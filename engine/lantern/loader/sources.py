"""The files that were read, kept so that diagnostics can quote them and names can be found in them."""

import hashlib
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import webencodings
from msgspec import Struct

from lantern.loader.scalars import SourceMap
from lantern.story.source import Position
from lantern.story.spelling import normal

# The same breaks that the YAML parser counts.
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def decoded(data: bytes, errors: str = "replace") -> str:
    """UTF-8, unless a byte order mark says otherwise."""
    text: str = webencodings.decode(data, "utf-8", errors)[0]
    return text


def _line_starts(text: str) -> list[int]:
    """With one more, as if the last line had a break."""
    return [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text) + 1]


class SourceSpan(Struct, frozen=True, order=True):
    """Offsets into a file's text, in code points. A byte order mark is no part of the text."""

    file: str
    start: int
    end: int


class Sources:
    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}
        self._texts: dict[str, str] = {}
        self._lines: dict[str, list[str]] = {}
        self._typed: dict[str, str] = {}
        self._unquoted: dict[tuple[str, int, int], int] = {}
        self._line_starts = cache(_line_starts)
        self._latest: tuple[tuple[Position, str], SourceMap] | None = None
        """The names in one value are asked about in a row."""

    def add(self, file: str, data: bytes, text: str) -> None:
        self._data[file], self._texts[file] = data, text

    def show(self, file: str, text: str, as_yaml: str | None = None) -> None:
        """For a file that diagnostics may quote, but that is no part of the story.

        `as_yaml` has every character in the same place, and is what the parts of a value are looked for in.
        """
        self._texts[file], self._lines[file] = as_yaml or text, _LINE_BREAK.split(text)

    @property
    def files(self) -> list[Path]:
        return [Path(file) for file in self._data]

    @property
    def digest(self) -> str:
        return hashlib.sha256(b"\0".join(self._data.values())).hexdigest()

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            self._lines[file] = _LINE_BREAK.split(self._texts.get(file, ""))
        return self._lines[file]

    def each_line(self, file: str) -> Iterator[str]:
        """For a search that is likely to end near the top."""
        text, start = self._texts.get(file, ""), 0
        for found in _LINE_BREAK.finditer(text):
            yield text[start : found.start()]
            start = found.end()
        yield text[start:]

    def after(self, file: str, start: str) -> Position:
        """The character that follows `start`, for a file that begins with it."""
        lines = _LINE_BREAK.split(start)
        return Position(file, len(lines), len(lines[-1]) + 1, 1)

    def line(self, at: Position) -> str:
        lines = self.lines(at.file)
        return lines[at.line - 1] if 0 < at.line <= len(lines) else ""

    def add_unquoted(self, file: str, line: int, quote: int, words: int) -> None:
        """Error recovery put a quotation mark at the column `quote`, for text that was typed at the column `words`."""
        self._unquoted[file, line, quote] = words

    def within(self, at: Position, value: str, start: int, end: int) -> Position:
        """Where `value[start:end]` is, for a value at `at`. If it is not on one line, this is `at`."""
        match self._ends_of(at, value, start, end):
            case (line, column), (last_line, last_column) if line == last_line:
                return Position(at.file, line + 1, column + 1, last_column - column)
        return at

    def span(self, at: Position, value: str, start: int, end: int) -> SourceSpan | None:
        """The same, in the file as it was typed, which is what an editor holds."""
        ends = self._ends_of(at, value, start, end)
        return SourceSpan(at.file, *(self._typed_offset(at.file, *each) for each in ends)) if ends else None

    def _ends_of(self, at: Position, value: str, start: int, end: int) -> tuple[tuple[int, int], ...] | None:
        """The line and column of each end, counted from 0."""
        if start == end or at.file not in self._texts:
            return None
        text = self._texts[at.file]
        starts = self._line_starts(text)
        if not self._latest or self._latest[0] != (at, value):
            words = self._unquoted.get((at.file, at.line, at.column))
            offset = starts[at.line - 1] + (words or at.column) - 1
            self._latest = (at, value), SourceMap(text, offset, value, verbatim=words is not None)
        span = self._latest[1].span(start, end)
        return span and tuple((line := bisect(starts, offset) - 1, offset - starts[line]) for offset in span)

    def extent(self, at: Position) -> SourceSpan:
        """What a diagnostic points at, as it was typed."""
        if at.line > len(self.lines(at.file)):
            return SourceSpan(at.file, *[len(self.typed(at.file))] * 2)
        line = self.line(at)
        start = min(at.column - 1, len(line))
        end = min(start + at.width, len(line)) if at.width else max(start, len(line.rstrip()))
        return SourceSpan(at.file, *(self._typed_offset(at.file, at.line - 1, column) for column in (start, end)))

    def typed(self, file: str) -> str:
        """The parser was given this with its accents joined to their letters."""
        if file not in self._typed:
            text = self._texts.get(file, "")
            typed = decoded(self._data[file]) if file in self._data else text
            self._typed[file] = text if typed == text else typed
        return self._typed[file]

    def line_at(self, file: str, offset: int) -> int:
        return bisect(self._line_starts(self.typed(file)), offset)

    def _typed_offset(self, file: str, line: int, column: int) -> int:
        text = self.typed(file)
        start, end = self._line_starts(text)[line : line + 2]
        if text is self._texts.get(file, text):
            return start + column
        return start + bisect(range(start, end), column, key=lambda it: len(normal(text[start:it]))) - 1
