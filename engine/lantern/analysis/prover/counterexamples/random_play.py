"""Plays games at random. They show what can be reached, start the refinement off, and may get stuck."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.claims import Claim
from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.counterexamples.pursuit import Pursuit, quarries
from lantern.analysis.prover.counterexamples.real_play import Driver, Sightings, Start, Trace, Witness
from lantern.analysis.prover.counterexamples.whims import Whims
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from lantern.machine.game import Game
from lantern.machine.prompts import Answer

_MOST_AT_A_NODE, _VALUES_KEPT = 12, 4_000_000
_SHORTEST_GAME_ALLOWED, _ANSWERS_FOR_A_BLOCK = 300, 2
_FAULTS_KEPT, _MOST_QUARRIES = 5, 4
_GAMES_FROM_THE_START = 10
_MOVES_FOR_AN_EDGE = 60


class RandomPlay:
    """The same games on every machine. It goes on from where it stopped each time that more are wanted."""

    def __init__(self, model: Model, origin: Origin, claims: list[Claim]) -> None:
        self._model, self._origin = model, origin
        self._chance = Random(0)
        self._visits: defaultdict[int, int] = defaultdict(int)
        self._longest = _SHORTEST_GAME_ALLOWED + _ANSWERS_FOR_A_BLOCK * len(model.adventure.blocks)
        size = len(model.adventure.variables) + len(model.adventure.scenes)
        self._kept_at_a_node = max(1, min(_MOST_AT_A_NODE, _VALUES_KEPT // (size * len(model.graph.waiting) or 1)))
        self._starts: list[Start] = []
        self.games = 0
        self.most_moves = model.budget.chance * min(model.budget.moves, _MOVES_FOR_AN_EDGE * len(model.edges))
        """For one long spell."""
        self.sightings = Sightings()
        self.samples: defaultdict[int, list[Start]] = defaultdict(list)
        """Some of the games that have waited at each node."""
        self.unfinished: list[Start] = []
        self.refutations: dict[Claim, dict[str, Witness]] = {claim: {} for claim in claims}
        """The games that refute a claim on the face of it, by scene."""

    def play(self, games: int, moves: float, until_refuted: Claim | None = None) -> None:
        """Until that many games have been played in all, or that many more answers given."""
        driver = Driver(self._model.adventure, Allowance(moves), self.sightings)
        with suppress(OverBudgetError):
            self._starts = self._starts or self._origin.some(
                Driver(driver.adventure, Allowance(self._model.budget.moves), self.sightings)
            )
            while self._starts and self.games < games and not (until_refuted and self.refutations.get(until_refuted)):
                self.games += 1
                self._play_one(driver, self._next_start(), Whims(self._chance).answer)

    def pursue(self, regions: Regions, games: int, moves: float) -> None:
        """That many games after each of the conditions that keep a doubtful place open, until one gets stuck."""
        pursuits = [Pursuit(quarry, self._chance) for quarry in quarries(regions)[:_MOST_QUARRIES]]
        driver = Driver(self._model.adventure, Allowance(moves), self.sightings)
        with suppress(OverBudgetError):
            for pursuit in pursuits * games if self._starts else ():
                if not self.refutations.get(regions.claim):
                    self._play_one(driver, self._chance.choice(self._starts), pursuit.player())

    def _next_start(self) -> Start:
        """Every other game goes on from somewhere that few have been, so that a long story's end is played too."""
        if self.games < _GAMES_FROM_THE_START or self.games % 2 or not self.samples:
            plain = [start for start in self._starts if start[0].party.credits is None and not start[0].party.newcomers]
            return self._chance.choice(self._starts if self.games % 4 == 3 or not plain else plain)
        nodes = list(self.samples)
        (node,) = self._chance.choices(nodes, [self._visits[node] ** -1.5 for node in nodes])
        return self._chance.choice(self.samples[node])

    def _play_one(self, driver: Driver, start: Start, player: Callable[[Game], Answer]) -> None:
        trace, game = start[0], driver.resume(start[1])
        watched = list(self._watched())
        for _ in range(self._longest):
            for claim in watched:
                if (game.stuck or not claim.has_goals) and claim.covers(game):
                    self._keep(claim, trace.witness(game.scene))
                    watched = [other for other in watched if other != claim]
            if game.stuck or game.ending is not None:
                return
            self._sample(trace, game)
            driver.go_on(game, answer := player(game))
            trace = trace.then((answer,))
        self.unfinished.append((trace, game.freeze()))

    def _watched(self) -> Iterator[Claim]:
        return (claim for claim, found in self.refutations.items() if len(found) < _FAULTS_KEPT)

    def _keep(self, claim: Claim, witness: Witness) -> None:
        found = self.refutations[claim]
        found[witness.scene] = min(found.get(witness.scene, witness), witness, key=bother)

    def _sample(self, trace: Trace, game: Game) -> None:
        """Reservoir sampling."""
        node = self._model.node_of(game)
        self._visits[node] += 1
        if (place := self._chance.randrange(self._visits[node])) < self._kept_at_a_node:
            kept = self.samples[node]
            place = place if len(kept) == self._kept_at_a_node else len(kept)
            kept[place : place + 1] = [(trace, game.freeze())]


def bother(witness: Witness) -> tuple[bool, int]:
    """How much trouble it is to follow. One that needs a crew file is the most."""
    return witness.party.credits is not None, len(witness.answers)
