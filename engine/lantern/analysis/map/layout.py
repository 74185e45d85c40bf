"""A grid for a map that is too tangled for Graphviz to lay out in good time."""

from math import isqrt

from msgspec import Struct

from lantern.analysis.map.captions import groups
from lantern.analysis.map.graph import Graph

_MOST_STOPS = 1500
_MOST_TANGLE, _MORE_FOR_EACH_STOP = 2000, 3
_CELL_WIDTH, _CELL_HEIGHT = 220, 120
"""In points. The largest caption fits, with room round it for the heads of arrows."""


class Grid(Struct, frozen=True):
    """In Graphviz's terms, where y grows upwards."""

    centres: dict[str, tuple[int, int]]
    frames: dict[str, tuple[int, int, int, int]]
    """By file: left, bottom, right and top."""


def is_tangled(graph: Graph) -> bool:
    """Graphviz's time grows steeply with the rows that arrows pass through, so this counts them as it would."""
    targets = {name: dict.fromkeys(way.to for way in stop.ways) for name, stop in graph.stops.items()}
    rows = dict.fromkeys(targets, 0)
    order = _depth_first(targets)
    for name in reversed(order):
        for target in targets[name]:
            if order[target] < order[name]:
                rows[target] = max(rows[target], rows[name] + 1)
    tangle = sum(abs(rows[name] - rows[target]) for name in targets for target in targets[name])
    return len(rows) > _MOST_STOPS or tangle > _MOST_TANGLE + _MORE_FOR_EACH_STOP * len(rows)


def _depth_first(targets: dict[str, dict[str, None]]) -> dict[str, int]:
    """Numbers each stop after all that it leads on to. An arrow to a higher number closes a loop."""
    order: dict[str, int] = {}
    seen: set[str] = set()
    path = [("", iter(targets))]
    while path:
        name, rest = path[-1]
        if target := next((it for it in rest if it not in seen), None):
            seen.add(target)
            path.append((target, iter(targets[target])))
        elif path.pop()[0]:
            order[name] = len(order)
    return order


def grid(graph: Graph) -> Grid:
    """Each file has a band of rows, which holds its stops in the order that they are written."""
    columns = isqrt(len(graph.stops) * _CELL_HEIGHT // _CELL_WIDTH) + 1
    placed, top = Grid({}, {}), 0
    for file, stops in groups(graph):
        for number, stop in enumerate(stops):
            row, column = divmod(number, columns)
            # Every other row runs backwards and is set in, so a sequence has short arrows and none hides another.
            across = (columns - column) if row % 2 else column + 0.5
            down = row + 0.9 + column % 2 / 5
            placed.centres[stop.id] = (int(across * _CELL_WIDTH), top - int(down * _CELL_HEIGHT))
        bottom = top - (-(-len(stops) // columns) + 1) * _CELL_HEIGHT
        placed.frames[file] = (0, bottom + _CELL_HEIGHT // 4, int((columns + 0.5) * _CELL_WIDTH), top)
        top = bottom
    return placed
