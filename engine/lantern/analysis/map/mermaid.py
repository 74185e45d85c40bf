"""The map as a Mermaid flowchart."""

import re
from collections.abc import Iterable

from lantern.analysis.map.captions import LOOKS, arrows, box_lines, groups, look_of
from lantern.analysis.map.graph import Graph

_BRACKETS = {"scene": ("[", "]"), "ending": ("([", "])"), "clock": ("{{", "}}"), "missing": ("[", "]")}


def _quoted(lines: Iterable[str]) -> str:
    """Mermaid reads HTML, Markdown, mathematics, icons and its own directives inside quotes, but not in entities."""
    escaped = (
        re.sub(r"[^\w ,.?'()]|_|(?<=^\d)[.)]|(?<=www)\.", lambda odd: f"#{ord(odd[0])};", line) for line in lines
    )
    return f'"{"<br>".join(escaped) or " "}"'


def mermaid(graph: Graph) -> str:
    lines = ["flowchart TD"]
    for number, (file, stops) in enumerate(groups(graph)):
        boxes = []
        for stop in stops:
            opening, closing = _BRACKETS[stop.kind]
            boxes.append(f"  {stop.id}{opening}{_quoted(box_lines(graph, stop))}{closing}:::{look_of(graph, stop)}")
        lines += (
            [f"  subgraph file{number}[{_quoted([file])}]", *(f"  {box}" for box in boxes), "  end"] if file else boxes
        )
    for arrow in arrows(graph):
        label = f"|{_quoted(arrow.lines)}|" if arrow.lines else ""
        lines.append(f"  {arrow.source} {'-.->' if arrow.by_dice else '-->'}{label} {arrow.target}")
    lines += (f"  classDef {name} fill:{look.fill},stroke:{look.border},color:#22272e" for name, look in LOOKS.items())
    return "\n".join(lines) + "\n"
