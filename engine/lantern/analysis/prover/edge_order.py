"""The order in which to work through the graph."""

from collections.abc import Iterator
from heapq import heappop, heappush

from lantern.analysis.prover.graph import START, Edge, Graph


def components(successors: list[list[int]], roots: list[int]) -> tuple[list[int], list[int]]:
    """Tarjan's method, without recursion.

    Gives each node the number of its strongly connected component, which rises along every path, and the time
    at which the search left it, which falls along every edge but one that closes a loop. Both are 0 if no root
    leads to the node.
    """
    size = len(successors)
    component, left, entered, low = ([0] * size for _ in range(4))
    open_nodes: list[int] = []
    clock, number = 0, size
    for root in roots:
        path = [] if entered[root] else [(root, iter(successors[root]))]
        while path:
            node, rest = path[-1]
            if not entered[node]:
                entered[node] = low[node] = clock = clock + 1
                open_nodes.append(node)
            for other in rest:
                if not entered[other]:
                    path.append((other, iter(successors[other])))
                    break
                if not component[other] and entered[other] < low[node]:
                    low[node] = entered[other]
            else:
                path.pop()
                left[node] = clock = clock + 1
                if low[node] == entered[node]:
                    while not component[node]:
                        component[open_nodes.pop()] = number
                    number -= 1
                else:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
    return component, left


class EdgeOrder:
    """The edges that the start leads to, in story order.

    Each choice of a hub is followed all the way back to the hub before the next is looked at, so one sweep
    finds every combination of them.
    """

    def __init__(self, graph: Graph) -> None:
        self.component, self.left = components([[edge.target for edge in out] for out in graph.leaving], [START])
        self.edges = sorted(self._depth_first(graph), key=lambda edge: self.component[edge.target])
        self.out_of: list[list[int]] = [[] for _ in graph.leaving]
        self.into: list[list[int]] = [[] for _ in graph.leaving]
        for index, edge in enumerate(self.edges):
            self.out_of[edge.source].append(index)
            self.into[edge.target].append(index)

    def _depth_first(self, graph: Graph) -> Iterator[Edge]:
        left, awaited = self.left, [0] * len(graph.leaving)
        for source, out in enumerate(graph.leaving):
            for edge in out:
                awaited[edge.target] += left[edge.target] < left[source]
        ready = graph.leaving[START][::-1]
        while ready:
            edge = ready.pop()
            yield edge
            if left[edge.target] < left[edge.source]:
                awaited[edge.target] -= 1
                if not awaited[edge.target]:
                    ready += reversed(graph.leaving[edge.target])


class Agenda:
    """The edges that have something new to carry. It settles one component before it starts on the next."""

    def __init__(self, edge_order: EdgeOrder, backward: bool) -> None:
        self._edge_order = edge_order
        self._backward = backward
        self._heap: list[tuple[int, int, int]] = []
        self._queued: set[int] = set()
        self._component = self._position = 0
        self.lap = 0
        """How many sweeps it has begun over the component in hand."""

    def wake(self, node: int) -> None:
        edge_order, queued = self._edge_order, self._queued
        for index in edge_order.into[node] if self._backward else edge_order.out_of[node]:
            if index not in queued:
                queued.add(index)
                if self._backward:
                    component, position = -edge_order.component[edge_order.edges[index].source], -index
                else:
                    component, position = edge_order.component[edge_order.edges[index].target], index
                if component != self._component:
                    lap = 0
                else:
                    lap = self.lap if self.lap and position > self._position else self.lap + 1
                heappush(self._heap, (component, lap, position))

    def __iter__(self) -> Iterator[int]:
        while self._heap:
            self._component, self.lap, self._position = heappop(self._heap)
            index = abs(self._position)
            self._queued.remove(index)
            yield index
