"""Looks for a real game that ends up in a trap."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, islice
from math import inf

from msgspec import Struct

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.counterexamples.answers import representative_answers
from lantern.analysis.prover.counterexamples.crews import parties_to_try
from lantern.analysis.prover.counterexamples.distances import Distances
from lantern.analysis.prover.counterexamples.exhaustive_search import has_no_way_out
from lantern.analysis.prover.counterexamples.procedure_paths import ProcedurePath, procedure_paths
from lantern.analysis.prover.counterexamples.real_play import (
    Driver,
    Trace,
    Witness,
    in_procedure,
)
from lantern.analysis.prover.counterexamples.traps import Trap
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game
from lantern.machine.prompts import Answer
from lantern.machine.state import State

# A procedure that will not give what is wanted sinks in its queue, by one answer's distance for this many moves.
# The crew that is making them sinks among the crews, and faster: another may win the fight that this one cannot.
_PATIENCE_WITH_A_PROCEDURE, _PATIENCE_WITH_A_CREW = 200, 20
_MOVES_TO_CONFIRM = 4_000


class _Candidate(Struct, order=True):
    """A game worth following, and the ways on from it that have yet to be tried."""

    distance: float
    age: int
    trace: Trace
    ways: Iterator[ProcedurePath]
    in_procedure: bool


class WitnessSearch:
    """Best first, by the diagrams' distance to the trap. Between equals, the plainer crew and the earlier game."""

    def __init__(self, driver: Driver, regions: Regions, trap: Trap) -> None:
        self._driver, self._regions, self._trap = driver, regions, trap
        self._distances = Distances(regions.model, trap.states, regions.reachable)
        self._ages = count()
        self._seen: set[State] = set()
        self._nearest: tuple[int, Trace, Game] | None = None

    @property
    def next_best(self) -> Witness | None:
        """Of the games met that have no way out, the one nearest to the trap."""
        return self._nearest[1].witness(self._nearest[2].scene) if self._nearest else None

    def find(self) -> Witness | None:
        with suppress(OverBudgetError):
            return self._search()
        return None

    def _search(self) -> Witness | None:
        crews: list[tuple[float, int, float, list[_Candidate]]] = []
        for rank, party in enumerate(parties_to_try(self._regions.model, self._distances.leading[START])):
            candidates: list[_Candidate] = []
            if self._arrives(Trace(party), game := self._driver.begin(party), candidates):
                return Trace(party).witness(game.scene)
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
        """Whether the game is in the trap. If it may yet get there, it joins the candidates."""
        state = game.freeze()
        if game.ending is not None or state in self._seen:
            return False
        self._seen.add(state)
        if game.stuck == "loop":
            self._nearest = 0, trace, game
            return self._trap.loops and game.scene in self._trap.scenes
        distance = self._distances.of(*self._regions.model.locate(game))
        if distance is None:
            return False
        if distance == 0 and self._is_trapped(game):
            return True
        if self._trap.certain and distance < (self._nearest or (inf,))[0] and self._regions.is_losing(game):
            self._nearest = distance, trace, game
        busy = in_procedure(game)
        ways = procedure_paths(self._driver, game) if busy else self._choices(state, representative_answers(game))
        heappush(candidates, _Candidate(distance, next(self._ages), trace, ways, busy))
        return False

    def _choices(self, state: State, answers: Iterator[Answer]) -> Iterator[ProcedurePath]:
        return (((answer,), self._driver.answer(state, answer)) for answer in answers)

    def _is_trapped(self, game: Game) -> bool:
        if game.scene not in self._trap.scenes or game.stack[-1].place.startswith(RULES_PLACE):
            return False
        moves = self._driver.moves
        try:
            return has_no_way_out(Driver(game.adventure, moves.part(_MOVES_TO_CONFIRM)), self._regions, game)
        except OverBudgetError:
            return False
