"""Plays the real machine towards a goal, best first by the diagrams' distance to it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, islice

from msgspec import Struct

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.counterexamples.answers import every_answer, representative_answers
from lantern.analysis.prover.counterexamples.distances import Distances
from lantern.analysis.prover.counterexamples.procedure_paths import ProcedurePath, procedure_paths
from lantern.analysis.prover.counterexamples.real_play import Driver, Start, Trace, Witness, in_procedure
from lantern.analysis.prover.model import Model
from lantern.machine.game import Game
from lantern.machine.prompts import Deal
from lantern.machine.state import State

# A procedure that will not give what is wanted sinks in its queue, by one answer's distance for this many moves.
# The crew that is making them sinks among the crews, and faster: another may win the fight that this one cannot.
_PATIENCE_WITH_A_PROCEDURE, _PATIENCE_WITH_A_CREW = 200, 20

Arrival = Callable[[Trace, Game, int | None], bool]
"""Whether a game, at that distance, is the one that is wanted."""


class _Candidate(Struct, order=True):
    """A game worth following, and the ways on from it that have yet to be tried."""

    distance: float
    age: int
    trace: Trace
    ways: Iterator[ProcedurePath]
    in_procedure: bool


class GuidedSearch:
    """Between equals it takes the plainer crew and the earlier game."""

    def __init__(self, driver: Driver, model: Model, distances: Distances, has_arrived: Arrival) -> None:
        self._driver, self._model, self._distances, self._has_arrived = driver, model, distances, has_arrived
        self._ages = count()
        self._seen: set[State] = set()

    def find(self, starts: Iterable[Start]) -> Witness | None:
        with suppress(OverBudgetError):
            return self._search(starts)
        return None

    def _search(self, starts: Iterable[Start]) -> Witness | None:
        crews: list[tuple[float, int, float, list[_Candidate]]] = []
        for rank, (trace, state) in enumerate(starts):
            candidates: list[_Candidate] = []
            if self._arrives(trace, game := self._driver.resume(state), candidates):
                return trace.witness(game.scene)
            if candidates:
                heappush(crews, (candidates[0].distance, rank, 0, candidates))
        while crews:
            _, rank, handicap, candidates = heappop(crews)
            expected = self._driver.moves.left - (not candidates[0].in_procedure)
            if witness := self._follow(candidates):
                return witness
            handicap += max(0, expected - self._driver.moves.left) / _PATIENCE_WITH_A_CREW
            if candidates:
                heappush(crews, (candidates[0].distance + handicap, rank, handicap, candidates))
        return None

    def _follow(self, candidates: list[_Candidate]) -> Witness | None:
        """Makes one move from the best of a crew's candidates."""
        candidate = heappop(candidates)
        for way in islice(candidate.ways, 1):
            candidate.distance += candidate.in_procedure / _PATIENCE_WITH_A_PROCEDURE
            heappush(candidates, candidate)
            if way is not None:
                answers, game = way
                if self._arrives(trace := candidate.trace.then(answers), game, candidates):
                    return trace.witness(game.scene)
        return None

    def _arrives(self, trace: Trace, game: Game, candidates: list[_Candidate]) -> bool:
        """If the game is not there and may yet get there, it joins the candidates."""
        state = game.freeze()
        if state in self._seen:
            return False
        self._seen.add(state)
        is_over = game.ending is not None or game.stuck == "loop"
        distance = None if is_over else self._distances.of(*self._model.locate(game))
        if self._has_arrived(trace, game, distance):
            return True
        if distance is not None:
            # At the goal itself, the whole of a hand may matter.
            answers = every_answer if distance == 0 and isinstance(game.prompt, Deal) else representative_answers
            plain = (((answer,), self._driver.answer(state, answer)) for answer in answers(game))
            ways = procedure_paths(self._driver, game) if (busy := in_procedure(game)) else plain
            heappush(candidates, _Candidate(distance, next(self._ages), trace, ways, busy))
        return False
