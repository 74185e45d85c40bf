"""Looks for a real game that refutes a claim."""

from collections.abc import Iterable
from math import inf

from lantern.analysis.prover.counterexamples.distances import Distances, ShortestDistances
from lantern.analysis.prover.counterexamples.exhaustive_search import refutes
from lantern.analysis.prover.counterexamples.guided_search import GuidedSearch
from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.counterexamples.real_play import Driver, Start, Trace, Witness
from lantern.analysis.prover.counterexamples.traps import Trap
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game


def witness_along(driver: Driver, regions: Regions, distances: Distances, starts: Iterable[Start]) -> Witness | None:
    """The first game on the way that refutes the claim. `distances` are in the exact model, or a coarser one."""

    def has_arrived(trace: Trace, game: Game, distance: int | None) -> bool:
        if not regions.claim.covers(game) or _is_aside(game):
            return False
        is_suspect = not regions.claim.has_goals or game.stuck or distance == 0 or regions.is_hopeless(game)
        return bool(is_suspect) and refutes(driver, regions, game)

    return GuidedSearch(driver, regions.model.exact, distances, has_arrived).find(starts)


def _is_aside(game: Game) -> bool:
    return game.ending is None and bool(game.stack) and game.stack[-1].place.startswith(RULES_PLACE)


class TrapSearch:
    """For a game that ends up in one trap."""

    def __init__(self, driver: Driver, regions: Regions, trap: Trap) -> None:
        self._driver, self._regions, self._trap = driver, regions, trap
        self._nearest: tuple[int, Trace, Game] | None = None

    @property
    def next_best(self) -> Witness | None:
        """Of the games met that have no way out, the one nearest to the trap."""
        return self._nearest[1].witness(self._nearest[2].scene) if self._nearest else None

    def find(self, origin: Origin) -> Witness | None:
        model = self._regions.model
        distances = ShortestDistances(model, self._trap.states, self._regions.reachable)
        starts = origin.towards(self._driver, distances.leading)
        return GuidedSearch(self._driver, model, distances, self._has_arrived).find(starts)

    def _has_arrived(self, trace: Trace, game: Game, distance: int | None) -> bool:
        is_there = game.scene in self._trap.scenes
        if game.stuck == "loop":
            self._nearest = 0, trace, game
            return self._trap.loops and is_there
        if distance is None:
            return False
        if distance == 0 and is_there and not _is_aside(game) and refutes(self._driver, self._regions, game):
            return True
        if self._trap.certain and distance < (self._nearest or (inf,))[0] and self._regions.is_hopeless(game):
            self._nearest = distance, trace, game
        return False
