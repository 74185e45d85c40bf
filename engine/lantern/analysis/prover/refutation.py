"""Settles the states that the fixpoints leave unproved, by real play: with a witness, or by trying every game."""

from collections.abc import Mapping
from itertools import islice

from msgspec import Struct

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.counterexamples.distances import ShortestDistances
from lantern.analysis.prover.counterexamples.exhaustive_search import try_every_game
from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness
from lantern.analysis.prover.counterexamples.traps import Trap, traps
from lantern.analysis.prover.counterexamples.witnesses import TrapSearch, witness_along
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.inconclusive import InconclusiveError

_MOST_TRAPS = 50


class Fault(Struct, frozen=True):
    witness: Witness
    trap: Trap | None = None


class Ruling(Struct, frozen=True):
    """On one claim. It holds if there are no faults and no doubts."""

    regions: Regions | None
    faults: tuple[Fault, ...] = ()
    unconfirmed: tuple[Trap, ...] = ()
    """Traps that no real game was found to come to."""
    gave_up: InconclusiveError | None = None
    sweeps: Mapping[int, int] = {}
    """If it holds: how many each component took to win."""

    @property
    def is_open(self) -> bool:
        return not self.faults and bool(self.unconfirmed or self.gave_up)

    @property
    def holds(self) -> bool:
        return not (self.faults or self.is_open)


def settled(regions: Regions, origin: Origin, moves: float) -> Ruling:
    if not regions.unproved:
        return Ruling(regions, sweeps=regions.winning.sweeps)
    adventure = regions.model.adventure
    driver = Driver(adventure, Allowance(moves))
    found = (_in_each_trap if regions.claim.is_about_getting_stuck else _nearest)(driver, regions, origin)
    if found.faults:
        return found
    try:
        driver = Driver(adventure, Allowance(moves, "there are too many games to try"))
        if (starts := origin.every(driver)) is None:
            raise OverBudgetError("there are too many crews to try")
        witness = try_every_game(driver, regions, starts)
    except OverBudgetError as error:
        return Ruling(regions, unconfirmed=found.unconfirmed, gave_up=error)
    return Ruling(regions, (Fault(witness),) if witness else (), sweeps=regions.winning.sweeps)


def _nearest(driver: Driver, regions: Regions, origin: Origin) -> Ruling:
    for goal in filter(None, [regions.losing] + [regions.unproved] * (regions.unproved != regions.losing)):
        distances = ShortestDistances(regions.model, goal, regions.reachable)
        half = driver.part(driver.moves.left / 2)
        if witness := witness_along(half, regions, distances, origin.towards(half, distances.leading)):
            return Ruling(regions, (Fault(witness),))
    return Ruling(regions)


def _in_each_trap(driver: Driver, regions: Regions, origin: Origin) -> Ruling:
    faults: dict[str, Fault] = {}
    unconfirmed: dict[str, Trap] = {}
    next_best = None
    try:
        for trap in islice(traps(regions), _MOST_TRAPS):
            if trap.scenes[0] not in faults:
                search = TrapSearch(driver.part(driver.moves.left / 2), regions, trap)
                if witness := search.find(origin):
                    faults[trap.scenes[0]] = Fault(witness, trap)
                else:
                    unconfirmed.setdefault(trap.scenes[0], trap)
                    next_best = next_best or search.next_best
    except OverBudgetError:
        if not (faults or next_best):
            raise
    found = tuple(faults.values()) or ((Fault(next_best),) if next_best else ())
    return Ruling(regions, found, tuple(unconfirmed.values()))
