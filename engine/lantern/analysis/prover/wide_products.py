"""A product of two large unknowns has no small diagram, so whatever is worked out from one may hold anything."""

from lantern.analysis.prover.state.assignments import Assignment
from lantern.analysis.prover.state.terms import Term, operands
from lantern.analysis.prover.symbolic.operations import Operation, OperationFactory, Operations
from lantern.story.expressions import Arithmetic

_MOST_BITS = 18
"""In all that the two sides of a product or a division read."""


class WithoutWideProducts(OperationFactory):
    def _assignments(self, pairs: tuple[Assignment, ...]) -> Operations:
        unknown = [key for key, value in pairs if self._has_wide_product(value)]
        if not unknown:
            return super()._assignments(pairs)
        # The others go first, since they read the values from before.
        known = self._assign(tuple(pair for pair in pairs if pair[0] not in unknown))
        writes = sum(self.fields.by_key[key].mask for key in unknown)
        return (*known, Operation(0, writes, None), *self.havoc(*unknown))

    def _has_wide_product(self, term: Term) -> bool:
        if isinstance(term, Arithmetic) and term.operator in ("*", "/", "%"):
            left, right = self.fields.reads(term.left), self.fields.reads(term.right)
            if left and right and sum(field.width for field in self.fields.within(left | right)) > _MOST_BITS:
                return True
        return any(map(self._has_wide_product, operands(term)))
