"""Proves that no player can get stuck, or finds a game in which one does.

The story becomes a control-flow graph (`cfg`), whose edges act on sets of states (`state`, `symbolic`). One fixpoint
finds the states that a game may reach, and another those from which it can surely end (`fixpoints`). A state in the
first and not in the second is a fault only once the real machine has been played into a trap (`counterexamples`).
See docs/architecture.md.
"""

import gc
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct
from oxidd.util import DDMemoryError

from lantern.analysis.prover.budget import Allowance, Budget, OverBudgetError
from lantern.analysis.prover.counterexamples.exhaustive_search import try_every_game
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness
from lantern.analysis.prover.counterexamples.traps import traps
from lantern.analysis.prover.counterexamples.witnesses import WitnessSearch
from lantern.analysis.prover.fixpoints.initial_states import every_party
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.fixpoints.run_lengths import check_run_lengths
from lantern.analysis.prover.inconclusive import InconclusiveError
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.reporting.empty_takes import empty_takes
from lantern.analysis.prover.reporting.faults import fault, gave_up, unconfirmed
from lantern.analysis.prover.reporting.unreached import Unreached
from lantern.analysis.prover.symbolic.encoding import TOO_MANY_STATES
from lantern.loader.diagnostics import Diagnostic, in_reading_order
from lantern.machine.adventure import Adventure

_MOST_TRAPS = 50


class Proof(Struct, frozen=True):
    verdict: Literal["proved", "refuted", "unknown"]
    diagnostics: tuple[Diagnostic, ...]


def prove(adventure: Adventure, budget: Budget | None = None) -> Proof:
    # The collector need not search the adventure again and again, but must free the diagrams before the next proof.
    gc.freeze()
    try:
        return _prove(adventure, budget or Budget())
    finally:
        gc.collect()
        gc.unfreeze()


def _prove(adventure: Adventure, budget: Budget) -> Proof:
    found: list[Diagnostic] = []
    try:
        regions = Regions(Model(adventure, budget))
        found += Unreached(regions).diagnostics()
        found += empty_takes(regions)
        for diagnostic in _faults(regions) if regions.unproved else ():
            found.append(diagnostic)
        check_run_lengths(regions.model, regions.sweeps)
    except InconclusiveError as error:
        found.append(gave_up(adventure, error))
    except DDMemoryError:
        found.append(gave_up(adventure, OverBudgetError(TOO_MANY_STATES)))
    ordered = in_reading_order(found)
    settled = tuple(diagnostic for diagnostic in ordered if diagnostic.code != "proof-unknown")
    if any(diagnostic.witness is not None for diagnostic in found):
        return Proof("refuted", settled)
    return Proof("proved" if len(settled) == len(found) else "unknown", ordered)


def _faults(regions: Regions) -> Iterator[Diagnostic]:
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
