"""The map in Graphviz's DOT language."""

from collections.abc import Iterable

from lantern.analysis.map.captions import LOOKS, arrows, box_lines, groups, look_of
from lantern.analysis.map.graph import Graph
from lantern.analysis.map.layout import Grid

_SHAPES = {"scene": "box", "ending": "box, peripheries=2", "clock": "hexagon", "missing": "box"}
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
    for number, (file, stops) in enumerate(groups(graph)):
        boxes = []
        for stop in stops:
            name = look_of(graph, stop)
            colours = f'fillcolor="{LOOKS[name].fill}", color="{LOOKS[name].border}"'
            marks = f'id={stop.id}, class="{name}{" start" * (stop.id == graph.start and name != "start")}"'
            marks += ', pos="{},{}"'.format(*grid.centres[stop.id]) if grid else ""
            label = _quoted(box_lines(graph, stop))
            boxes.append(f"  {stop.id} [label={label}, shape={_SHAPES[stop.kind]}, {colours}, {marks}];")
        frame = f'    label={_quoted([file])}; style="filled,rounded"; fillcolor="#f6f8fa"; color="#c4cad1";'
        if grid:
            left, bottom, right, top = grid.frames[file]
            frame += f' bb="{left},{bottom},{right},{top}"; lp="{right // 2},{top - 20}";'
        lines += [f"  subgraph cluster_{number} {{", frame, *(f"  {box}" for box in boxes), "  }"] if file else boxes
    reached = {way.to for stop in graph.stops.values() for way in stop.ways}
    # An ending that no arrow leads to, such as `crew_lost`, would float up beside the first scene.
    endings = [stop.id for stop in graph.stops.values() if stop.kind == "ending"]
    if adrift := [ending for ending in endings if ending not in reached]:
        anchor = [ending for ending in endings if ending in reached][:1]
        lines.append(f"  {{rank=same; {'; '.join(anchor + adrift)}}}")
    for arrow in arrows(graph):
        label = f", label={_quoted(arrow.lines)}" if arrow.lines and labelled_arrows else ""
        style = ", style=dashed" if arrow.by_dice else ""
        lines.append(f'  {arrow.source} -> {arrow.target} [id="{arrow.source}-{arrow.target}"{label}{style}];')
    return "\n".join([*lines, "}"]) + "\n"
