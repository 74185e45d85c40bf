"""Finds a game that comes to a given ending, or shows that there is none."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace
from oxidd.util import DDMemoryError

from lantern.analysis.prover import own_garbage
from lantern.analysis.prover.budget import Allowance, Budget
from lantern.analysis.prover.claims import nobody_ends_in
from lantern.analysis.prover.counterexamples.origins import AnyCrew, GivenGames, Origin
from lantern.analysis.prover.counterexamples.real_play import Driver, Trace, Witness, in_procedure
from lantern.analysis.prover.deciding import Progress, Prover, quietly
from lantern.analysis.prover.inconclusive import InconclusiveError
from lantern.analysis.prover.model import Model
from lantern.machine.adventure import RULES_PLACE, Adventure, Party
from lantern.machine.game import Game
from lantern.machine.prompts import Answer
from lantern.story.model import CREW_LOST

NoWay = Literal["none exists", "none found"]


def way_to(
    adventure: Adventure, ending: str, budget: Budget | None = None, progress: Progress = quietly
) -> Witness | NoWay:
    """With any crew."""
    return _way(adventure, ending, AnyCrew, budget, progress)


def way_from(
    adventure: Adventure, ending: str, games: list[Game], budget: Budget | None = None, progress: Progress = quietly
) -> tuple[int, tuple[Answer, ...]] | NoWay:
    """Which of the games to go on from, and how. The adventure's `start` must lead to wherever they are."""
    starts = [(Trace(Party(sheets={})), game.freeze()) for game in games]
    driver = Driver(adventure, Allowance(0))
    found = _way(adventure, ending, lambda model: GivenGames(model, driver, starts), budget, progress, resumed=True)
    if isinstance(found, Witness):
        return next(index for index, (trace, _) in enumerate(starts) if trace.party is found.party), found.answers
    # An outline speaks of a whole procedure, and not of what is left of one.
    is_midway = any(in_procedure(game) and not game.stack[-1].place.startswith(RULES_PLACE) for game in games)
    return "none found" if is_midway else found


def _way(
    adventure: Adventure,
    ending: str,
    origin: Callable[[Model], Origin],
    budget: Budget | None,
    progress: Progress,
    resumed: bool = False,
) -> Witness | NoWay:
    claim = nobody_ends_in(ending)
    with own_garbage():
        try:
            model = Model(replace(adventure, promises={}), budget or Budget(), ending == CREW_LOST, resumed)
            ruling = Prover(model, origin(model), [claim], progress).decide(claim)
        except (InconclusiveError, DDMemoryError):
            return "none found"
    return ruling.faults[0].witness if ruling.faults else "none exists" if ruling.holds else "none found"
