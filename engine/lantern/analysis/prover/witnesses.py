"""Looks for a real game that ends up in a trap."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, islice
from math import inf

from msgspec import Struct

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.crews import parties_to_try
from lantern.analysis.prover.distances import Distances
from lantern.analysis.prover.exhaustive_search import has_no_way_out
from lantern.analysis.prover.graph import START
from lantern.analysis.prover.procedure_paths import ProcedurePath, procedure_paths
from lantern.analysis.prover.prospects import Prospects
from lantern.analysis.prover.real_play import Player, Trail, Witness, in_procedure, telling_answers
from lantern.analysis.prover.traps import Trap
from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game
from lantern.machine.prompts import Answer
from lantern.machine.state import State

# A procedure that will not give what is wanted sinks in its queue, by one answer's distance for this many moves.
# The crew that is making them sinks among the crews, and faster: another may win the fight that this one cannot.
_PATIENCE_WITH_A_PROCEDURE, _PATIENCE_WITH_A_CREW = 200, 20
_MOVES_TO_CONFIRM = 4_000


class _Lead(Struct, order=True):
    """A game worth following, and the ways on from it that have yet to be tried."""

    distance: float
    age: int
    trail: Trail
    ways: Iterator[ProcedurePath]
    in_procedure: bool


class WitnessSearch:
    """Best first, by the diagrams' distance to the trap. Between equals, the plainer crew and the earlier game."""

    def __init__(self, player: Player, prospects: Prospects, trap: Trap) -> None:
        self._player, self._prospects, self._trap = player, prospects, trap
        self._distances = Distances(prospects.model, trap.states, prospects.reached)
        self._ages = count()
        self._seen: set[State] = set()
        self._nearest: tuple[int, Trail, Game] | None = None

    @property
    def next_best(self) -> Witness | None:
        """Of the games met that have no way out, the one nearest to the trap."""
        return self._nearest[1].witness(self._nearest[2].scene) if self._nearest else None

    def find(self) -> Witness | None:
        with suppress(OverBudgetError):
            return self._search()
        return None

    def _search(self) -> Witness | None:
        crews: list[tuple[float, int, float, list[_Lead]]] = []
        for rank, party in enumerate(parties_to_try(self._prospects.model, self._distances.leading[START])):
            leads: list[_Lead] = []
            if self._arrives(Trail(party), game := self._player.begin(party), leads):
                return Trail(party).witness(game.scene)
            if leads:
                heappush(crews, (leads[0].distance, rank, 0, leads))
        while crews:
            _, rank, handicap, leads = heappop(crews)
            expected = self._player.moves.left - (not leads[0].in_procedure)
            if witness := self._follow(leads):
                return witness
            handicap += max(0, expected - self._player.moves.left) / _PATIENCE_WITH_A_CREW
            if leads:
                heappush(crews, (leads[0].distance + handicap, rank, handicap, leads))
        return None

    def _follow(self, leads: list[_Lead]) -> Witness | None:
        """Makes one move from the best of a crew's leads."""
        lead = heappop(leads)
        for way in islice(lead.ways, 1):
            lead.distance += lead.in_procedure / _PATIENCE_WITH_A_PROCEDURE
            heappush(leads, lead)
            if way is not None:
                answers, game = way
                if self._arrives(trail := lead.trail.then(answers), game, leads):
                    return trail.witness(game.scene)
        return None

    def _arrives(self, trail: Trail, game: Game, leads: list[_Lead]) -> bool:
        """Whether the game is in the trap. If it may yet get there, it joins the leads."""
        state = game.freeze()
        if game.ending is not None or state in self._seen:
            return False
        self._seen.add(state)
        if game.stuck == "loop":
            self._nearest = 0, trail, game
            return self._trap.loops and game.scene in self._trap.scenes
        distance = self._distances.of(*self._prospects.model.locate(game))
        if distance is None:
            return False
        if distance == 0 and self._is_trapped(game):
            return True
        if self._trap.certain and distance < (self._nearest or (inf,))[0] and self._prospects.is_doomed(game):
            self._nearest = distance, trail, game
        busy = in_procedure(game)
        ways = procedure_paths(self._player, game) if busy else self._choices(state, telling_answers(game))
        heappush(leads, _Lead(distance, next(self._ages), trail, ways, busy))
        return False

    def _choices(self, state: State, answers: list[Answer]) -> Iterator[ProcedurePath]:
        return (((answer,), self._player.answer(state, answer)) for answer in answers)

    def _is_trapped(self, game: Game) -> bool:
        if game.scene not in self._trap.scenes or game.stack[-1].place.startswith(RULES_PLACE):
            return False
        moves = self._player.moves
        try:
            return has_no_way_out(Player(game.adventure, moves.part(_MOVES_TO_CONFIRM)), self._prospects, game)
        except OverBudgetError:
            return False
