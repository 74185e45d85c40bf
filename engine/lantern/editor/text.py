"""Offsets into a text that is being edited."""

import re
from bisect import bisect
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from lantern.loader.sources import SourceSpan

BYTE_ORDER_MARK = "\ufeff"
LINE_BREAK = re.compile("\r\n|[\r\n]")
"""An editor's, which are fewer than YAML's."""

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_WORD = re.compile(r"[\w\u0300-\u036f]*")
_LONGEST_WORD = 200


class Edit(Struct, frozen=True, order=True):
    span: SourceSpan
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    parts, done = [], 0
    for edit in sorted(edits):
        parts += [text[done : edit.span.start], edit.text]
        done = edit.span.end
    return "".join([*parts, text[done:]])


def word_at(text: str, offset: int) -> tuple[int, int]:
    """Where the word that the offset touches starts and ends."""
    before = _WORD.match(text[max(0, offset - _LONGEST_WORD) : offset][::-1])
    after = _WORD.match(text, offset, offset + _LONGEST_WORD)
    assert before and after
    return offset - before.end(), after.end()


def line_start(text: str, offset: int) -> int:
    start = text.rfind("\n", 0, offset) + 1
    return max(start, text.rfind("\r", start, offset) + 1)


class Lines:
    """Lines and columns from 0, in the editor's code units. pygls's own end a line at a form feed or U+2028."""

    def __init__(self, text: str, encoding: str) -> None:
        self._text, (self._codec, self._unit) = text, _CODECS[encoding]
        self._mark = text.startswith(BYTE_ORDER_MARK)
        """Offsets leave it out, as the loader does."""

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(found.end() for found in LINE_BREAK.finditer(self._text))]

    def position(self, offset: int) -> tuple[int, int]:
        offset += self._mark
        line = bisect(self._starts, offset) - 1
        if self._text.isascii():
            return line, offset - self._starts[line]
        return line, len(self._text[self._starts[line] : offset].encode(self._codec)) // self._unit

    def offset(self, line: int, column: int) -> int:
        if line >= len(self._starts):
            return len(self._text) - self._mark
        start = self._starts[line]
        units = LINE_BREAK.split(self._text[start : start + column], 1)[0].encode(self._codec)
        return max(0, start + len(units[: column * self._unit].decode(self._codec, "ignore")) - self._mark)


class Shift:
    """Follows offsets from one version of a text to another, apart from those between its first and last change."""

    def __init__(self, old: str, new: str) -> None:
        self._growth = len(new) - len(old)
        self._head, self._tail = len(old), 0
        if old != new:
            shorter = min(len(old), len(new))
            self._head = bisect(range(shorter), False, key=lambda it: old[: it + 1] != new[: it + 1])
            alike = bisect(range(shorter - self._head), False, key=lambda it: old[-it - 1 :] != new[-it - 1 :])
            self._tail = len(old) - alike

    def span(self, span: SourceSpan) -> SourceSpan | None:
        if span.end <= self._head:
            return span
        if span.start < self._tail:
            return None
        return SourceSpan(span.file, span.start + self._growth, span.end + self._growth)
