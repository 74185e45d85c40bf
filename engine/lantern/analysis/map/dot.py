"""The map in Graphviz's DOT language."""

from collections.abc import Iterable

from lantern.analysis.map.captions import STYLES, arrows, box_lines, groups, style_of
from lantern.analysis.map.graph import Graph
from lantern.analysis.map.layout import Grid

_SHAPES = {"scene": "box", "ending": "box, peripheries=2", "clock": "hexagon", "deck": "box3d", "missing": "box"}
# Within quotes Graphviz still reads backslash codes and HTML entities.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": " "})


def _quoted(lines: Iterable[str]) -> str:
    return '"' + "\\n".join(line.translate(_ESCAPES) for line in lines) + '"'


def dot(graph: Graph, labelled_arrows: bool = True, grid: Grid | None = None) -> str:
    lines = [
        "digraph adventure {",
        '  graph [fontname="Helvetica", fontsize=16, labeljust=l, newrank=true, nodesep=0.25, ranksep=0.4];',
        '  node [fontname="Helvetica", fontsize=12, style="filled,rounded", margin="0.14,0.06"];',
        '  edge [fontname="Helvetica", fontsize=10, color="#6e7781", arrowsize=0.7];',
    ]
    if grid:
        lines += ["  graph [splines=line, outputorder=edgesfirst, pad=0.3];", '  edge [color="#6e778155"];']
    for number, (file, nodes) in enumerate(groups(graph)):
        boxes = []
        for node in nodes:
            name = style_of(graph, node)
            colours = f'fillcolor="{STYLES[name].fill}", color="{STYLES[name].border}"'
            marks = f'id={node.id}, class="{name}{" start" * (node.id == graph.start and name != "start")}"'
            marks += ', pos="{},{}"'.format(*grid.centres[node.id]) if grid else ""
            label = _quoted(box_lines(graph, node))
            boxes.append(f"  {node.id} [label={label}, shape={_SHAPES[node.kind]}, {colours}, {marks}];")
        frame = f'    label={_quoted([file])}; style="filled,rounded"; fillcolor="#f6f8fa"; color="#c4cad1";'
        if grid:
            left, bottom, right, top = grid.frames[file]
            frame += f' bb="{left},{bottom},{right},{top}"; lp="{right // 2},{top - 20}";'
        lines += [f"  subgraph cluster_{number} {{", frame, *(f"  {box}" for box in boxes), "  }"] if file else boxes
    reached = {edge.to for node in graph.nodes.values() for edge in node.exits}
    # An ending that no arrow leads to, such as `crew_lost`, would float up beside the first scene.
    endings = [node.id for node in graph.nodes.values() if node.kind == "ending"]
    if isolated := [ending for ending in endings if ending not in reached]:
        anchor = [ending for ending in endings if ending in reached][:1]
        lines.append(f"  {{rank=same; {'; '.join(anchor + isolated)}}}")
    for arrow in arrows(graph):
        label = f", label={_quoted(arrow.lines)}" if arrow.lines and labelled_arrows else ""
        style = ", style=dashed" if arrow.by_chance else ""
        style += ', arrowhead=odot, color="#a475c9"' if arrow.fills else ""
        lines.append(f'  {arrow.source} -> {arrow.target} [id="{arrow.source}-{arrow.target}"{label}{style}];')
    return "\n".join([*lines, "}"]) + "\n"
