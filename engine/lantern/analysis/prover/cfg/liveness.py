"""Where each field has to be tracked: from the first edge that touches it to the last that can read it.

Before that it has its starting value, and after that nothing depends on it. So a long story costs no more at
any one point than a short one.
"""

from collections.abc import Iterator, Mapping

from lantern.analysis.prover.cfg.edge_order import EdgeOrder, Worklist
from lantern.analysis.prover.cfg.graph import START, Edge
from lantern.analysis.prover.state.fields import ACTOR, Field, Fields
from lantern.analysis.prover.symbolic.operations import Operations
from lantern.story.expressions import MemberFact


class Liveness:
    def __init__(self, edge_order: EdgeOrder, fields: Fields, inputs: int, observed: Mapping[int, int]) -> None:
        """`inputs` are the fields whose first value is not known, and `observed` those that are read at a node."""
        self._edge_order = edge_order
        self._fields = fields
        self._live = [0] * len(edge_order.component)
        self._touched = {edge_order.component[START]: inputs}
        for node, mask in observed.items():
            self._live[node] = mask
            self._touched[edge_order.component[node]] = self._touched.get(edge_order.component[node], 0) | mask
        self._find_live()
        self._find_touched()

    def tracked_at(self, node: int) -> int:
        return self._live[node] & self._touched[self._edge_order.component[node]]

    def sliced(self, edge: Edge) -> tuple[int, Operations, int]:
        """The fields that start to be tracked on an edge, its operations that matter, and the fields dropped."""
        component, live = self._edge_order.component, self._live
        needed, operations = _needed(edge.operations, live[edge.target]) if edge.operations else (live[edge.target], ())
        before = self._touched[component[edge.source]]
        begun = needed & self._touched[component[edge.target]] & ~before
        known = live[edge.source] & before | begun
        for operation in operations:
            known |= operation.writes if operation.relation else 0
        return begun, operations, known & ~live[edge.target]

    def by_first_use(self) -> Iterator[Field]:
        """Flags that are set together end up side by side, which is what keeps the diagrams small.

        Who is here comes as late as it can, but before any fact about them.
        """
        fields = self._fields
        seen = crew = fields.presence | (fields.by_key[ACTOR].mask if ACTOR in fields.by_key else 0)
        about_them = sum(field.mask for field in fields.listed if isinstance(field.key, MemberFact))
        for edge in self._edge_order.edges:
            for operation in edge.operations:
                if operation.relation and (fresh := (operation.reads | operation.writes) & ~seen):
                    seen |= fresh
                    for mask in (crew, fresh) if fresh & about_them else (fresh,):
                        yield from reversed(list(fields.within(mask)))
        yield from fields.listed

    def _find_live(self) -> None:
        edges, component, live = self._edge_order.edges, self._edge_order.component, self._live
        worklist = Worklist(self._edge_order, backward=True)
        # One pass from the end settles all that is not in a loop.
        for edge in reversed(edges):
            live[edge.source] |= (
                _needed(edge.operations, live[edge.target])[0] if edge.operations else live[edge.target]
            )
            if component[edge.source] == component[edge.target]:
                worklist.push(edge.source)
        for index in worklist:
            edge = edges[index]
            needed = live[edge.source] | _needed(edge.operations, live[edge.target])[0]
            if needed != live[edge.source]:
                live[edge.source] = needed
                worklist.push(edge.source)

    def _find_touched(self) -> None:
        component, touched = self._edge_order.component, self._touched
        for edge in self._edge_order.edges:
            mask = touched.get(component[edge.source], 0) | touched.get(component[edge.target], 0)
            for operation in edge.operations:
                mask |= operation.reads | operation.writes
            touched[component[edge.target]] = mask


def _needed(operations: Operations, live: int) -> tuple[int, Operations]:
    """What must be known before some operations, given what must be known after; and those that bear on it."""
    kept: Operations = ()
    for operation in reversed(operations):
        if not operation.writes or operation.writes & live:
            live = live & ~operation.writes | operation.reads
            kept = (operation, *kept)
    return live, kept
