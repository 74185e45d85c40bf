"""The story so far: which rows have gone into the scrollback, which are on screen, and which are still to come."""

from bisect import bisect_right
from collections.abc import Iterable

from lantern.ui.terminal.rows import Row
from lantern.ui.terminal.story import line_rows
from lantern.ui.words.lines import Line

_LINES_KEPT_ON_RESIZE = 200


class Scroll:
    """Rows before `top` are in the scrollback, those before `seen` have been read, and those before `shown` painted."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._lines: list[Line] = []
        self._starts: list[int] = []
        self._rows: list[Row] = []
        self._top = self._seen = self._shown = 0

    def add(self, lines: Iterable[Line]) -> None:
        for said in lines:
            self._starts.append(len(self._rows))
            self._rows += line_rows(said, self._lines[-1].kind if self._lines else None, self._width)
            self._lines.append(said)

    @property
    def unread(self) -> int:
        """How many rows must be on screen for none to scroll away unread."""
        fresh = len(self._rows) - self._seen
        return fresh - 1 if fresh and not self._rows[self._seen] else fresh

    def mark_read(self) -> None:
        self._seen = self._shown

    def reveal_all(self) -> None:
        self._shown = len(self._rows)

    def reveal(self, room: int) -> None:
        """As much as fits in `room` rows, stopping between paragraphs if that leaves the screen half full."""
        end = len(self._rows) - self.unread + room
        if end < len(self._rows):
            paragraph = self._starts[bisect_right(self._starts, end) - 1]
            end = paragraph if end - paragraph < room // 2 else end
        self._shown = max(self._top, min(end, len(self._rows)))

    def above(self, room: int) -> list[Row]:
        """The rows to paint where `room` are free. Those that do not fit are bound for the scrollback."""
        rows = self._rows[self._top : self._shown]
        self._top = max(self._top, self._shown - room)
        return rows

    def rewrap(self, width: int, height: int) -> None:
        """A terminal that grows pulls rows back from its scrollback, so a whole screen is made ready to paint."""
        top, seen = (
            len(self._lines) if row == len(self._rows) else bisect_right(self._starts, row) - 1
            for row in (self._top, self._seen)
        )
        dropped = max(0, top - _LINES_KEPT_ON_RESIZE)
        lines = self._lines[dropped:]
        self._width, self._lines, self._starts, self._rows = width, [], [], []
        self.add(lines)
        starts = [*self._starts, len(self._rows)]
        self._seen = self._shown = starts[seen - dropped]
        self._top = max(0, min(starts[top - dropped], self._seen - height))
