"""An author's YAML as it was typed, with the position of every value."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from lantern.story.scripts import lines_joined
from lantern.story.spelling import natural, normal

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}

MINUS_SIGNS = "-−–‐‑"
"""The hyphen, and what word processors turn it into."""
_MOST_DIGITS = 18
DIGITS = f"(?:[1-9][0-9]{{0,2}}(?:,[0-9]{{3}}){{1,5}}|[0-9]{{1,{_MOST_DIGITS}}})"
NUMBER = f"[{MINUS_SIGNS}+]?{DIGITS}"

_NUMBER = re.compile(NUMBER)
_AS_PYTHON = str.maketrans(MINUS_SIGNS, "-" * len(MINUS_SIGNS), ",")


def flag_in(text: str) -> bool | None:
    return _FLAGS.get(text.lower())


def number_in(text: str) -> int | None:
    if len(text) <= _MOST_DIGITS and text.isascii() and text.isdigit():
        return int(text)
    return int(text.translate(_AS_PYTHON)) if _NUMBER.fullmatch(text) else None


def single_spaced(text: str) -> str:
    """Only spaces, tabs and line breaks are squeezed: a non-breaking space is the author's choice."""
    text = (lines_joined(text) if "\n" in text else text).replace("\t", " ").strip(" ")
    return " ".join(filter(None, text.split(" "))) if "  " in text else text


def rule_word(text: str) -> str:
    """The one spelling of a word that the rules define: `Ranged Weapons` is `ranged_weapons`."""
    word = normal(text.strip().lower())
    return word if word.isalnum() or not word else re.sub(r"[\s_-]+", "_", word)


class Position(Struct, frozen=True, gc=False, order=True):
    """Lines and columns count from 1. A `width` of 0 runs to the end of the line."""

    file: str
    line: int
    column: int
    width: int = 0

    def in_reading_order(self) -> tuple[object, int, int, int]:
        return _file_order(self.file), self.line, self.column, self.width


NOWHERE = Position("", 1, 1)


_file_order = cache(natural)


class Node(Struct, eq=False, gc=False):
    """One YAML value. Scalars stay text, so `No` and `12:30` mean what the reader of that key decides.

    Every accessor gives an empty answer for a missing or ill-shaped value. The schema has already
    reported those, and reading on finds the adventure's other mistakes in the same run.
    """

    value: "str | list[Node] | dict[str, Node] | None"
    at: Position
    key_at: Position | None = None
    missing: bool = False
    rejected: bool = False
    """The schema found fault with this value or with one of its keys."""

    @classmethod
    def of(cls, data: Any, at: Position) -> "Node":
        """From text, lists and dictionaries, all at one position."""
        if isinstance(data, dict):
            data = {key: cls.of(inner, at) for key, inner in data.items()}
        elif isinstance(data, list):
            data = [cls.of(inner, at) for inner in data]
        return cls(data, at)

    def as_data(self) -> Any:
        """The reverse of `of`."""
        if isinstance(self.value, dict):
            return {key: inner.as_data() for key, inner in self.value.items()}
        return [inner.as_data() for inner in self.value] if isinstance(self.value, list) else self.value

    def __bool__(self) -> bool:
        return not self.missing

    def __getitem__(self, key: str) -> "Node":
        value = self.value
        return value[key] if isinstance(value, dict) and key in value else Node(None, self.at, None, True)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    @property
    def heading(self) -> Position:
        """Where its key is, or the value itself if it has none."""
        return self.key_at or self.at

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self, default: str = "") -> str:
        return self.value if isinstance(self.value, str) else default

    def flag(self, default: bool = False) -> bool:
        found = flag_in(self.value) if isinstance(self.value, str) else None
        return default if found is None else found

    def number(self, default: int = 0) -> int:
        found = number_in(self.value) if isinstance(self.value, str) else None
        return default if found is None else found

    def each(self) -> "list[Node]":
        """The elements of a list. A single value counts as a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def pairs(self) -> "Iterator[tuple[Node, Node]]":
        """A mapping's entries with each key as a node, for keys that must name something."""
        for key, value in self.entries().items():
            yield Node(key, value.heading), value
