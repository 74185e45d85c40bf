"""The reachable states, sorted into winning, losing, and neither for certain."""

from functools import cached_property

from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.fixpoints.initial_states import initial_states
from lantern.analysis.prover.fixpoints.reachability import Backward, Forward
from lantern.analysis.prover.fixpoints.winning import Winning
from lantern.analysis.prover.model import Model, Region
from lantern.machine.game import Game


class Regions:
    def __init__(self, model: Model) -> None:
        self.model = model
        forward = Forward(model, {START: initial_states(model)})
        self.reachable = forward.region
        """Every state that a real game can come to, and perhaps more."""
        self.covered_edges = forward.covered_edges
        winning = Winning.find(model, self.reachable)
        self._winning, self.sweeps = winning.region, winning.sweeps
        self.unproved = model.without(self.reachable, self._winning)
        """Those from which an ending is not certain to be in reach."""

    @cached_property
    def losing(self) -> Region:
        """Those from which no ending is in reach, however kindly the rules treat the crew."""
        return self.model.without(self.unproved, Backward(self.model, self._winning, self.unproved).region)

    def is_winning(self, game: Game) -> bool:
        """Only for a game that waits outside a procedure: within one, the dice may already have fallen."""
        return self._all_in(game, self._winning)

    def is_losing(self, game: Game) -> bool:
        return self._all_in(game, self.losing)

    def _all_in(self, game: Game, region: Region) -> bool:
        node, states = self.model.locate(game)
        return node in region and not (states & self.reachable[node] & ~region[node]).satisfiable()
