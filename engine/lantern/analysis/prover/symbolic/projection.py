"""Localization abstraction: transitions that know only some fields, and let the forgotten ones hold anything."""

from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import NEXT, Encoding
from lantern.analysis.prover.symbolic.transitions import Assignment, Guard, Relation, Transition

Projected = dict[tuple[Transition, int, bool], Transition]
"""Shared between projections, most of which agree about most transitions."""


class Projection:
    """A projected transition allows every move that the exact one does.

    With `strict` it allows only those whose guards hold whatever was forgotten, which is of use only to steer a search.
    """

    def __init__(self, encoding: Encoding, kept: int, strict: bool, known: Projected) -> None:
        self._encoding, self._kept, self._strict, self._known = encoding, kept, strict, known
        everything = (1 << len(encoding.fields.listed)) - 1
        both = encoding.variables_of(everything) & encoding.variables_of(everything, NEXT)
        self.forgotten = both.exists(encoding.variables_of(kept) & encoding.variables_of(kept, NEXT))
        """Their variables, to quantify over."""

    def transition(self, exact: Transition) -> Transition:
        if (key := (exact, exact.touches & self._kept, self._strict)) not in self._known:
            self._known[key] = self._transition(exact)
        return self._known[key]

    def _transition(self, exact: Transition) -> Transition:
        stages = tuple((kept, angelic) for stage, angelic in exact.stages if (kept := self._stage(stage)))
        writes = exact.writes & self._kept
        return Transition(stages, writes, exact.counts and bool(writes))

    def _stage(self, stage: Guard) -> Guard | None:
        if isinstance(stage, Relation):
            mask = stage.mask & self._kept
            return Relation(stage.holds.exists(self.forgotten), self._encoding, mask) if mask else None
        guard = self._guard(stage.guard if isinstance(stage, Assignment) else stage.holds)
        if isinstance(stage, Assignment) and not (written := stage.written.exists(self.forgotten)).valid():
            return Assignment(stage.holds.exists(self.forgotten), written, guard)
        return None if guard.valid() else Guard(guard)

    def _guard(self, holds: States) -> States:
        return holds.forall(self.forgotten) if self._strict else holds.exists(self.forgotten)
