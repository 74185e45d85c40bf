"""Places where YAML would drop part of a value if it were meant as prose. The schema says later whether it is."""

import re
from itertools import pairwise

from lantern.story.source import Node, Position

Doubts = dict[Position, tuple[Position, str]]
"""By the position of a value: where something would be lost, and how."""

_TIGHT_HASH = re.compile(rb"[ \t]\x00?#\x00?[^\s#\x00]")
_CUT = re.compile(r"[ \t]+(#[^\s#])")


def has_tight_hash(data: bytes) -> bool:
    """Most files have no ` #` with a word straight after it, and then no value need be looked at."""
    return bool(_TIGHT_HASH.search(data))


def cut_by_hash(at: Position, line: str, number: int, column: int) -> Doubts:
    """For an unquoted value that ends at that column of that line."""
    cut = _CUT.match(line, column)
    if not cut:
        return {}
    return {at: (Position(at.file, number, cut.start(1) + 1), "` #` starts a comment, so the text stops here")}


def cut_by_brackets(at: Position, entries: list[Node]) -> Doubts:
    """For a list between square brackets."""
    if len(entries) == 1 and entries[0].at.width == len(entries[0].text()) > 0:
        return {at: (at, "square brackets make a list, so they will not be shown")}
    return {
        after.at: (after.at, "between square brackets, a comma cuts the text in two")
        for before, after in pairwise(entries)
        if _is_one_sentence(before, after)
    }


def _is_one_sentence(before: Node, after: Node) -> bool:
    """Whether two unquoted entries of a list read as the start and the end of one."""
    start, end = before.text(), after.text()
    unquoted = (before.at.width, after.at.width) == (len(start), len(end))
    return unquoted and start[-1:].isalnum() and end[:1].islower() and end.endswith((".", "!", "?"))
