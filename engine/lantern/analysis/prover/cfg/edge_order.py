"""The order in which to work through the graph."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush

from lantern.analysis.components import components
from lantern.analysis.prover.cfg.graph import START, Edge, Graph


class EdgeOrder:
    """The edges that the start leads to, in story order.

    Each choice of a hub is followed all the way back to the hub before the next is looked at, so one sweep
    finds every combination of them.
    """

    def __init__(self, graph: Graph) -> None:
        self.component, self.postorder = components([[edge.target for edge in out] for out in graph.leaving], [START])
        self.edges = sorted(self._depth_first(graph), key=lambda edge: self.component[edge.target])
        self.out_of: list[list[int]] = [[] for _ in graph.leaving]
        self.into: list[list[int]] = [[] for _ in graph.leaving]
        for index, edge in enumerate(self.edges):
            self.out_of[edge.source].append(index)
            self.into[edge.target].append(index)

    @cached_property
    def members(self) -> dict[int, list[int]]:
        """The nodes of each component."""
        members = defaultdict(list)
        for node, component in enumerate(self.component):
            members[component].append(node)
        return members

    def index_of(self, edge: Edge) -> int:
        return next(index for index in self.out_of[edge.source] if self.edges[index] is edge)

    def _depth_first(self, graph: Graph) -> Iterator[Edge]:
        postorder, awaited = self.postorder, [0] * len(graph.leaving)
        for source, out in enumerate(graph.leaving):
            for edge in out:
                if postorder[edge.target] < postorder[source]:
                    awaited[edge.target] += 1
        ready = graph.leaving[START][::-1]
        while ready:
            edge = ready.pop()
            yield edge
            if postorder[edge.target] < postorder[edge.source]:
                awaited[edge.target] -= 1
                if not awaited[edge.target]:
                    ready += reversed(graph.leaving[edge.target])


class Worklist:
    """The edges that have something new to carry. It settles one component before it starts on the next."""

    def __init__(self, edge_order: EdgeOrder, backward: bool) -> None:
        self._edges, self._components = edge_order.edges, edge_order.component
        self._edges_at = edge_order.into if backward else edge_order.out_of
        self._backward = backward
        self._heap: list[tuple[int, int, int]] = []
        self._queued: set[int] = set()
        self._component = self._position = 0
        self.sweep = 0
        """How many sweeps it has begun over the component in hand."""

    def push(self, node: int) -> None:
        queued = self._queued
        for index in self._edges_at[node]:
            if index not in queued:
                queued.add(index)
                if self._backward:
                    component, position = -self._components[self._edges[index].source], -index
                else:
                    component, position = self._components[self._edges[index].target], index
                if component != self._component:
                    sweep = 0
                else:
                    sweep = self.sweep if self.sweep and position > self._position else self.sweep + 1
                heappush(self._heap, (component, sweep, position))

    def __iter__(self) -> Iterator[int]:
        heap, queued = self._heap, self._queued
        while heap:
            self._component, self.sweep, self._position = heappop(heap)
            index = -self._position if self._backward else self._position
            queued.remove(index)
            yield index
