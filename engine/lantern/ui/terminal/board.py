"""A fight at a glance."""

from collections.abc import Sequence

from lantern.i18n import _, ngettext
from lantern.machine.views import Board, BoardRow
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, clipped, gap, hanging, joined, padded, width_of

_MARKS = 6
_SPACING = 2
_NARROWEST_COLUMN = 4
_MOST_FOR_THE_OBJECTIVE = 3
_FEWEST_FOR_THE_TABLE = 3


def board_rows(board: Board, width: int, room: int) -> list[Row]:
    """The title heads the column of names."""
    rows = _objective_rows(board.objective, width, min(_MOST_FOR_THE_OBJECTIVE, room - _FEWEST_FOR_THE_TABLE))
    shown, hidden = _in_view(board.rows, room - len(rows) - 1)
    headings = (board.title, *board.columns[1:])
    sizes = _column_widths(headings, shown, width - _MARKS)
    rows.append([gap(_MARKS), *_cells(headings, sizes, theme.HIGHLIGHT, theme.QUIET)])
    for row in shown:
        style = theme.QUIET if row.out else ""
        rows.append(_marks(row) + _cells(row.cells, sizes, theme.STRONG if row.acting else style, style))
    if hidden:
        rows.append([gap(_MARKS), (theme.QUIET, ngettext("and {n} more", "and {n} more", hidden))])
    return rows


def _objective_rows(objective: str, width: int, room: int) -> list[Row]:
    if not objective or room < 1:
        return []
    lead = [gap(_MARKS - _SPACING)]
    rows = hanging(lead, [(theme.HIGHLIGHT, _("Objective:")), ("", f" {objective}")], width)
    if len(rows) > room:
        rows[room - 1 :] = [clipped([*rows[room - 1], gap(1), *rows[room][1:]], width)]
    return rows


def _in_view(rows: Sequence[BoardRow], room: int) -> tuple[Sequence[BoardRow], int]:
    """Those who are out are dropped first. The rest are counted: friends, whom the bar shows, go before foes, and
    otherwise whoever has longest to wait.
    """
    if len(rows) <= room:
        return rows, 0
    standing = [row for row in rows if not row.out]
    if len(standing) <= room:
        return standing, 0
    acting = next((index for index, row in enumerate(standing) if row.acting), 0)
    queue = standing[acting:] + standing[:acting]
    ranked = sorted(range(len(queue)), key=lambda index: _expendable(queue[index]))
    shown = [queue[index] for index in sorted(ranked[: max(1, room - 1)])]
    return shown, len(standing) - len(shown)


def _expendable(row: BoardRow) -> tuple[bool, ...]:
    return not row.acting, not row.hostile, not row.cells[-1]


def _column_widths(headings: Sequence[str], rows: Sequence[BoardRow], width: int) -> dict[int, int]:
    """A column that says nothing is left out. If the rest are too wide, the widest give way."""
    columns = enumerate(zip(headings, *(row.cells for row in rows), strict=True))
    sizes = {index: max(map(width_of, column)) for index, column in columns if any(column[1:])}
    while sum(sizes.values()) > max(width - _SPACING * (len(sizes) - 1), _NARROWEST_COLUMN * len(sizes)):
        sizes[max(sizes, key=sizes.__getitem__)] -= 1
    return sizes


def _cells(texts: Sequence[str], sizes: dict[int, int], name_style: str, style: str) -> Row:
    fitted = (
        padded(clipped([(style if index else name_style, texts[index])], size), size) for index, size in sizes.items()
    )
    return joined(fitted, gap(_SPACING))


def _marks(row: BoardRow) -> Row:
    side = (theme.QUIET, "× ") if row.out else (theme.BAD, "▲ ") if row.hostile else (theme.COOL, "● ")
    return [(theme.HIGHLIGHT, "  ▸ " if row.acting else "    "), side]
