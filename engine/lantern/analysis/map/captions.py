"""What a map says on its boxes and arrows, and in which colours, whichever way it is drawn."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.map.graph import Graph, Stop, Way
from lantern.story.text import printable

_BOX_WIDTH = 22
_ARROW_WIDTH = 26
_MOST_ARROW_LINES = 3


class Look(Struct, frozen=True):
    meaning: str
    fill: str
    border: str = "#57606a"


LOOKS = {
    "scene": Look("a scene", "#ffffff"),
    "start": Look("the first scene", "#d8f0d8", "#1a7f37"),
    "rolls": Look("a scene with a test, fight or other roll", "#dce9f9"),
    "clock": Look("a clock that changes the scene when it fills", "#eee3f7"),
    "ending": Look("an ending", "#fbe7b0"),
    "warning": Look("has a warning", "#ffe0c2", "#bc4c00"),
    "error": Look("has an error, or is missing", "#ffd7d5", "#b42318"),
}


class Arrow(Struct, frozen=True):
    """All of the ways from one stop to another."""

    source: str
    target: str
    lines: list[str]
    by_dice: bool


def look_of(graph: Graph, stop: Stop) -> str:
    if stop.kind == "missing" or any(fault.severity == "error" for fault in stop.faults):
        return "error"
    if stop.faults:
        return "warning"
    if stop.id == graph.start:
        return "start"
    return "rolls" if stop.kind == "scene" and stop.rolls else stop.kind


def box_lines(graph: Graph, stop: Stop) -> list[str]:
    """The marks are words as well as colours, so that they survive a printer."""
    marks = ["start"] * (stop.id == graph.start) + [stop.kind] * (stop.kind != "scene") + stop.rolls
    marks += dict.fromkeys(fault.code for fault in stop.faults)
    title = textwrap.wrap(printable(stop.title), _BOX_WIDTH, max_lines=4, placeholder="...")
    return title + ([f"({', '.join(marks)})"] if marks else [])


def way_words(way: Way) -> str:
    return f"{way.choice} ({way.outcome})" if way.choice and way.outcome else way.choice or way.outcome


def arrows(graph: Graph) -> Iterator[Arrow]:
    for stop in graph.stops.values():
        by_target: dict[str, list[Way]] = {}
        for way in stop.ways:
            by_target.setdefault(way.to, []).append(way)
        forks = Counter(choice for choice, _ in {(way.choice, way.to) for way in stop.ways})
        for target, ways in by_target.items():
            labels = dict.fromkeys(_label(way, forked=forks[way.choice] > 1) for way in ways)
            lines = [label for label in labels if label]
            if len(lines) > _MOST_ARROW_LINES:
                lines[_MOST_ARROW_LINES - 1 :] = [f"and {len(lines) - _MOST_ARROW_LINES + 1} more"]
            yield Arrow(stop.id, target, lines, all(way.outcome for way in ways))


def _label(way: Way, forked: bool) -> str:
    """A choice that can lead to several places says on each arrow which outcome goes there."""
    label = _shortened(printable(way.choice or way.outcome))
    return f"{label} ({way.outcome})" if forked and way.choice and way.outcome else label


def _shortened(label: str) -> str:
    label = " ".join(label.split())
    return label if len(label) <= _ARROW_WIDTH else f"{label[: _ARROW_WIDTH - 3].rstrip()}..."


def groups(graph: Graph) -> Iterator[tuple[str, list[Stop]]]:
    """Each file with its stops. The name is empty where no frame should be drawn.

    A frame round nothing but endings or clocks would drag them away from the scenes that they belong with.
    """
    with_scenes = [name for name, stops in graph.files.items() if any(stop.kind == "scene" for stop in stops)]
    for name, stops in graph.files.items():
        yield printable(name) if name in with_scenes and len(with_scenes) > 1 else "", stops
