"""Decides a claim in a coarse model, keeping more fields each time that a doubt needs them."""

from contextlib import suppress

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.fixpoints.reachability import Forward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.refinement.calendars import calendar
from lantern.analysis.prover.refinement.samples import Sample, Samples
from lantern.analysis.prover.refinement.ways_in import Blocked, Unreachable, way_in
from lantern.analysis.prover.refinement.ways_out import WaysOut

_FORWARD_WORK, _FORWARD_WORK_FOR_AN_EDGE = 4_000_000, 400


def coarse_forward(model: Model, origin: Origin, last: int | None = None) -> Forward:
    return Forward(model, {node: model.possibly(states) for node, states in origin.region.items()}, last=last)


class Refinement:
    """The reachable region follows only the kept fields that it can afford. The rest count only on the way back."""

    def __init__(self, first: Regions, origin: Origin) -> None:
        self._origin, self._claim, self._component = origin, first.claim, first.component
        self._model, self._reachable, self._followed = first.model, first.reachable, first.model.kept
        self._has_sought_a_calendar = False
        self.regions = first
        """The latest."""

    def _sorted(self) -> Regions:
        last = self.regions
        focus = last.in_doubt.keys() | last.unproved.keys() if self._claim.scope == "menus" else None
        return Regions(self._model, self._reachable, self._claim, self._component, before=last.winning, focus=focus)

    def next_suspect(self, samples: Samples) -> Sample | None:
        """Refines until the exact model comes to a doubt that no forgotten field would settle, or can go no further."""
        if self._claim.condition is not None:
            self._keep(self._model.fields.reads(self._claim.condition))
            self.regions = self._sorted()
        while self.regions.unproved:
            if self.regions.losing:
                found = way_in(self._model, self.regions.losing, self._reachable, samples)
            else:
                found = self._out_of_the_doubt(samples)
            match found:
                case Sample():
                    if not (fields := self._read_at(found.node)):
                        return found
                    self._keep(fields)
                case Unreachable(region):
                    self._reachable = self._model.without(self._reachable, region)
                case Blocked(fields):
                    if not fields:
                        return None
                    self._keep(fields)
            self.regions = self._sorted()
        return None

    def _out_of_the_doubt(self, samples: Samples) -> Sample | Blocked | Unreachable:
        model, ways = self._model, WaysOut(self.regions)
        if self._component is not None and not self._has_sought_a_calendar:
            self._has_sought_a_calendar = True
            if fields := calendar(model, self._component, ways.fields):
                return Blocked(fields)
        if fields := ways.best(samples):
            return Blocked(fields)
        if not (goal := ways.cheapest()):
            return way_in(model, self.regions.unproved, self._reachable, samples)
        found = way_in(model, goal, self._reachable, samples)
        if not isinstance(found, Sample):
            return found
        samples.add(found)
        return Blocked(ways.best(samples) or ways.cheapest_at(found.node))

    def _read_at(self, node: int) -> int:
        """The forgotten fields that say whether the claim is about a state, or that make a hand a bad one."""
        model, always = self._model, self._model.encoding.always
        about: Region = self._claim.covered(model.exact, {node: self.regions.bad_hands.get(node, always)})
        return model.encoding.support(about[node], model.exact.tracked_at(node) & ~model.kept) if about else 0

    def _keep(self, fields: int) -> None:
        self._model = model = self._model.keeping(self._model.kept | fields)
        work = _FORWARD_WORK + _FORWARD_WORK_FOR_AN_EDGE * len(model.edges)
        with suppress(OverBudgetError), model.encoding.limited_to(work):
            followed = model if model.kept == self._followed | fields else model.keeping(self._followed | fields)
            self._reachable = model.within(
                self._reachable, coarse_forward(followed, self._origin, self._component).region
            )
            self._followed = followed.kept
