"""Goes round a loop that counts, such as a job that pays, any number of times in a few steps.

What one lap does is a relation between states. Joined to itself it gives two laps, then four, and so on.
"""

from collections.abc import Iterator

from lantern.analysis.prover.crossings import AND, Change
from lantern.analysis.prover.encoding import BEFORE, NEXT, NOW
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.numbers import States

_MOST_DOUBLINGS = 64


class Laps:
    """`cycle` is the numbers of the loop's edges, in order."""

    def __init__(self, model: Model, cycle: list[int]) -> None:
        self._encoding = model.encoding
        self._crossings = [model.crossings[index] for index in cycle]
        self._mask = 0
        for crossing in self._crossings:
            self._mask |= crossing.writes
        self._mask &= model.held(model.edges[cycle[0]].source)

    def forward(self, states: States) -> States:
        for laps in self._doublings():
            if states == (states := states | laps.forward(states)):
                break
        return states

    def possibly(self, goal: States) -> States:
        for laps in self._doublings():
            if goal == (goal := goal | laps.possibly(goal)):
                break
        return goal

    def surely(self, goal: States) -> States:
        completes = self._encoding.always
        for crossing in reversed(self._crossings):
            for stage, _ in reversed(crossing.stages):
                completes = stage.surely(completes)
        for laps in self._doublings():
            if goal == (goal := goal | completes & laps.surely(goal)):
                break
            completes &= laps.surely(completes)
        return goal

    def _doublings(self) -> Iterator[Change]:
        encoding, mask = self._encoding, self._mask
        run = encoding.same(mask, BEFORE, NOW)
        for crossing in self._crossings:
            run = crossing.forward(run)
        for _ in range(_MOST_DOUBLINGS):
            encoding.charge(run)
            onward = encoding.moved(encoding.moved(run, mask, NOW, NEXT), mask, BEFORE, NOW)
            yield Change(onward, encoding, mask)
            run = encoding.moved(run.apply_exists(AND, onward, encoding.variables_of(mask, NOW)), mask, NEXT, NOW)
