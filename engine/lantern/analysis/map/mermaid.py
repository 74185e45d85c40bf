"""The map as a Mermaid flowchart."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from lantern.analysis.map.captions import STYLES, arrows, box_lines, groups, style_of
from lantern.analysis.map.graph import Graph

# Mermaid's own limits, which a diagram is not allowed to raise.
_MOST_ARROWS = 500
_MOST_CHARACTERS = 50_000

_BRACKETS = {
    "scene": ("[", "]"),
    "ending": ("([", "])"),
    "clock": ("{{", "}}"),
    "deck": ("[[", "]]"),
    "missing": ("[", "]"),
}
_SPECIAL = re.compile(r"[^\w ,.?'()]|_|(?<=^\d)[.)]|(?<=www)\.|(?<=direction) ")


def _quoted(lines: Iterable[str]) -> str:
    """Mermaid reads HTML, Markdown, mathematics, icons and its own directives inside quotes, but not in entities."""
    escaped = (_SPECIAL.sub(lambda odd: f"#{ord(odd[0])};", line) for line in lines)
    return f'"{"<br>".join(escaped) or " "}"'


def mermaid(graph: Graph) -> str:
    """A chart that would be too large gives up its arrows to clocks, its readable ids and then its arrows' labels."""
    graph = _fitted(graph)
    chart = _chart(graph, {name: name for name in graph.nodes})
    numbered = {name: f"n{number}" for number, name in enumerate(graph.nodes)}
    for labelled_arrows in (True, False):
        if _is_too_long(chart):
            chart = _chart(graph, numbered, labelled_arrows)
    return chart


def _fitted(graph: Graph) -> Graph:
    if sum(1 for _ in arrows(graph)) <= _MOST_ARROWS:
        return graph
    nodes = {name: replace(it, exits=[edge for edge in it.exits if not edge.fills]) for name, it in graph.nodes.items()}
    return replace(graph, nodes=nodes)


def too_large(graph: Graph, chart: str) -> str | None:
    """Which of its limits Mermaid would refuse the chart for."""
    if sum(not arrow.fills for arrow in arrows(graph)) > _MOST_ARROWS:
        return f"{_MOST_ARROWS} arrows"
    return f"{_MOST_CHARACTERS:,} characters" if _is_too_long(chart) else None


def _is_too_long(chart: str) -> bool:
    """As JavaScript counts, once Windows has given each line a carriage return."""
    return len(chart.encode("utf-16-le")) // 2 + chart.count("\n") > _MOST_CHARACTERS


def _chart(graph: Graph, ids: dict[str, str], labelled_arrows: bool = True) -> str:
    lines = ["flowchart TD"]
    for number, (file, nodes) in enumerate(groups(graph)):
        boxes = []
        for node in nodes:
            opening, closing = _BRACKETS[node.kind]
            caption = _quoted(box_lines(graph, node))
            boxes.append(f"  {ids[node.id]}{opening}{caption}{closing}:::{style_of(graph, node)}")
        lines += (
            [f"  subgraph file{number}[{_quoted([file])}]", *(f"  {box}" for box in boxes), "  end"] if file else boxes
        )
    for arrow in arrows(graph):
        label = f"|{_quoted(arrow.lines)}|" if arrow.lines and labelled_arrows else ""
        link = ("-.-" if arrow.by_chance else "--") + ("o" if arrow.fills else ">")
        lines.append(f"  {ids[arrow.source]} {link}{label} {ids[arrow.target]}")
    lines += (
        f"  classDef {name} fill:{style.fill},stroke:{style.border},color:#22272e" for name, style in STYLES.items()
    )
    return "\n".join(lines) + "\n"
