"""Places where YAML would drop part of a value if it were meant as prose. The schema says later whether it is."""

import re
from itertools import pairwise
from typing import NamedTuple

from lantern.story.source import Node, Position


class Truncation(NamedTuple):
    """Where something would be lost, and how."""

    at: Position
    message: str
    key: str | None = None
    """The only key under which it is a loss."""


Truncations = dict[Position, Truncation]
"""By the position of a value."""

_TIGHT_HASH = re.compile(r"#(?<=[ \t]#)[^\s#]")  # A pattern that starts with a literal is searched for faster.
_CUT = re.compile(r"[ \t]+(#[^\s#])")
_BRACKETS = "square brackets make a list, so they will not be shown"


def has_tight_hash(text: str) -> bool:
    """Most files have no ` #` with a word straight after it, and then no value need be looked at."""
    return bool(_TIGHT_HASH.search(text))


def cut_by_hash(at: Position, line: str, number: int, column: int) -> Truncations:
    """For an unquoted value that ends at that column of that line."""
    cut = _CUT.match(line, column)
    if not cut:
        return {}
    return {
        at: Truncation(Position(at.file, number, cut.start(1) + 1), "` #` starts a comment, so the text stops here")
    }


def cut_by_brackets(at: Position, entries: list[Node]) -> Truncations:
    """For a list between square brackets."""
    if len(entries) == 1 and _is_unquoted(entries[0]):
        return {at: Truncation(at, _BRACKETS)}
    pairs = [(before, after) for before, after in pairwise(entries) if _is_unquoted(before) and _is_unquoted(after)]
    cuts = {
        after.at: Truncation(after.at, "between square brackets, a comma cuts the text in two")
        for before, after in pairs
        if before.text()[-1].isalnum() and after.text()[0].islower() and after.text().endswith((".", "!", "?"))
    }
    # A variation may be one word. A paragraph does not stop in the middle of a sentence.
    if not cuts and any(before.text()[-1].isalnum() or after.text()[0].islower() for before, after in pairs):
        return {at: Truncation(at, _BRACKETS, "text")}
    return cuts


def _is_unquoted(node: Node) -> bool:
    return node.at.width == len(node.text()) > 0
