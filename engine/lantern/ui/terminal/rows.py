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
    row = [(style, one_line(text)) for style, text in fragments]
    whole, starts = "".join(text for _, text in row), [0, *accumulate(len(text) for _, text in row)]

    def between(start: int, end: int) -> Row:
        within = range(bisect(starts, start) - 1, bisect_left(starts, end))
        parts = ((row[at][0], whole[max(start, starts[at]) : min(end, starts[at + 1])]) for at in within)
        return [part for part in parts if part[1]]

    return [between(start, end) for start, end in _lines(whole, max(width, 2))]


def hanging(lead: Row, fragments: Iterable[Fragment], width: int, indent: Row | None = None) -> list[Row]:
    """Wrapped text that starts after `lead`, and on later rows after `indent`, or as many spaces."""
    first, *rest = wrapped(fragments, width - row_width(lead))
    return [lead + first, *((indent or [gap(row_width(lead))]) + row for row in rest)]


def _lines(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Where each row starts and ends, without the spaces between them."""
    start = end = word = len(text) - len(text.lstrip(" "))
    used = 0
    for stop in [len(text)] if width_of(text) <= width else _breaks(text):
        letters = text[word:stop].rstrip(" ")
        size, last = width_of(letters), word + len(letters)
        if not letters:
            word = max(word, stop)
            continue
        if used + word - end + size <= width:
            used, end = used + word - end + size, last
        elif size <= width:
            yield start, end
            start, end, used = word, last, size
        else:
            for at in range(end, last):
                if (used := used + (size := width_of(text[at]))) > width:
                    yield start, at
                    start, used = at, size
            end = last
        word = stop
    yield start, end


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
