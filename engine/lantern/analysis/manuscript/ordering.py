"""Puts the nodes of a graph in the order in which a reader would want them."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter

_TOP = ""
"""Stands for the loop of the nodes that are in none."""


def reading_order(successors: Mapping[str, Sequence[str]], root: str) -> list[str]:
    """All that `root` leads to, each after all that lead to it, but for the edges that close loops.

    A branch is followed to its end before the next is begun, and a loop is finished before its way out is taken.
    """
    search = _Search(successors, root)
    loops = _loops(search)
    awaited = Counter(other for others in search.onward.values() for other in others)
    order, ready, open_loops = [], {_TOP: [root]}, [_TOP]
    while open_loops:
        if not ready[open_loops[-1]]:
            del ready[open_loops.pop()]
            continue
        order.append(node := ready[open_loops[-1]].pop())
        if node in search.back:
            open_loops.append(node)
            ready[node] = []
        for other in reversed(search.onward[node]):
            awaited[other] -= 1
            if not awaited[other]:
                # A loop with a second way in may have been left already.
                ready.get(loops.get(other, _TOP), ready[open_loops[-1]]).append(other)
    return order


class _Search:
    """Depth first."""

    def __init__(self, successors: Mapping[str, Sequence[str]], root: str) -> None:
        self.onward: dict[str, list[str]] = {root: []}
        """The edges that close no loop."""
        self.back: dict[str, list[str]] = {}
        """Those that do, by their target."""
        self.spanned: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        """The onward edges, by the nearest ancestor of both ends."""
        self.finished: dict[str, int] = {}
        """Each node's number in the order of entry."""
        path = [(0, root, iter(successors[root]))]
        while path:
            number, node, rest = path[-1]
            if (other := next(rest, None)) is None:
                self.finished[path.pop()[1]] = number
            elif other in self.finished:
                ancestor = path[bisect(path, self.finished[other], key=itemgetter(0)) - 1][1]
                self.spanned[ancestor].append((node, other))
                self.onward[node].append(other)
            elif other in self.onward:
                self.back.setdefault(other, []).append(node)
            else:
                self.spanned[node].append((node, other))
                self.onward[node].append(other)
                path.append((len(self.onward), other, iter(successors[other])))
                self.onward[other] = []


def _loops(search: _Search) -> dict[str, str]:
    """The head of the innermost loop round each node, by Havlak's method with Ramalingam's repair.

    A loop that has been found counts as one node in the next. An edge is put by until both its ends are under the
    head, so that it is followed only once.
    """
    loops: dict[str, str] = {}
    merged: dict[str, str] = {}
    earlier: defaultdict[str, list[str]] = defaultdict(list)
    for head in search.finished:
        for node, other in search.spanned[head]:
            earlier[_outermost(merged, other)].append(node)
        waiting = list(search.back.get(head, ()))
        while waiting:
            if (node := _outermost(merged, waiting.pop())) != head:
                loops[node] = merged[node] = head
                waiting += earlier[node]
    return loops


def _outermost(merged: dict[str, str], node: str) -> str:
    passed = []
    while node in merged:
        passed.append(node)
        node = merged[node]
    merged.update(dict.fromkeys(passed, node))
    return node
