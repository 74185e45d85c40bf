"""Loop acceleration by iterative squaring, for a loop that counts, such as a job that pays.

One iteration is a relation between states. Composed with itself it gives two, then four, and so on.
"""

from collections.abc import Iterator

from lantern.analysis.prover.model import Model
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import AND, CURRENT, NEXT, ORIGIN
from lantern.analysis.prover.symbolic.transitions import Relation

_MOST_DOUBLINGS = 64


class AcceleratedLoop:
    """`cycle` is the numbers of the loop's edges, in order."""

    def __init__(self, model: Model, cycle: list[int]) -> None:
        self._encoding = model.encoding
        self._transitions = [model.transitions[index] for index in cycle]
        self._exact, self._surely = [model.exact.transitions[index] for index in cycle], model.surely
        self._mask = 0
        for transition in self._transitions:
            self._mask |= transition.writes
        self._mask &= model.tracked_at(model.edges[cycle[0]].source)

    def image(self, states: States) -> States:
        for repeated in self._doublings():
            if states == (states := states | repeated.image(states)):
                break
        return states

    def may_preimage(self, goal: States) -> States:
        for repeated in self._doublings():
            if goal == (goal := goal | repeated.may_preimage(goal)):
                break
        return goal

    def must_preimage(self, goal: States) -> States:
        completes = self._encoding.always
        for transition in reversed(self._exact):
            for stage, _ in reversed(transition.stages):
                completes = stage.must_preimage(completes)
        completes, found = self._surely(completes), self._surely(goal)
        for repeated in self._doublings():
            if found == (found := found | completes & repeated.must_preimage(found)):
                break
            completes &= repeated.must_preimage(completes)
        return goal | found

    def _doublings(self) -> Iterator[Relation]:
        encoding, mask = self._encoding, self._mask
        run = encoding.same(mask, ORIGIN, CURRENT)
        for transition in self._transitions:
            run = transition.image(run)
        for _ in range(_MOST_DOUBLINGS):
            encoding.charge(run)
            onward = encoding.renamed(encoding.renamed(run, mask, CURRENT, NEXT), mask, ORIGIN, CURRENT)
            yield Relation(onward, encoding, mask)
            run = encoding.renamed(
                run.apply_exists(AND, onward, encoding.variables_of(mask, CURRENT)), mask, NEXT, CURRENT
            )
