"""What a map says on its boxes and arrows, and in which colours, whichever way it is drawn."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.map.graph import Edge, Graph, Node
from lantern.story.text import printable
from lantern.story.wording import labelled

_BOX_WIDTH = 22
_ARROW_WIDTH = 26
_MOST_ARROW_LINES = 3


class Style(Struct, frozen=True):
    meaning: str
    fill: str
    border: str = "#57606a"


STYLES = {
    "scene": Style("a scene", "#ffffff"),
    "start": Style("the first scene", "#d8f0d8", "#1a7f37"),
    "rolls": Style("a scene with a test, fight or other roll", "#dce9f9"),
    "clock": Style("a clock that changes the scene when it fills", "#eee3f7"),
    "deck": Style("a deck. Play comes back from it, unless the card leaves", "#d5f1ee"),
    "ending": Style("an ending", "#fbe7b0"),
    "warning": Style("has a warning", "#ffe0c2", "#bc4c00"),
    "error": Style("has an error, or is missing", "#ffd7d5", "#b42318"),
}


class Arrow(Struct, frozen=True):
    """All of the edges from one node to another."""

    source: str
    target: str
    lines: list[str]
    by_chance: bool
    fills: bool


def style_of(graph: Graph, node: Node) -> str:
    if node.kind == "missing" or any(fault.severity == "error" for fault in node.faults):
        return "error"
    if node.faults:
        return "warning"
    if node.id == graph.start:
        return "start"
    return "rolls" if node.kind == "scene" and node.rolls else node.kind


def box_lines(graph: Graph, node: Node) -> list[str]:
    """The marks are words as well as colours, so that they survive a printer."""
    marks = ["start"] * (node.id == graph.start) + [node.kind] * (node.kind != "scene") + node.rolls
    marks += ["ask"] * node.asks
    marks += dict.fromkeys(fault.code for fault in node.faults)
    title = textwrap.wrap(printable(node.title), _BOX_WIDTH, max_lines=4, placeholder="...")
    return title + ([f"({', '.join(marks)})"] if marks else [])


def edge_words(edge: Edge) -> str:
    return _worded(edge.choice, edge.roll, edge.outcome)


def _worded(choice: str, roll: str, outcome: str) -> str:
    outcome = labelled(roll, outcome)
    return f"{choice} ({outcome})" if choice and outcome else choice or outcome


def arrows(graph: Graph) -> Iterator[Arrow]:
    for node in graph.nodes.values():
        by_target: dict[str, list[Edge]] = {}
        for edge in node.exits:
            by_target.setdefault(edge.to, []).append(edge)
        forks = Counter(choice for choice, _ in {(edge.choice, edge.to) for edge in node.exits if not edge.fills})
        for target, exits in by_target.items():
            labels = dict.fromkeys(_label(edge, forked=edge.fills or forks[edge.choice] > 1) for edge in exits)
            lines = [label for label in labels if label]
            if len(lines) > _MOST_ARROW_LINES:
                lines[_MOST_ARROW_LINES - 1 :] = [f"and {len(lines) - _MOST_ARROW_LINES + 1} more"]
            yield Arrow(node.id, target, lines, all(edge.by_chance for edge in exits), exits[0].fills)


def _label(edge: Edge, forked: bool) -> str:
    """A choice that can lead to several places says on each arrow which outcome goes there."""
    choice, roll, outcome = (_shortened(printable(words)) for words in (edge.choice, edge.roll, edge.outcome))
    return _worded(choice, roll, outcome) if forked or not choice else choice


def _shortened(label: str) -> str:
    label = " ".join(label.split())
    return label if len(label) <= _ARROW_WIDTH else f"{label[: _ARROW_WIDTH - 3].rstrip()}..."


def groups(graph: Graph) -> Iterator[tuple[str, list[Node]]]:
    """Each file with its nodes. The name is empty where no frame should be drawn.

    A frame round nothing but endings or clocks would drag them away from the scenes that they belong with.
    """
    with_scenes = [name for name, nodes in graph.files.items() if any(node.kind == "scene" for node in nodes)]
    for name, nodes in graph.files.items():
        yield printable(name) if name in with_scenes and len(with_scenes) > 1 else "", nodes
