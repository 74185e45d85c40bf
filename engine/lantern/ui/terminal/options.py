"""A menu's entries laid out in rows: number, label, what bears on it, and the odds at the right."""

from collections.abc import Sequence

from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, apart, gap, hanging, joined, padded, row_width, wrapped
from lantern.ui.words.prompts import Entry

_ODDS = 6
_SPACING = 3
_RIGHT_MARGIN = 2


class Layout:
    """The columns that a menu's entries share."""

    def __init__(self, entries: Sequence[Entry], width: int) -> None:
        self._entries = entries
        self._digits = len(str(len(entries)))
        self._gutter = self._digits + 5
        self._edge = width - _RIGHT_MARGIN
        self._room = self._edge - self._gutter - _ODDS * any(entry.odds for entry in entries)
        labels = [row_width(_label(entry, "")) + _SPACING for entry in entries if _notes(entry)]
        self._column = max((size for size in labels if size <= self._room * 3 // 4), default=0)
        self._quiet = [self._rows(index, False) for index in range(len(entries))]

    def rows(self, index: int, highlighted: bool = False) -> list[Row]:
        return self._rows(index, True) if highlighted else self._quiet[index]

    def _rows(self, index: int, highlighted: bool) -> list[Row]:
        entry = self._entries[index]
        style = theme.QUIET if entry.why is not None else theme.STRONG if highlighted else ""
        first, *rest = self._body(_label(entry, style), _notes(entry))
        number = (
            theme.HIGHLIGHT if highlighted else theme.QUIET,
            f" {'❯' if highlighted else ' '} {index + 1:>{self._digits}}  ",
        )
        odds = [(style, entry.odds)] if entry.odds and entry.why is None else []
        return [apart([number, *first], odds, self._edge), *([gap(self._gutter), *row] for row in rest)]

    def _body(self, label: Row, notes: Row) -> list[Row]:
        if not notes:
            return wrapped(label, self._room)
        least, most = row_width(label) + 2, self._room - row_width(notes)
        if least <= most:
            return [padded(label, max(least, min(self._column, most))) + notes]
        if least <= self._column <= self._room // 2:
            return hanging(padded(label, self._column), notes, self._room)
        return [*wrapped(label, self._room), *hanging([gap(2)], notes, self._room)]


def _label(entry: Entry, style: str) -> Row:
    tick = {None: [], True: [(theme.ACCENT, "■ ")], False: [(theme.QUIET, "□ ")]}[entry.ticked]
    return [*tick, (style, entry.label)]


def _notes(entry: Entry) -> Row:
    if entry.why is not None:
        return [(theme.QUIET, f"× {entry.why}")]
    parts = [[(style, text)] for style, text in ((theme.COOL, entry.detail), (theme.BAD, entry.risk)) if text]
    return joined(parts, (theme.QUIET, " · "))
