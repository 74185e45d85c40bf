"""How each kind of paragraph looks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from lantern.story.text import Prose, Span
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Fragment, Row, cut, gap, hanging, padded, row_width, width_of, wrapped
from lantern.ui.words.paragraphs import TURNOVER, Kind, Paragraph, needs_gap, one_line
from lantern.ui.words.plain_text import as_plain_text

MARGIN = 3

_DIE = re.compile(r"(\[[0-9]{1,4}\])")
"""The notation of `dice.show`, which is the same in every language."""
_WIDEST_LABEL = 18
_LANTERN = ("  ╭─╮", " ╭┴─┴╮", " │ ♦ │", " │ ┴ │", " ╰───╯")
_BESIDE_LANTERN = 13


def ruled(title: str, width: int, stroke: str = "─") -> list[Row]:
    *rows, last = hanging([(theme.QUIET, f" {stroke * 2} ")], [(theme.HIGHLIGHT, title)], width - 2)
    return [*rows, [*last, (theme.QUIET, " " + stroke * (width - row_width(last) - 1))]]


def bookmarked(row: Row) -> Row:
    (_, margin), *rest = row
    return [(theme.ACCENT, " ▸ "), gap(len(margin) - MARGIN), *rest]


def rows_by_paragraph(paragraphs: Iterable[Paragraph], before: Kind | None, width: int) -> Iterator[list[Row]]:
    for _, group in groupby(paragraphs, key=lambda para: "fact" if para.kind == "continued" else para.kind):
        run = list(group)
        label_width = _label_column(run)
        for para in run:
            rows = _verbatim(para, run, width) if para.kind == "verbatim" else _rows(para, width, label_width)
            yield [[], *rows] if needs_gap(before, para.kind) else rows
            before = para.kind


def page_rows(paragraphs: Iterable[Paragraph], width: int) -> list[Row]:
    return [row for rows in rows_by_paragraph(paragraphs, None, width) for row in rows]


def _label_column(run: Sequence[Paragraph]) -> int:
    """The labels of a run of facts stand in a column, unless many are too long for one."""
    widths = [width_of(para.label) for para in run if para.label]
    short = [size for size in widths if size <= _WIDEST_LABEL]
    return max(short) if 4 * len(short) > 3 * len(widths) else 0


def _rows(para: Paragraph, width: int, label_width: int) -> list[Row]:
    measure = width - 2
    margin = [gap(MARGIN)]
    tone = theme.TONES[para.tone]
    match para.kind:
        case "title":
            return _title(para, measure)
        case "verse":
            return [row for indent, line in para.lines for row in _verse(indent, line, measure)]
        case "preformatted":
            return _preformatted(para, width)
        case "picture":
            edge = [*margin, (theme.QUIET, "┆ ")]
            return hanging(edge, [(theme.EMPHASIS, as_plain_text(para))], measure, edge)
        case "heading":
            return ruled(para.text, width)
        case "ending":
            return ruled(para.text, width, "═")
        case "chosen":
            return hanging([*margin, (theme.ACCENT, "› ")], [(theme.ACCENT, para.text)], measure)
        case "rule":
            return _indented(_with_dice(para.text, tone), measure)
        case "change":
            return hanging([*margin, (theme.COOL, "• ")], [(tone or theme.COOL, para.text)], measure)
        case "lesson":
            edge = [*margin, (theme.QUIET, "│ ")]
            fragments = [(theme.COOL, f"{para.label}. "), (theme.QUIET, para.text)]
            return hanging(edge, fragments, measure, edge)
        case "notice":
            return hanging(
                [*margin, (theme.HIGHLIGHT, "! " if para.tone == "bad" else "» ")], [(tone, para.text)], measure
            )
        case "section":
            return hanging(margin, [(theme.HIGHLIGHT, para.text)], measure)
        case "fact" if para.label:
            return _labelled(para, measure, label_width)
        case "continued":
            return hanging([gap(MARGIN + label_width + 2)], _prose(para), measure)
        case "fact":
            return hanging([*margin, (theme.QUIET, "• ")], _prose(para), measure)
    return hanging(margin, _prose(para), measure)


def _verbatim(para: Paragraph, run: Sequence[Paragraph], width: int) -> list[Row]:
    """It stands under the words of its notice, unless that would break a path or an excerpt that could stay whole."""
    text = para.text.lstrip(" ")
    margin = MARGIN + 2 if all(width_of(each.text) <= width - MARGIN - 2 for each in run) else 1
    indent = min(margin + len(para.text) - len(text), width // 2)
    return hanging([gap(indent)], [(theme.TONES[para.tone], text)], width) if text else [[]]


def _title(para: Paragraph, measure: int) -> list[Row]:
    words: list[Row] = [[], [], [(theme.HIGHLIGHT, para.label)], *wrapped(_prose(para), measure - _BESIDE_LANTERN)]
    pairs = zip_longest(_LANTERN, words, fillvalue=())
    return [[*padded([gap(MARGIN), (theme.ACCENT, "".join(part))], _BESIDE_LANTERN), *row] for part, row in pairs]


def _prose(para: Paragraph) -> list[Fragment]:
    return [*map(_fragment, para.prose)]


def _fragment(span: Span) -> Fragment:
    return " ".join([theme.STRONG] * span.strong + [theme.EMPHASIS] * span.emphasis), span.text


def _verse(indent: int, line: Prose, measure: int) -> list[Row]:
    indent = MARGIN + min(indent, measure // 3)
    fragments = [*map(_fragment, line)]
    if indent + row_width(fragments) <= measure:
        return hanging([gap(indent)], fragments, measure)
    return hanging([gap(indent)], fragments, measure - TURNOVER, [gap(indent + TURNOVER)])


def _preformatted(para: Paragraph, width: int) -> list[Row]:
    """It gives up its margin to stay whole. A line that is still too wide goes on in the next row."""
    lines = [one_line(line) for line in para.text.split("\n")]
    margin = max(0, min(MARGIN, width - max(map(width_of, lines))))
    return [[gap(margin), *row] for line in lines for row in cut([("", line)], width - margin, width - margin)]


def _with_dice(text: str, tone: str) -> list[Fragment]:
    return [(f"{theme.STRONG} {tone}" if index % 2 else tone, part) for index, part in enumerate(_DIE.split(text))]


def _indented(fragments: list[Fragment], measure: int) -> list[Row]:
    """Rows after the first are set in, so that a run of rules reads as a list."""
    first, *rest = wrapped(fragments, measure - MARGIN)
    if rest:
        first, *rest = wrapped(fragments, measure - MARGIN - 2)
    return [[gap(MARGIN), *first], *([gap(MARGIN + 2), *row] for row in rest)]


def _labelled(para: Paragraph, measure: int, label_width: int) -> list[Row]:
    label = [gap(MARGIN), (theme.STRONG, para.label)]
    column = MARGIN + label_width + 2
    if width_of(para.label) <= label_width:
        return hanging(padded(label, column), _prose(para), measure)
    return [*hanging(label[:1], label[1:], measure), *hanging([gap(column)], _prose(para), measure)]
