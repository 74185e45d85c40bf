"""Styled text measured in a terminal's columns. Styles and text stay apart, so text is never read as markup."""

from bisect import bisect, bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate

from wcwidth import iter_line_breaks, wcswidth

from lantern.ui.words.paragraphs import one_line

Fragment = tuple[str, str]
"""A style and its text."""
Row = list[Fragment]

_WIDEST = 100


def frame_width(columns: int) -> int:
    """How much of a terminal is used. Longer lines are hard to read, and the last column is left for safety."""
    return max(20, min(columns - 1, _WIDEST))


def width_of(text: str) -> int:
    return len(text) if text.isascii() else max(0, wcswidth(one_line(text)))


def row_width(row: Iterable[Fragment]) -> int:
    return sum(width_of(text) for _, text in row)


def gap(columns: int) -> Fragment:
    return "", " " * columns


def padded(row: Row, width: int) -> Row:
    return [*row, gap(width - row_width(row))]


def justified(left: Row, right: Row, width: int) -> Row:
    """One row with `right` against its far edge."""
    return [*padded(left, width - row_width(right)), *right] if right else left


def joined(parts: Iterable[Row], between: Fragment) -> Row:
    return [fragment for part in parts for fragment in (between, *part)][1:]


def clipped(row: Row, width: int) -> Row:
    if row_width(row) <= width:
        return row
    return [*next(cut(row, width - 1, width - 1)), (row[-1][0], "…")]


def wrapped(fragments: Iterable[Fragment], width: int) -> list[Row]:
    """Breaks where Unicode allows, and elsewhere only in what is wider than a whole row."""
    width = max(width, 2)
    rows: list[Row] = [[]]
    used = 0
    for spaces, word in _words(fragments):
        lead, size = row_width(spaces) if used else 0, row_width(word)
        if used + lead + size <= width:
            rows[-1] += spaces + word if used else word
            used += lead + size
        elif size <= width:
            rows.append(word)
            used = size
        else:
            first, *rest = cut(spaces + word if used else word, width - used, width)
            rows[-1] += first
            rows += rest
            used = row_width(rows[-1])
    return rows


def hanging(lead: Row, fragments: Iterable[Fragment], width: int, indent: Row | None = None) -> list[Row]:
    """Wrapped text that starts after `lead`, and on later rows after `indent`, or as many spaces."""
    first, *rest = wrapped(fragments, width - row_width(lead))
    return [lead + first, *((indent or [gap(row_width(lead))]) + row for row in rest)]


def _words(fragments: Iterable[Fragment]) -> Iterator[tuple[Row, Row]]:
    """Each run that cannot be broken, which may change style part of the way through, with the spaces before it."""
    row = [(style, one_line(text)) for style, text in fragments]
    whole, starts = "".join(text for _, text in row), [0, *accumulate(len(text) for _, text in row)]

    def between(start: int, end: int) -> Row:
        styles = range(bisect(starts, start) - 1, bisect_left(starts, end))
        return [
            (row[at][0], text) for at in styles if (text := whole[max(start, starts[at]) : min(end, starts[at + 1])])
        ]

    done = start = 0
    for end in _breaks(whole):
        part = whole[start:end]
        first, last = end - len(part.lstrip(" ")), start + len(part.rstrip(" "))
        if first < last:
            yield between(done, first), between(first, last)
            done = last
        start = end


def _breaks(text: str) -> Iterator[int]:
    """Unicode would also break a path at its slashes, and dice between their brackets."""
    for place in iter_line_breaks(text, hyphens=False):
        around = text[place.index - 1 : place.index + 1]
        if around[0] == " " or len(around) == 1 or not around.replace("−", "-").isascii():
            yield place.index


def cut(fragments: Row, room: int, width: int) -> Iterator[Row]:
    """Rows cut between characters: the first `room` wide, and the rest `width`."""
    row: Row = []
    for style, text in fragments:
        for character in text:
            size = width_of(character)
            if size > room:
                yield row
                row, room = [], width
            row.append((style, character))
            room -= size
    yield row
