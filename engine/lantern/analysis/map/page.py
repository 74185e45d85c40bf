"""The map as one web page that needs no network. Graphviz lays it out here, so the page holds a finished drawing."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from string import Template

from pygraphviz import AGraph

from lantern.analysis.map.dot import dot
from lantern.analysis.map.graph import Graph
from lantern.analysis.map.panels import panels, safe

_FEW_ENOUGH_TO_LABEL = 20
_STANDARD_ERROR = 2


def page(graph: Graph) -> str:
    source = dot(graph, labelled_arrows=len(graph.stops) <= _FEW_ENOUGH_TO_LABEL)
    with _hushed():
        drawing: str = AGraph(string=source).draw(format="svg", prog="dot").decode()
    # Its titles would show as tooltips, and they hold our ids rather than the author's words.
    drawing = re.sub(r"<title>\S*</title>\n|<!--.*?-->\n", "", drawing[drawing.index("<svg") :])
    template = Template(files("lantern.analysis.map").joinpath("page.html").read_text(encoding="utf-8"))
    return template.substitute(title=safe(graph.adventure.title), drawing=drawing, panels="\n".join(panels(graph)))


@contextmanager
def _hushed() -> Iterator[None]:
    """The font library inside Graphviz grumbles, from C, about any system configuration newer than itself."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)
