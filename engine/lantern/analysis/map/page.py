"""The map as one web page that needs no network. Graphviz lays it out here, so the page holds a finished drawing."""

import re
from importlib.resources import files
from string import Template

from lantern.analysis.map.captions import arrows
from lantern.analysis.map.dot import dot
from lantern.analysis.map.graph import Graph
from lantern.analysis.map.graphviz import svg
from lantern.analysis.map.layout import grid, is_tangled
from lantern.analysis.map.panels import panels, safe

_MOST_NODES_LABELLED, _MOST_ARROWS_LABELLED = 20, 100
_SECONDS_TO_LAY_OUT = 10.0
"""For the rare map that is not tangled by our count, and slow all the same."""
_SECONDS_TO_DRAW_A_GRID = 600.0


def page(graph: Graph) -> str | None:
    """None if Graphviz cannot draw even a grid."""
    drawing = _laid_out(graph) or svg(dot(graph, False, grid(graph)), "nop2", _SECONDS_TO_DRAW_A_GRID)
    if drawing is None:
        return None
    # Its titles would show as tooltips, and they hold our ids rather than the author's words.
    drawing = re.sub(r"<title>\S*</title>\n|<!--.*?-->\n", "", drawing[drawing.index("<svg") :])
    template = Template(files("lantern.analysis.map").joinpath("page.html").read_text(encoding="utf-8"))
    return template.substitute(title=safe(graph.adventure.title), drawing=drawing, panels="\n".join(panels(graph)))


def _laid_out(graph: Graph) -> str | None:
    if is_tangled(graph):
        return None
    is_small = len(graph.nodes) <= _MOST_NODES_LABELLED and len(list(arrows(graph))) <= _MOST_ARROWS_LABELLED
    return svg(dot(graph, labelled_arrows=is_small), "dot", _SECONDS_TO_LAY_OUT)
