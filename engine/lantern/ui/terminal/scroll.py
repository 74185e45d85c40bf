"""The story so far: which rows have gone into the scrollback, which are on screen, and which are still to come."""

from bisect import bisect_right
from collections.abc import Iterable

from lantern.ui.terminal.rows import Row
from lantern.ui.terminal.story import bookmarked, rows_by_paragraph
from lantern.ui.words.paragraphs import Paragraph

_PARAGRAPHS_KEPT_ON_RESIZE = 200
_BOOKMARKED = ("story", "rule", "change", "lesson", "fact")
"""Where new text starts with one of these, a mark shows where to read on. The other kinds stand out unaided."""


class Scroll:
    """Rows before `top` are in the scrollback, those before `seen` have been read, and those before `shown` painted."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._paragraphs: list[Paragraph] = []
        self._starts: list[int] = []
        self._rows: list[Row] = []
        self._top = self._seen = self._shown = 0
        self._resized = False

    def add(self, paragraphs: Iterable[Paragraph]) -> None:
        added = list(paragraphs)
        for rows in rows_by_paragraph(added, self._paragraphs[-1].kind if self._paragraphs else None, self._width):
            self._starts.append(len(self._rows))
            self._rows += rows
        self._paragraphs += added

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
        """As much as fits in `room` rows. Once half are filled, it may stop before a scene or a paragraph."""
        end = len(self._rows) - self.unread + room
        late = range(bisect_right(self._starts, end - room // 2), bisect_right(self._starts, end))
        headings = [index for index in late if self._paragraphs[index].kind in ("heading", "ending", "section")]
        if breaks := headings or (late if end < len(self._rows) else ()):
            end = self._starts[breaks[-1]]
        self._shown = max(self._top, min(end, len(self._rows)))

    def skip(self) -> None:
        self.reveal_all()
        self.mark_read()

    def above(self, room: int) -> list[Row]:
        """The rows to paint where `room` are free. Those that do not fit are bound for the scrollback."""
        if self._resized:
            # The terminal has moved rows to or from its scrollback by itself, so no more go there now.
            self._top, self._resized = max(0, min(self._seen, self._shown - room)), False
        rows = self._rows[self._top : self._shown]
        first, self._top = self._top, max(self._top, self._shown - room)
        fresh = len(self._rows) - self.unread
        if (
            max(1, self._top) <= fresh < self._shown
            and self._paragraphs[bisect_right(self._starts, fresh) - 1].kind in _BOOKMARKED
        ):
            rows[fresh - first] = bookmarked(rows[fresh - first])
        return rows

    def rewrap(self, width: int) -> None:
        seen = len(self._paragraphs) if self._seen == len(self._rows) else bisect_right(self._starts, self._seen) - 1
        dropped = max(0, seen - _PARAGRAPHS_KEPT_ON_RESIZE)
        paragraphs = self._paragraphs[dropped:]
        self._width, self._paragraphs, self._starts, self._rows = width, [], [], []
        self.add(paragraphs)
        self._top = self._seen = self._shown = [*self._starts, len(self._rows)][seen - dropped]
        self._resized = True
