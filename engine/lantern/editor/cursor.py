"""Where the cursor is in a YAML file. It goes by the indentation, since a line that is being typed seldom parses."""

import re
from typing import NamedTuple

from msgspec import Struct

Path = tuple[str | None, ...]
"""Keys from the top of the file, with None for a place in a list."""

_QUOTED = r""""(?:[^"\\]|\\[\s\S]?)*+(?P<double>")?|'(?:[^']|'')*+(?P<single>')?"""
_MARKER = re.compile(r""" *(?:(?P<dash>-)|(?P<key>"[^"]*+"|'[^']*+'|[^\s#"'{\[|>&*!][^:{]*+):)(?= |$)""")
_ANCHOR = re.compile(r"\s*(?:&\S+\s*)?")
_SCALAR = re.compile(_QUOTED)
_FLOW = re.compile(
    rf"""\s+|(?P<comment>#.*)|(?P<mark>[{{}}\[\],:])|&\S+\s|(?P<quoted>{_QUOTED})"""
    r"""|(?P<plain>(?:[^{}\[\],:#]|(?<=\S)#|:(?=\S))++)"""
)
_MOST_READ = 100_000
"""Of one value. Nothing is offered further into it than this."""


class Cursor(Struct, frozen=True):
    path: Path
    typed: str
    """The scalar so far."""
    may_be_key: bool = False
    """Of the mapping at `path`."""
    may_be_value: bool = True
    siblings: frozenset[str] = frozenset()
    """The keys that the mapping has."""


class _Marker(NamedTuple):
    depth: float
    """A list may be level with the key that it belongs to."""
    key: str | None


def cursor_at(text: str, offset: int) -> Cursor | None:
    """None in a comment, and after the end of a value."""
    text = text.replace("\r", "\n")
    start = text.rfind("\n", 0, offset) + 1
    if offset - start > _MOST_READ:
        return None
    line = text[start:offset]
    markers, rest = _markers(line)
    column = len(line) - len(line[rest:].lstrip(" "))
    depth = markers[0].depth if markers else column
    value, parent, above = None, start if markers else None, start
    for line in reversed(text[:start].split("\n")[:-1]):
        above -= len(line) + 1
        if depth == 0:
            break
        if not line[: int(depth) + 1].strip():
            continue
        found, end = _markers(line)
        if parents := [marker for marker in found if marker.depth < depth]:
            depth, parent = parents[0].depth, above if parent is None else parent
            if parents == found and _after_anchor(line[end:])[:1] not in ("", "#"):
                markers, value = [], above + end
            markers = parents + markers
    path = tuple(marker.key for marker in markers)
    if value is not None:
        return _in_value(path, text[value:offset]) if offset - value <= _MOST_READ else None
    cursor = _in_value(path, text[start + rest : offset])
    is_after_key = rest and markers[-1].key is not None
    if cursor is None or is_after_key or text[start + column : offset][:1] in tuple("{[\"'|>"):
        return cursor
    return Cursor(path, cursor.typed, True, True, _keys_at(text, column, parent or 0, start))


def _markers(line: str) -> tuple[list[_Marker], int]:
    """The dashes and the key that the line starts with, and where they end."""
    markers: list[_Marker] = []
    end = 0
    while found := _MARKER.match(line, end):
        end = found.end()
        if found["key"]:
            return [*markers, _Marker(found.start("key"), found["key"].strip("\"' "))], end
        markers.append(_Marker(found.start("dash") + 0.5, None))
    return markers, end


def _after_anchor(value: str) -> str:
    anchor = _ANCHOR.match(value)
    assert anchor
    return value[anchor.end() :]


def _keys_at(text: str, column: int, first: int, own: int) -> frozenset[str]:
    """Those in that column, from the line at `first` to the end of the mapping, but for the line at `own`."""
    following = text.find("\n", own) % (len(text) + 1)
    end = re.compile(rf"\n {{0,{column - 1}}}[^\s#]").search(text, following) if column else None
    key = re.compile(rf"\n[ -]{{{column}}}(\w+):")
    return frozenset(key.findall(f"\n{text[first:own]}{text[following : end.start() if end else None]}"))


def _in_value(path: Path, value: str) -> Cursor | None:
    value = _after_anchor(value)
    if value.startswith(("|", ">")):
        return Cursor(path, value.partition("\n")[2]) if "\n" in value else None
    if value.startswith(("{", "[")):
        return _in_flow(path, value)
    if scalar := _SCALAR.match(value):
        return None if scalar["double"] or scalar["single"] else Cursor(path, value[1:])
    return None if " #" in " " + value.rpartition("\n")[2] else Cursor(path, value)


def _in_flow(path: Path, value: str) -> Cursor | None:
    """A mapping's step is `...` until its key has been read."""
    steps: list[str | object | None] = []
    keys: list[set[str]] = []
    typed: str | None = ""
    word = ""
    for token in _FLOW.finditer(value):
        if token["plain"]:
            typed, word = token[0], token[0].strip()
        elif token["quoted"]:
            typed, word = None if token["double"] or token["single"] else token[0][1:], token[0][1:-1]
        elif token["comment"] and token.end() == len(value):
            return None
        elif token["mark"] in ("{", "["):
            steps.append(... if token[0] == "{" else None)
            keys.append(set())
            typed = ""
        elif token["mark"] in ("}", "]"):
            del steps[-1], keys[-1]
            if not steps:
                return None
            typed = None
        elif token["mark"] == ":" and steps[-1] is ...:
            steps[-1], typed = word, ""
            keys[-1].add(word)
        elif token["mark"] == ",":
            steps[-1], typed = None if steps[-1] is None else ..., ""
    if typed is None:
        return None
    inner = tuple(step for step in steps if isinstance(step, str | None))
    return Cursor(path + inner, typed, steps[-1] is ..., steps[-1] is not ..., frozenset(keys[-1]))
