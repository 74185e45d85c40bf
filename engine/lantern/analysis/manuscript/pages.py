"""Takes down entries in the order in which they come, with no line twice and no cue that introduces nothing."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import replace

from lantern.analysis.manuscript.collecting import Typed
from lantern.analysis.manuscript.lines import Lines
from lantern.analysis.manuscript.model import Entry
from lantern.story.source import Position
from lantern.story.text import Layout

Work: TypeAlias = Iterator["Work"]
"""It yields the work that it would otherwise call, since routines may call one another to any depth."""

_REPEAT = "same as "


def finish(work: Work) -> None:
    waiting = [work]
    while waiting:
        if (inner := next(waiting[-1], None)) is None:
            waiting.pop()
        else:
            waiting.append(inner)


class Pages:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._places: dict[tuple[Position, int], str] = {}
        self.entries: list[Entry] = []
        self.depth = 0

    def worded(self, entry: Entry, typed: Typed, layout: Layout = "prose", shows_emphasis: bool = False) -> Entry:
        """With those words as its line or, if an alias has brought them back, with where they were."""
        if place := self._places.get(typed.identity):
            return replace(entry, after=", ".join(filter(None, (_REPEAT + place, entry.after))))
        line = self._lines.of(typed, layout, shows_emphasis)
        self._places[typed.identity] = line.place
        return replace(entry, line=line)

    def add(self, entry: Entry) -> None:
        """One pointer will do for a run of repeated paragraphs."""
        entry = replace(entry, depth=self.depth)
        last = self.entries[-1] if self.entries else Entry()
        follows_on = last.kind == entry.kind == "paragraph" and last.depth == entry.depth
        if not (follows_on and _is_repeat(entry) and _is_repeat(last)):
            self.entries.append(entry)

    def under(self, opening: Entry, work: Work) -> Work:
        """Sets in what the work adds. A lone paragraph or way out shares the opening's line instead."""
        self.entries.append(opening := replace(opening, depth=self.depth))
        start = len(self.entries)
        self.depth += 1
        yield work
        self.depth -= 1
        is_cue = opening.kind == "paragraph" and not opening.line and not opening.after
        added, only = len(self.entries) - start, self.entries[-1]
        if (added == 0 and is_cue) or (added == 1 and _is_repeat(opening) and _is_repeat(only)):
            self.entries.pop()
        elif added == 1 and only.kind == "paragraph" and not only.before:
            if is_cue:
                self.entries[-2:] = [replace(only, depth=self.depth, before=opening.before)]
            elif not only.line:
                self.entries[-2:] = [replace(opening, after=f"{opening.after} {only.after}".strip())]

    def headed(self, heading: Entry, work: Work) -> Work:
        """A heading with no words of the author's is left out if nothing comes under it."""
        self.add(heading)
        start = len(self.entries)
        yield work
        if len(self.entries) == start and not heading.line:
            self.entries.pop()


def _is_repeat(entry: Entry) -> bool:
    return entry.after.startswith(_REPEAT) and "→" not in entry.after
