"""Proves that no player can get stuck, or finds a game in which one does.

The story becomes a control-flow graph (`cfg`), whose edges act on sets of states (`state`, `symbolic`). One fixpoint
finds the states that a game may reach, and another those from which it can surely end (`fixpoints`). A state in the
first and not in the second is a fault only once the real machine has been played into a trap (`counterexamples`).
See docs/architecture.md.
"""

import gc
from typing import Literal

from msgspec import Struct
from oxidd.util import DDMemoryError

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.fixpoints.run_lengths import check_run_lengths
from lantern.analysis.prover.inconclusive import InconclusiveError
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.reporting.empty_takes import empty_takes
from lantern.analysis.prover.reporting.faults import gave_up
from lantern.analysis.prover.reporting.unreached import Unreached
from lantern.analysis.prover.symbolic.encoding import TOO_MANY_STATES
from lantern.loader.diagnostics import Diagnostic, in_reading_order
from lantern.machine.adventure import Adventure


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
        if regions.unproved:
            from lantern.analysis.prover.refutation import faults  # Most stories need no real play.

            for diagnostic in faults(regions):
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
