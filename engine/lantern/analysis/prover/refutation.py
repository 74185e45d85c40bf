"""Settles the states that the fixpoints leave unproved, by real play: with a witness, or by trying every game."""

from collections.abc import Iterator
from itertools import islice

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.counterexamples.exhaustive_search import try_every_game
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness
from lantern.analysis.prover.counterexamples.traps import traps
from lantern.analysis.prover.counterexamples.witnesses import WitnessSearch
from lantern.analysis.prover.fixpoints.initial_states import every_party
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.reporting.faults import fault, unconfirmed
from lantern.loader.diagnostics import Diagnostic

_MOST_TRAPS = 50


def faults(regions: Regions) -> Iterator[Diagnostic]:
    adventure, budget = regions.model.adventure, regions.model.budget
    moves = Allowance(budget.moves)
    undecided: dict[str, Diagnostic] = {}
    reported: set[str] = set()
    next_best = None
    for trap in islice(traps(regions), _MOST_TRAPS):
        if trap.scenes[0] in reported:
            continue
        search = WitnessSearch(Driver(adventure, moves.part(moves.left / 2)), regions, trap)
        if witness := search.find():
            reported.add(trap.scenes[0])
            yield fault(regions, witness, trap)
        else:
            undecided.setdefault(trap.scenes[0], unconfirmed(adventure, trap))
            next_best = next_best or search.next_best
    if reported:
        return
    try:
        witness = next_best or _by_playing(regions)
    except OverBudgetError:
        yield from undecided.values()
    else:
        yield from [fault(regions, witness)] if witness else []


def _by_playing(regions: Regions) -> Witness | None:
    adventure = regions.model.adventure
    if not (parties := every_party(adventure)):
        raise OverBudgetError("there are too many crews to try")
    return try_every_game(Driver(adventure, Allowance(regions.model.budget.moves)), regions, parties)
