"""How each kind of line looks."""

import re
from collections.abc import Sequence

from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Piece, Row, clipped, gap, hanging, padded, row_width, width_of, wrapped
from lantern.ui.words.lines import Kind, Line, needs_gap

MARGIN = 3

_DIE = re.compile(r"(\[[1-6]\])")
_WIDEST_LABEL = 18


def ruled(title: str, width: int, stroke: str = "─") -> list[Row]:
    *rows, last = hanging([(theme.QUIET, f" {stroke * 2} ")], [(theme.HIGHLIGHT, title)], width - 2)
    return [*rows, [*last, (theme.QUIET, " " + stroke * (width - row_width(last) - 1))]]


def line_rows(said: Line, before: Kind | None, width: int, label_width: int = 0) -> list[Row]:
    rows = _rows(said, width, label_width)
    return [[], *rows] if needs_gap(before, said.kind) else rows


def page_rows(lines: Sequence[Line], width: int) -> list[Row]:
    """Lines whose labels stand in a column, unless one is too long for it."""
    widths = [width_of(said.label) for said in lines if said.kind == "fact"]
    label_width = max((size for size in widths if size <= _WIDEST_LABEL), default=0)
    kinds = [None, *(said.kind for said in lines)]
    return [
        row for said, before in zip(lines, kinds, strict=False) for row in line_rows(said, before, width, label_width)
    ]


def _rows(said: Line, width: int, label_width: int) -> list[Row]:
    measure = width - 2
    margin = [gap(MARGIN)]
    tone = theme.TONES[said.tone]
    match said.kind:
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
            pieces = [(f"{theme.STRONG} {theme.QUIET}", f"{said.label}. "), (theme.QUIET, said.text)]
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
        case "verbatim":
            text = said.text.lstrip(" ")
            return (
                hanging([gap(min(1 + len(said.text) - len(text), width // 2))], [(tone, text)], width) if text else [[]]
            )
    return hanging(margin, _prose(said), measure)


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
    return [clipped(label, measure), *hanging([gap(column)], _prose(said), measure)]
