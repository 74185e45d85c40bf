"""A fight at a glance."""

from lantern.machine.views import Board, BoardRow
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, clipped, gap, joined, padded, width_of

_MARKS = 6
_SPACING = 2


def board_rows(board: Board, width: int, room: int) -> list[Row]:
    """Where `room` is short, those who are out are dropped first, and then those who act last."""
    shown = list(board.rows)
    if len(shown) >= room:
        shown = [row for row in shown if not row.out]
    hidden = 0
    if len(shown) >= room:
        acting = next((index for index, row in enumerate(shown) if row.acting), 0)
        hidden = len(shown) - max(1, room - 2)
        shown = (shown[acting:] + shown[:acting])[: len(shown) - hidden]
    used = [index for index in range(len(board.columns)) if any(row.cells[index] for row in shown)]
    headings = (board.title, *board.columns[1:])
    sizes = {index: max(width_of(row.cells[index]) for row in shown) for index in used}
    beside = width_of(board.title) <= sizes.get(0, 0) + _MARKS
    sizes = {index: max(size, width_of(headings[index]) if index or beside else 0) for index, size in sizes.items()}
    while sizes and sum(sizes.values()) + _SPACING * (len(sizes) - 1) > max(width - _MARKS, 4 * len(sizes)):
        sizes[max(sizes, key=sizes.__getitem__)] -= 1

    def cells(texts: tuple[str, ...], style: str, name_style: str) -> Row:
        fitted = (padded(clipped([(style if i else name_style, texts[i])], size), size) for i, size in sizes.items())
        return joined(fitted, gap(_SPACING))

    rows = [] if beside else [[gap(_MARKS), (theme.HIGHLIGHT, board.title)]]
    rows.append(
        [
            gap(_MARKS),
            *cells(headings if beside else board.columns, theme.QUIET, theme.HIGHLIGHT if beside else theme.QUIET),
        ]
    )
    rows += [_marks(row) + cells(row.cells, theme.QUIET if row.out else "", _name_style(row)) for row in shown]
    return rows + ([[gap(_MARKS), (theme.QUIET, f"and {hidden} more")]] if hidden else [])


def _marks(row: BoardRow) -> Row:
    side = (theme.QUIET, "× ") if row.out else (theme.BAD, "▲ ") if row.hostile else (theme.COOL, "● ")
    return [(theme.HIGHLIGHT, "  ▸ " if row.acting else "    "), side]


def _name_style(row: BoardRow) -> str:
    return theme.QUIET if row.out else theme.STRONG if row.acting else ""
