"""Proves that no player can get stuck and that each promise is kept, or finds a game that shows otherwise.

The story becomes a control-flow graph (`cfg`), whose edges act on sets of states (`state`, `symbolic`). One fixpoint
finds the states that a game may reach, and another those from which it can surely end (`fixpoints`). Where the states
are too many, fields are forgotten until a doubt needs them (`refinement`). A doubt is a fault only once the real
machine has been played into it (`counterexamples`). See docs/architecture.md.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct
from oxidd.util import DDMemoryError

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.claims import claim_of, nobody_is_stuck
from lantern.analysis.prover.counterexamples.origins import AnyCrew
from lantern.analysis.prover.deciding import Progress, Prover, quietly
from lantern.analysis.prover.inconclusive import InconclusiveError
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.reach import reach_of
from lantern.analysis.prover.reporting.doubts import doubts, gave_up
from lantern.analysis.prover.reporting.empty_takes import empty_takes
from lantern.analysis.prover.reporting.faults import stuck
from lantern.analysis.prover.reporting.promises import promise_report, undecided
from lantern.analysis.prover.reporting.unreached import Unreached
from lantern.analysis.prover.symbolic.encoding import TOO_MANY_STATES
from lantern.loader.diagnostics import Diagnostic, in_reading_order
from lantern.machine.adventure import Adventure

_PROMISES_SHARE = 1 / 3


class Proof(Struct, frozen=True):
    verdict: Literal["proved", "refuted", "unknown"]
    """About getting stuck."""
    diagnostics: tuple[Diagnostic, ...]
    unsettled: int = 0
    """How many scenes, choices, endings and clocks were neither reached nor ruled out."""


@contextmanager
def own_garbage() -> Iterator[None]:
    """The collector need not search the adventure again and again, but must free the diagrams before the next proof."""
    gc.freeze()
    try:
        yield
    finally:
        gc.collect()
        gc.unfreeze()


def prove(adventure: Adventure, budget: Budget | None = None, progress: Progress = quietly) -> Proof:
    with own_garbage():
        try:
            return _prove(Model(adventure, budget or Budget()), progress)
        except InconclusiveError as error:
            return _not_begun(adventure, error)
        except DDMemoryError:
            return _not_begun(adventure, OverBudgetError(TOO_MANY_STATES))


def _prove(model: Model, progress: Progress) -> Proof:
    adventure = model.adventure
    claim = nobody_is_stuck(adventure)
    promised = {name: claim_of(adventure, it) for name, it in adventure.promises.items()}
    prover = Prover(model, AnyCrew(model), [claim, *promised.values()], progress)
    prover.follow_everything()
    ruling = prover.decide(claim)
    reach = reach_of(prover)
    found = [*Unreached(model, reach).diagnostics(), *empty_takes(model, reach.edges)]
    found += [stuck(adventure, ruling.regions, fault) for fault in ruling.faults]
    found += doubts(adventure, ruling) if ruling.is_open else ()
    for name, promise in adventure.promises.items():
        progress(f"checking the promise {name}")
        found += promise_report(model, name, promise, prover.decide(promised[name], _PROMISES_SHARE))
    verdict: Literal["proved", "refuted", "unknown"] = (
        "refuted" if ruling.faults else "proved" if ruling.holds else "unknown"
    )
    return Proof(verdict, in_reading_order(found), reach.unsettled)


def _not_begun(adventure: Adventure, error: InconclusiveError) -> Proof:
    everything = sum(map(len, (adventure.scenes, adventure.choices, adventure.endings, adventure.clocks)))
    found = [undecided(name, promise, "The proof gave up.") for name, promise in adventure.promises.items()]
    return Proof("unknown", in_reading_order([gave_up(adventure, error), *found]), everything)
