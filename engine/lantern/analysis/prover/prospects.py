"""What the diagrams say of each state that a game may come to."""

from functools import cached_property

from lantern.analysis.prover.crews import starting_states
from lantern.analysis.prover.graph import START
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.spreading import Backward, Forward, Winning
from lantern.machine.game import Game


class Prospects:
    def __init__(self, model: Model) -> None:
        self.model = model
        forward = Forward(model, {START: starting_states(model)})
        self.reached = forward.region
        """Every state that a real game can come to, and perhaps more."""
        self.crossed = forward.crossed
        winning = Winning.find(model, self.reached)
        self._winning, self.laps = winning.region, winning.laps
        self.doubtful = model.without(self.reached, self._winning)
        """Those from which an ending is not certain to be in reach."""

    @cached_property
    def doomed(self) -> Region:
        """Those from which no ending is in reach, however kindly the rules treat the crew."""
        return self.model.without(self.doubtful, Backward(self.model, self._winning, self.doubtful).region)

    def surely_wins(self, game: Game) -> bool:
        """Only for a game that waits outside a procedure: within one, the dice may already have fallen."""
        return self._all_in(game, self._winning)

    def is_doomed(self, game: Game) -> bool:
        return self._all_in(game, self.doomed)

    def _all_in(self, game: Game, region: Region) -> bool:
        node, states = self.model.locate(game)
        return node in region and not (states & self.reached[node] & ~region[node]).satisfiable()
