"""The map as one web page that needs no network. Graphviz lays it out here, so the page holds a finished drawing."""

import os
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from string import Template
from threading import current_thread, main_thread

from pygraphviz import AGraph

from lantern.analysis.map.captions import arrows
from lantern.analysis.map.dot import dot
from lantern.analysis.map.graph import Graph
from lantern.analysis.map.layout import grid, is_tangled
from lantern.analysis.map.panels import panels, safe

_MOST_STOPS_LABELLED, _MOST_ARROWS_LABELLED = 20, 100
_STANDARD_ERROR = 2


def page(graph: Graph) -> str:
    placed = grid(graph) if is_tangled(graph) else None
    is_small = len(graph.stops) <= _MOST_STOPS_LABELLED and len(list(arrows(graph))) <= _MOST_ARROWS_LABELLED
    source = dot(graph, labelled_arrows=is_small, grid=placed)
    with _hushed(), _interruptible():
        drawing: str = AGraph(string=source).draw(format="svg", prog="nop2" if placed else "dot").decode()
    # Its titles would show as tooltips, and they hold our ids rather than the author's words.
    drawing = re.sub(r"<title>\S*</title>\n|<!--.*?-->\n", "", drawing[drawing.index("<svg") :])
    template = Template(files("lantern.analysis.map").joinpath("page.html").read_text(encoding="utf-8"))
    return template.substitute(title=safe(graph.adventure.title), drawing=drawing, panels="\n".join(panels(graph)))


@contextmanager
def _interruptible() -> Iterator[None]:
    """Python acts on Ctrl-C only between calls into C. Nothing has been written yet, so it may end the process."""
    if current_thread() is not main_thread() or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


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
