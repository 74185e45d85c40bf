"""States that the exact model can come to, from which ways to a doubt are tried."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.counterexamples.random_play import RandomPlay
from lantern.analysis.prover.counterexamples.real_play import Driver, Start
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.symbolic.bit_vectors import States

Path = tuple[tuple[int, States], ...]


class Sample(Struct, frozen=True, eq=False):
    path: Path
    """From a real game, or from where games begin, to these states."""
    game: Start | None = None

    @property
    def node(self) -> int:
        return self.path[-1][0]

    @property
    def states(self) -> States:
        return self.path[-1][1]


class Samples:
    """A real game is turned into a set of states only when its node is asked about."""

    def __init__(self, model: Model, origin: Origin, play: RandomPlay, driver: Driver) -> None:
        self._model, self._play, self._driver = model.exact, play, driver
        self._added = {node: [Sample(((node, states),))] for node, states in origin.region.items()}
        self._located: dict[int, list[Sample]] = {}

    def add(self, sample: Sample) -> None:
        self._added.setdefault(sample.node, []).append(sample)

    def at(self, node: int) -> list[Sample]:
        if node not in self._located:
            games = self._play.samples.get(node, ())
            self._located[node] = [Sample((self._model.locate(self._driver.resume(it[1])),), it) for it in games]
            self._model.encoding.work.spend(len(games) * self._model.tracked_at(node).bit_count() * 10)
        return self._located[node] + self._added.get(node, [])

    def within(self, node: int, states: States) -> Iterator[Sample]:
        return (sample for sample in self.at(node) if (sample.states & states).satisfiable())
