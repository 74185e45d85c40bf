"""Orders definitions so that each comes after those it uses."""

from collections.abc import Collection, Mapping
from itertools import islice

_LONGEST_CYCLE_SHOWN = 8


def topological_order(uses: Mapping[str, Collection[str]]) -> tuple[list[str], list[list[str]]]:
    """Returns every name, and each cycle as the first names on it. `graphlib` would stop at one cycle."""
    done: dict[str, None] = {}
    cycles: dict[str, list[str]] = {}
    for root in uses:
        path = {root: iter(uses[root])}
        while path and root not in done:
            name = next(reversed(path))
            used = next(path[name], None)
            if used is None:
                done[path.popitem()[0]] = None
            elif used in path:
                if used not in cycles:
                    start = list(path).index(used)
                    cycles[used] = [*islice(path, start, start + _LONGEST_CYCLE_SHOWN), used]
            elif used in uses and used not in done:
                path[used] = iter(uses[used])
    return list(done), list(cycles.values())
