"""Carries sets of states across an edge, in either direction."""

from functools import cache

from msgspec import Struct
from oxidd.util import BooleanOperator

from lantern.analysis.prover.encoding import NEXT, NOW, Encoding
from lantern.analysis.prover.meanings import Meanings
from lantern.analysis.prover.numbers import States
from lantern.analysis.prover.operations import Operation, Operations

AND, IMPLIES = BooleanOperator.AND, BooleanOperator.IMP


class Stage(Struct, frozen=True):
    """As it stands, a guard."""

    holds: States

    def forward(self, states: States) -> States:
        return states & self.holds

    def possibly(self, goal: States) -> States:
        """The states from which it may lead into the goal."""
        return goal & self.holds

    def surely(self, goal: States) -> States:
        """The states from which it leads into the goal whatever happens."""
        return goal & self.holds


class Overwrite(Stage, frozen=True):
    written: States

    def forward(self, states: States) -> States:
        return states.exists(self.written) & self.holds

    def possibly(self, goal: States) -> States:
        return goal.apply_exists(AND, self.holds, self.written)

    def surely(self, goal: States) -> States:
        return self.holds.apply_forall(IMPLIES, goal, self.written)


class Change(Stage, frozen=True):
    """`holds` ties the `NEXT` copy of some fields to the state before."""

    encoding: Encoding
    mask: int

    def forward(self, states: States) -> States:
        after = states.apply_exists(AND, self.holds, self.encoding.variables_of(self.mask, NOW))
        return self.encoding.moved(after, self.mask, NEXT, NOW)

    def possibly(self, goal: States) -> States:
        after = self.encoding.moved(goal, self.mask, NOW, NEXT)
        return after.apply_exists(AND, self.holds, self.encoding.variables_of(self.mask, NEXT))

    def surely(self, goal: States) -> States:
        return ~self.possibly(~goal)


class Crossing(Struct, frozen=True, eq=False):
    stages: tuple[tuple[Stage, bool], ...]
    """Each with whether the player chooses its result."""
    writes: int
    counts: bool

    def forward(self, states: States) -> States:
        for stage, _ in self.stages:
            states = stage.forward(states)
        return states

    def possibly(self, goal: States) -> States:
        for stage, _ in reversed(self.stages):
            goal = stage.possibly(goal)
        return goal

    def surely(self, goal: States) -> States:
        for stage, chosen in reversed(self.stages):
            goal = stage.possibly(goal) if chosen else stage.surely(goal)
        return goal


class Compiler:
    def __init__(self, meanings: Meanings) -> None:
        self._meanings = meanings
        self._encoding = meanings.encoding
        self._stage = cache(self._compile_stage)
        self.crossing = cache(self._compile)

    def _compile(self, begun: int, operations: Operations, dropped: int) -> Crossing:
        encoding = self._encoding
        stages: list[tuple[Stage, bool]] = []
        if begun:
            starts = (encoding.holding(field, field.start) for field in encoding.fields.within(begun))
            stages.append((Overwrite(encoding.all_of(starts), encoding.variables_of(begun)), False))
        writes = run = 0
        for operation in (*operations, *([Operation(0, dropped, None)] if dropped else [])):
            stage, plain = self._stage(operation), operation.writes and not operation.reads
            if plain and run and not run & operation.writes:
                # A run of plain assignments is done in one pass.
                run |= operation.writes
                stages[-1] = (Overwrite(stages[-1][0].holds & stage.holds, encoding.variables_of(run)), False)
            else:
                run = operation.writes if plain else 0
                stages.append((stage, operation.chosen))
            writes |= operation.writes
        return Crossing(tuple(stages), writes, any(operation.counts for operation in operations))

    def _compile_stage(self, operation: Operation) -> Stage:
        encoding = self._encoding
        holds = operation.meaning(self._meanings) if operation.meaning else encoding.always
        encoding.charge(holds)
        if not operation.writes:
            return Stage(holds)
        if operation.reads & operation.writes:
            return Change(holds, encoding, operation.writes)
        return Overwrite(holds, encoding.variables_of(operation.writes))
