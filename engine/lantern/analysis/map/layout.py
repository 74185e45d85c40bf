"""A grid for a map that is too tangled for Graphviz to lay out in good time."""

from math import isqrt

from msgspec import Struct

from lantern.analysis.components import components
from lantern.analysis.map.captions import groups
from lantern.analysis.map.graph import Graph

_MOST_NODES = 1500
_MOST_TANGLE, _MORE_FOR_EACH_NODE = 2000, 3
_CELL_WIDTH, _CELL_HEIGHT = 220, 120
"""In points. The largest caption fits, with room round it for the heads of arrows."""


class Grid(Struct, frozen=True):
    """In Graphviz's terms, where y grows upwards."""

    centres: dict[str, tuple[int, int]]
    frames: dict[str, tuple[int, int, int, int]]
    """By file: left, bottom, right and top."""


def is_tangled(graph: Graph) -> bool:
    """Graphviz's time grows steeply with the rows that arrows pass through, so this counts them as it would."""
    numbers = {name: number for number, name in enumerate(graph.nodes)}
    targets = [[*dict.fromkeys(numbers[edge.to] for edge in node.exits)] for node in graph.nodes.values()]
    _, postorder = components(targets, [*numbers.values()])
    rows = [0] * len(targets)
    for source in sorted(numbers.values(), key=postorder.__getitem__, reverse=True):
        for target in targets[source]:
            if postorder[target] < postorder[source]:
                rows[target] = max(rows[target], rows[source] + 1)
    tangle = sum(abs(rows[source] - rows[target]) for source, out in enumerate(targets) for target in out)
    return len(rows) > _MOST_NODES or tangle > _MOST_TANGLE + _MORE_FOR_EACH_NODE * len(rows)


def grid(graph: Graph) -> Grid:
    """Each file has a band of rows, which holds its nodes in the order that they are written."""
    columns = isqrt(len(graph.nodes) * _CELL_HEIGHT // _CELL_WIDTH) + 1
    placed, top = Grid({}, {}), 0
    for file, nodes in groups(graph):
        for number, node in enumerate(nodes):
            row, column = divmod(number, columns)
            # Every other row runs backwards and is set in, so a sequence has short arrows and none hides another.
            across = (columns - column) if row % 2 else column + 0.5
            down = row + 0.9 + column % 2 / 5
            placed.centres[node.id] = (int(across * _CELL_WIDTH), top - int(down * _CELL_HEIGHT))
        bottom = top - (-(-len(nodes) // columns) + 1) * _CELL_HEIGHT
        placed.frames[file] = (0, bottom + _CELL_HEIGHT // 4, int((columns + 0.5) * _CELL_WIDTH), top)
        top = bottom
    return placed
