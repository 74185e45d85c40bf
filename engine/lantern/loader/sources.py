"""The files that were read, kept so that diagnostics can quote them."""

import hashlib
import re
from pathlib import Path

import webencodings

from lantern.story.source import Position

# The same breaks that the YAML parser counts.
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def decoded(data: bytes, errors: str = "replace") -> str:
    """UTF-8, unless a byte order mark says otherwise."""
    text: str = webencodings.decode(data, "utf-8", errors)[0]
    return text


class Sources:
    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}
        self._texts: dict[str, str] = {}
        self._lines: dict[str, list[str]] = {}

    def add(self, file: str, data: bytes, text: str) -> None:
        self._data[file], self._texts[file] = data, text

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

    def after(self, file: str, start: str) -> Position:
        """The character that follows `start`, for a file that begins with it."""
        lines = _LINE_BREAK.split(start)
        return Position(file, len(lines), len(lines[-1]) + 1, 1)

    def line(self, at: Position) -> str:
        lines = self.lines(at.file)
        return lines[at.line - 1] if 0 < at.line <= len(lines) else ""

    def within(self, at: Position, value: str, start: int, end: int) -> Position:
        """Where `value[start:end]` was typed, for a value at `at`. Escapes can hide it, and then it is `at`."""
        piece = value[start:end]
        earlier = value.count(piece, 0, start) if piece else -1
        lines = self.lines(at.file)[at.line - 1 : at.line if at.width else at.line + len(value)]
        for offset, line in enumerate(lines if piece else ()):
            for found in re.compile(re.escape(piece)).finditer(line, 0 if offset else at.column - 1):
                if not earlier:
                    return Position(at.file, at.line + offset, found.start() + 1, len(piece))
                earlier -= 1
        return at
