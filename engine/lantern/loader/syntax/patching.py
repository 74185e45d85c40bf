"""A file's lines, changed just enough to parse. Every line keeps its number."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from lantern.loader.syntax.errors import PROSE_LINE
from lantern.story.patterns import deferred

_LEAD = deferred(r"( *)(?:-(?: +|$))*")
_HEADING = deferred(r"""( *)["']?[^\s:#"'-][^\s:]*:(?: |$)""")
_SECTION = deferred(r"\w+: *(?:#.*)?")
_KEY = deferred(r"""(?<![^\s{,"'])([^\s{},:"']+)["']?:""")


class Skipped(NamedTuple):
    first: int
    last: int
    keys: set[str]


class PatchedLines:
    """Lines count from 0, and are patched from the top down."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = list(lines)
        self._changed: set[int] = set()
        self.rewind()

    def rewind(self) -> None:
        self._place = 0
        self._parents: list[int] = []
        """The last line before `_place`, after each line that it is indented under."""

    def has_changed(self, index: int) -> bool:
        return index < self._place or index in self._changed

    def quote(self, index: int) -> tuple[int, int] | None:
        """Gives the columns of the quotation mark and of the words as they were typed. None unless it is prose."""
        prose = PROSE_LINE.fullmatch(self.lines[index]) if index < len(self.lines) else None
        if not prose:
            return None
        self._go_to(index)
        self._change(index, f"{prose[0][: prose.end('key')]} {json.dumps(prose['words'], ensure_ascii=False)}")
        for below in range(index + 1, len(self.lines)):
            if self.lines[below][: prose.start("key") + 1].strip():
                break
            self._change(below, "")
        return prose.end("key") + 2, prose.start("words") + 1

    def skip_entry(self, index: int) -> Skipped | None:
        """Empties the scene or other entry that the line is in. None if it is not in one."""
        if index >= len(self.lines):
            return None
        self._go_to(index)
        own = self._heading_depth(index)
        if own == 0 or not self._parents or not _SECTION.fullmatch(self.lines[self._parents[0]]):
            return None
        first = self._parents[1] if self._parents[1:] else index
        depth = self._heading_depth(first)
        if depth is None and first != index:
            return None
        if own == depth:
            first = index
        ends = (at for at in range(index + 1, len(self.lines)) if self._heading_depth(at) in range((depth or 0) + 1))
        self._place = next(ends, len(self.lines))
        del self._parents[1:]
        written = [at for at in range(first, self._place) if self.lines[at].strip()] or [first]
        keys = {key for at in written for key in _KEY.findall(self.lines[at])}
        for at in written:
            self._change(at, "")
        return Skipped(first, written[-1], keys)

    def rest(self) -> tuple[int, Iterator[str]]:
        """What is left to parse, under stand-ins for its parents, and the number to count the first line as."""
        place = self._place
        parents = [at for at in self._parents if place < len(self.lines) and self._depth(at) < self._depth(place)]
        leads = [_lead(self.lines[at])[0] for at in parents]
        stand_ins = (f"{lead} key:" if lead.endswith("-") else f"{lead}key:" for lead in leads)
        lines = chain(stand_ins, (self.lines[at] for at in range(place, len(self.lines))))
        return place + 1 - len(parents), (f"{line}\n" for line in lines)

    def _change(self, index: int, line: str) -> None:
        self.lines[index] = line
        self._changed.add(index)

    def _go_to(self, index: int) -> None:
        for at in range(self._place, index):
            if self.lines[at].lstrip()[:1] not in ("", "#"):
                while self._parents and self._depth(self._parents[-1]) >= self._depth(at):
                    self._parents.pop()
                self._parents.append(at)
        self._place = index

    def _depth(self, index: int) -> float:
        """A list may be level with the key that it belongs to."""
        lead = _lead(self.lines[index])
        return len(lead[1]) + (0.5 if "-" in lead[0] else 0)

    def _heading_depth(self, index: int) -> int | None:
        heading = _HEADING.match(self.lines[index])
        return len(heading[1]) if heading else None


def _lead(line: str) -> re.Match[str]:
    lead = _LEAD.match(line)
    assert lead
    return lead
