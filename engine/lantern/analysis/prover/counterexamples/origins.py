"""Where the games that a claim is about begin: with any crew, or at some real games."""

from collections.abc import Iterator
from itertools import islice
from typing import Protocol

from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.counterexamples.crews import parties_to_try
from lantern.analysis.prover.counterexamples.real_play import Driver, Start, Trace
from lantern.analysis.prover.fixpoints.initial_states import every_party, initial_states
from lantern.analysis.prover.model import Model, Region
from lantern.machine.adventure import Party
from lantern.machine.state import State

_CREWS_FOR_RANDOM_PLAY = 40


class Origin(Protocol):
    region: Region
    """In the exact model."""

    def towards(self, driver: Driver, promising: Region) -> Iterator[Start]:
        """Games that may begin in a region, plainest first."""

    def every(self, driver: Driver) -> list[Start] | None:
        """None if there are too many to list."""

    def some(self, driver: Driver) -> list[Start]: ...

    def first_state(self, driver: Driver, party: Party) -> State: ...


class AnyCrew:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.region = {START: initial_states(model)}

    def towards(self, driver: Driver, promising: Region) -> Iterator[Start]:
        parties = parties_to_try(self._model, promising[START]) if START in promising else ()
        return (_start(driver, party) for party in parties)

    def every(self, driver: Driver) -> list[Start] | None:
        parties = every_party(self._model.adventure)
        return None if parties is None else [_start(driver, party) for party in parties]

    def some(self, driver: Driver) -> list[Start]:
        return list(islice(self.towards(driver, self.region), _CREWS_FOR_RANDOM_PLAY))

    def first_state(self, driver: Driver, party: Party) -> State:
        return driver.begin(party).freeze()


class GivenGames:
    def __init__(self, model: Model, driver: Driver, starts: list[Start]) -> None:
        self._starts = starts
        self.region: Region = {}
        for _, state in starts:
            if state.stuck != "loop":
                node, states = model.locate(driver.resume(state))
                self.region[node] = self.region.get(node, model.encoding.never) | states

    def towards(self, driver: Driver, promising: Region) -> Iterator[Start]:
        return iter(self._starts)

    def every(self, driver: Driver) -> list[Start]:
        return self._starts

    def some(self, driver: Driver) -> list[Start]:
        return self._starts

    def first_state(self, driver: Driver, party: Party) -> State:
        return next(state for trace, state in self._starts if trace.party is party)


def _start(driver: Driver, party: Party) -> Start:
    return Trace(party), driver.begin(party).freeze()
