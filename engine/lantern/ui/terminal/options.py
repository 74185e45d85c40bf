"""A menu's entries laid out in rows: number, label, what bears on it, and the odds at the right."""

from collections.abc import Sequence
from math import ceil

from lantern.story.wording import full_stop, percent
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, gap, hanging, joined, justified, padded, row_width, width_of, wrapped
from lantern.ui.words.prompts import Entry

_BEFORE_ODDS = 2
_SPACING = 2
_NARROWEST = 12
_OUT_OF_LINE = 0.75
_RIGHT_MARGIN = 2
_WIDEST_LEAD = 0.45
_BETWEEN = (theme.QUIET, " · ")


class Layout:
    """The columns that a menu's entries share."""

    def __init__(self, entries: Sequence[Entry], width: int) -> None:
        self._entries = entries
        self._digits = len(str(len(entries)))
        self._gutter = self._digits + 5
        self._edge = width - _RIGHT_MARGIN
        names = [entry.odds_of for entry in entries if entry.odds is not None and not entry.leads_to]
        self._percentages = max((_BEFORE_ODDS + width_of(percent(1) + name) for name in names), default=0)
        room = self._edge - self._gutter - self._percentages
        noted = [
            (row_width(_label(entry, "")) + _SPACING, row_width(_notes(entry))) for entry in entries if _notes(entry)
        ]
        columns = {label for label, _ in noted if label <= room - _NARROWEST}
        self._column = min(sorted(columns), key=lambda column: _badness(column, noted, room), default=0)
        self._quiet = [self._rows(index, False) for index in range(len(entries))]

    def rows(self, index: int, highlighted: bool = False) -> list[Row]:
        return self._rows(index, True) if highlighted else self._quiet[index]

    def _rows(self, index: int, highlighted: bool) -> list[Row]:
        entry = self._entries[index]
        style = theme.QUIET if entry.why is not None else theme.STRONG if highlighted else ""
        # An author can call a roll anything, and a long name would squeeze the label.
        is_beside = width_of(entry.roll + _tie(entry)) <= self._edge * _WIDEST_LEAD
        odds = _odds(entry, style, is_beside)
        room = self._edge - self._gutter - max(self._percentages, row_width(odds) + 2 if odds else 0)
        first, *rest = self._body(entry, style, max(room, _NARROWEST))
        if entry.leads_to and not is_beside:
            rest += hanging([gap(_SPACING)], [(theme.COOL, entry.roll)], self._edge - self._gutter)
        rest += _chances(entry, self._edge - self._gutter) + _stakes(entry, self._edge - self._gutter)
        number = (
            theme.HIGHLIGHT if highlighted else theme.QUIET,
            f" {'❯' if highlighted else ' '} {index + 1:>{self._digits}}  ",
        )
        return [justified([number, *first], odds, self._edge), *([gap(self._gutter), *row] for row in rest)]

    def _body(self, entry: Entry, style: str, room: int) -> list[Row]:
        label, notes = _label(entry, style), _notes(entry)
        if not notes:
            return _label_rows(entry, style, room)
        least = row_width(label) + _SPACING
        if least <= self._column <= room - _NARROWEST:
            rows = hanging(padded(label, self._column), notes, room)
            if len(rows) == 2 and row_width(notes[:1]) <= room - self._column >= row_width(notes[2:]):
                # The risk has the second row to itself, rather than being broken in two.
                return [padded(label, self._column) + notes[:1], [gap(self._column), *notes[2:]]]
            return rows
        if least + row_width(notes) <= room:
            return [padded(label, least) + notes]
        return [*_label_rows(entry, style, room), *hanging([gap(2)], notes, room)]


def _badness(column: int, widths: Sequence[tuple[int, int]], room: int) -> float:
    """About how many rows the labels and notes take if notes start at `column`, and a little for each that cannot."""
    return sum(
        ceil(notes / (room - column)) if label <= column else _OUT_OF_LINE + (1 if label + notes <= room else 2)
        for label, notes in widths
    )


def _label(entry: Entry, style: str) -> Row:
    tick = {None: [], True: [(theme.ACCENT, "■ ")], False: [(theme.QUIET, "□ ")]}[entry.checked]
    price = [(theme.ACCENT if entry.why is None else theme.QUIET, f" ({entry.price})")] if entry.price else []
    return [*tick, (style, entry.label), *price]


def _label_rows(entry: Entry, style: str, room: int) -> list[Row]:
    """A price that will not go on the label's last row has the next to itself."""
    label = _label(entry, style)
    rows = wrapped(label, room)
    if entry.price and len(rows) > len(words := wrapped(label[:-1], room)):
        return words + wrapped(label[-1:], room)
    return rows


def _odds(entry: Entry, style: str, named: bool) -> Row:
    fragments = (theme.COOL, entry.roll * named), (theme.QUIET, entry.odds_of), (style, entry.percentage)
    parts = [[fragment] for fragment in fragments if fragment[1]]
    tie = [(theme.QUIET, _tie(entry))] if entry.tie is not None else []
    return [*joined(parts, gap(1)), *tie] if entry.why is None else []


def _tie(entry: Entry) -> str:
    return entry.tie_note and _BETWEEN[1] + entry.tie_note


def _chances(entry: Entry, room: int) -> list[Row]:
    """The odds of a table's rows stand under the choice, each whole if it can be."""
    rows: list[Row] = []
    for label, odds in entry.outcomes:
        chance = [(theme.COOL, f"{label} "), ("", percent(odds))]
        if rows and row_width(rows[-1]) + len(_BETWEEN[1]) + row_width(chance) <= room:
            rows[-1] += [_BETWEEN, *chance]
        else:
            rows += hanging([gap(_SPACING)], chance, room)
    return rows


def _stakes(entry: Entry, room: int) -> list[Row]:
    """Under a story choice, with the odds that could be bought."""
    boost = full_stop(entry.detail) if entry.leads_to else ""
    parts = [[(style, text)] for style, text in ((theme.COOL, boost), (theme.QUIET, entry.stakes)) if text]
    return hanging([gap(_SPACING)], joined(parts, gap(1)), room) if parts else []


def _notes(entry: Entry) -> Row:
    if entry.leads_to:
        return []
    if entry.why is not None:
        return [(theme.QUIET, f"{entry.detail} × {entry.why}".lstrip())]
    parts = [[(style, text)] for style, text in ((theme.COOL, entry.detail), (theme.BAD, entry.risk)) if text]
    return joined(parts, _BETWEEN)
