"""An edge's operations, compiled: the image of a set of states, and its two preimages."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import AND, CURRENT, IMPLIES, NEXT, Encoding
from lantern.analysis.prover.symbolic.evaluation import Evaluator
from lantern.analysis.prover.symbolic.operations import Operation, Operations


class Guard(Struct, frozen=True):
    """One stage of a transition. This one keeps the states where `holds` does."""

    holds: States

    def image(self, states: States) -> States:
        return states & self.holds

    def may_preimage(self, goal: States) -> States:
        """The states from which it may lead into the goal."""
        return goal & self.holds

    def must_preimage(self, goal: States) -> States:
        """The states from which it leads into the goal whatever happens."""
        return goal & self.holds


class Assignment(Guard, frozen=True):
    """Requires `guard`, forgets some fields, and then requires `holds`."""

    written: States
    guard: States

    def image(self, states: States) -> States:
        return states.apply_exists(AND, self.guard, self.written) & self.holds

    def may_preimage(self, goal: States) -> States:
        return goal.apply_exists(AND, self.holds, self.written) & self.guard

    def must_preimage(self, goal: States) -> States:
        return self.holds.apply_forall(IMPLIES, goal, self.written) & self.guard


class Relation(Guard, frozen=True):
    """`holds` ties the `NEXT` copy of some fields to the state before."""

    encoding: Encoding
    mask: int

    def image(self, states: States) -> States:
        after = states.apply_exists(AND, self.holds, self.encoding.variables_of(self.mask, CURRENT))
        return self.encoding.renamed(after, self.mask, NEXT, CURRENT)

    def may_preimage(self, goal: States) -> States:
        after = self.encoding.renamed(goal, self.mask, CURRENT, NEXT)
        return after.apply_exists(AND, self.holds, self.encoding.variables_of(self.mask, NEXT))

    def must_preimage(self, goal: States) -> States:
        return ~self.may_preimage(~goal)


class Transition(Struct, frozen=True, eq=False):
    stages: tuple[tuple[Guard, bool], ...]
    """Each with whether it is angelic."""
    writes: int
    counts: bool
    touches: int = 0
    """Every field that it reads or changes."""

    def image(self, states: States) -> States:
        for stage, _ in self.stages:
            states = stage.image(states)
        return states

    def may_preimage(self, goal: States) -> States:
        for stage, _ in reversed(self.stages):
            goal = stage.may_preimage(goal)
        return goal

    def must_preimage(self, goal: States) -> States:
        for stage, angelic in reversed(self.stages):
            goal = stage.may_preimage(goal) if angelic else stage.must_preimage(goal)
        return goal


class TransitionCompiler:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._encoding = evaluator.encoding
        self._stage = cache(self._compile_stage)
        self.transition = cache(self._compile)

    def _compile(self, begun: int, operations: Operations, dropped: int) -> Transition:
        encoding = self._encoding
        stages: list[tuple[Guard, bool]] = []
        if begun:
            starts = (encoding.holding(field, field.start) for field in encoding.fields.within(begun))
            stages.append((Assignment(encoding.all_of(starts), encoding.variables_of(begun), encoding.always), False))
        writes = run = reads = 0
        for operation in (*operations, *([Operation(0, dropped, None)] if dropped else [])):
            stage, plain = self._stage(operation), operation.writes and not operation.reads
            if plain and run and not run & operation.writes:
                # A run of plain assignments is done in one pass.
                run |= operation.writes
                stages[-1] = (
                    replace(stages[-1][0], holds=stages[-1][0].holds & stage.holds, written=encoding.variables_of(run)),
                    False,
                )
            else:
                run = operation.writes if plain else 0
                if isinstance(stage, Assignment) and stages and type(stages[-1][0]) is Guard:
                    stage = replace(stage, guard=stages.pop()[0].holds)  # One pass over the diagram does both.
                stages.append((stage, operation.angelic))
            writes, reads = writes | operation.writes, reads | operation.reads
        return Transition(
            tuple(stages), writes, any(operation.counts for operation in operations), begun | reads | writes
        )

    def _compile_stage(self, operation: Operation) -> Guard:
        encoding = self._encoding
        holds = operation.relation(self._evaluator) if operation.relation else encoding.always
        encoding.charge(holds)
        if not operation.writes:
            return Guard(holds)
        if operation.reads & operation.writes:
            return Relation(holds, encoding, operation.writes)
        return Assignment(holds, encoding.variables_of(operation.writes), encoding.always)
