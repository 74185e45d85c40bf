"""How each kind of line looks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Piece, Row, gap, hanging, padded, row_width, width_of, wrapped
from lantern.ui.words.lines import Kind, Line, needs_gap

MARGIN = 3

_DIE = re.compile(r"(\[[1-6]\])")
_WIDEST_LABEL = 18
_LANTERN = ("  ╭─╮", " ╭┴─┴╮", " │ ♦ │", " │ ┴ │", " ╰───╯")
_BESIDE_LANTERN = 13


def ruled(title: str, width: int, stroke: str = "─") -> list[Row]:
    *rows, last = hanging([(theme.QUIET, f" {stroke * 2} ")], [(theme.HIGHLIGHT, title)], width - 2)
    return [*rows, [*last, (theme.QUIET, " " + stroke * (width - row_width(last) - 1))]]


def bookmarked(row: Row) -> Row:
    (_, margin), *rest = row
    return [(theme.ACCENT, " ▸ "), gap(len(margin) - MARGIN), *rest]


def rows_by_line(lines: Iterable[Line], before: Kind | None, width: int) -> Iterator[list[Row]]:
    for _, group in groupby(lines, key=lambda said: "fact" if said.kind == "continued" else said.kind):
        run = list(group)
        label_width = _label_column(run)
        for said in run:
            rows = _verbatim(said, run, width) if said.kind == "verbatim" else _rows(said, width, label_width)
            yield [[], *rows] if needs_gap(before, said.kind) else rows
            before = said.kind


def page_rows(lines: Iterable[Line], width: int) -> list[Row]:
    return [row for rows in rows_by_line(lines, None, width) for row in rows]


def _label_column(run: Sequence[Line]) -> int:
    """The labels of a run of facts stand in a column, unless many are too long for one."""
    widths = [width_of(said.label) for said in run if said.label]
    short = [size for size in widths if size <= _WIDEST_LABEL]
    return max(short) if 4 * len(short) > 3 * len(widths) else 0


def _rows(said: Line, width: int, label_width: int) -> list[Row]:
    measure = width - 2
    margin = [gap(MARGIN)]
    tone = theme.TONES[said.tone]
    match said.kind:
        case "title":
            return _title(said, measure)
        case "heading":
            return ruled(said.text, width)
        case "ending":
            return ruled(said.text, width, "═")
        case "chosen":
            return hanging([*margin, (theme.ACCENT, "› ")], [(theme.ACCENT, said.text)], measure)
        case "rule":
            return _indented(_with_dice(said.text, tone), measure)
        case "change":
            return hanging([*margin, (theme.COOL, "• ")], [(tone or theme.COOL, said.text)], measure)
        case "lesson":
            edge = [*margin, (theme.QUIET, "│ ")]
            pieces = [(theme.COOL, f"{said.label}. "), (theme.QUIET, said.text)]
            return hanging(edge, pieces, measure, edge)
        case "notice":
            return hanging(
                [*margin, (theme.HIGHLIGHT, "! " if said.tone == "bad" else "» ")], [(tone, said.text)], measure
            )
        case "section":
            return hanging(margin, [(theme.HIGHLIGHT, said.text)], measure)
        case "fact" if said.label:
            return _labelled(said, measure, label_width)
        case "continued":
            return hanging([gap(MARGIN + label_width + 2)], _prose(said), measure)
        case "fact":
            return hanging([*margin, (theme.QUIET, "• ")], _prose(said), measure)
    return hanging(margin, _prose(said), measure)


def _verbatim(said: Line, run: Sequence[Line], width: int) -> list[Row]:
    """It stands under the words of its notice, unless that would break a path or an excerpt that could stay whole."""
    text = said.text.lstrip(" ")
    margin = MARGIN + 2 if all(width_of(each.text) <= width - MARGIN - 2 for each in run) else 1
    indent = min(margin + len(said.text) - len(text), width // 2)
    return hanging([gap(indent)], [(theme.TONES[said.tone], text)], width) if text else [[]]


def _title(said: Line, measure: int) -> list[Row]:
    words: list[Row] = [[], [], [(theme.HIGHLIGHT, said.label)], *wrapped(_prose(said), measure - _BESIDE_LANTERN)]
    pairs = zip_longest(_LANTERN, words, fillvalue=())
    return [[*padded([gap(MARGIN), (theme.ACCENT, "".join(part))], _BESIDE_LANTERN), *row] for part, row in pairs]


def _prose(said: Line) -> list[Piece]:
    return [(theme.EMPHASIS if span.emphasis else "", span.text) for span in said.prose]


def _with_dice(text: str, tone: str) -> list[Piece]:
    return [(f"{theme.STRONG} {tone}" if index % 2 else tone, part) for index, part in enumerate(_DIE.split(text))]


def _indented(pieces: list[Piece], measure: int) -> list[Row]:
    """Rows after the first are set in, so that a run of rules reads as a list."""
    first, *rest = wrapped(pieces, measure - MARGIN)
    if rest:
        first, *rest = wrapped(pieces, measure - MARGIN - 2)
    return [[gap(MARGIN), *first], *([gap(MARGIN + 2), *row] for row in rest)]


def _labelled(said: Line, measure: int, label_width: int) -> list[Row]:
    label = [gap(MARGIN), (theme.STRONG, said.label)]
    column = MARGIN + label_width + 2
    if width_of(said.label) <= label_width:
        return hanging(padded(label, column), _prose(said), measure)
    return [*hanging(label[:1], label[1:], measure), *hanging([gap(column)], _prose(said), measure)]
