"""Rules on claims: in the exact model where that fits the budget, and otherwise by refining a coarse one."""

from collections.abc import Callable
from contextlib import suppress

from lantern.analysis.prover.budget import Allowance, OverBudgetError
from lantern.analysis.prover.claims import Claim
from lantern.analysis.prover.counterexamples.distances import Distances
from lantern.analysis.prover.counterexamples.exhaustive_search import refutes
from lantern.analysis.prover.counterexamples.origins import Origin
from lantern.analysis.prover.counterexamples.random_play import RandomPlay, bother
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness
from lantern.analysis.prover.counterexamples.tidying import played_out, shortened
from lantern.analysis.prover.counterexamples.witnesses import witness_along
from lantern.analysis.prover.fixpoints.reachability import Forward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.fixpoints.run_lengths import check_run_lengths
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.refinement.loop import Refinement, coarse_forward
from lantern.analysis.prover.refinement.samples import Sample, Samples
from lantern.analysis.prover.refutation import Fault, Ruling, settled
from lantern.machine.game import Game

Progress = Callable[[str], None]
"""Is told what the proof is doing now."""

_LITTLE_WORK = 2_000_000
_FIRST_GAMES, _FIRST_MOVES, _MOST_GAMES = 60, 10_000, 5_000
_UNFINISHED_GAMES_SEARCHED = 10
_SHARE_FOR_A_LOOP, _SHARE_WITH_NO_PROCEDURES = 0.8, 0.4


def quietly(stage: str) -> None:
    """A `Progress` that tells nobody."""


class Prover:
    def __init__(self, model: Model, origin: Origin, claims: list[Claim], progress: Progress) -> None:
        self.model, self.origin, self.progress = model, origin, progress
        self.play = RandomPlay(model, origin, claims)
        self._budget = model.budget
        self._moves: float = model.budget.moves
        self.exact: Forward | None = None
        """Every reachable state."""
        self._is_small = False
        self._has_procedures = bool(model.graph.in_progress)
        """Without any, real play can follow every path of the model, so the coarse way loses little."""
        self._coarse: Region = {}

    def follow_everything(self) -> None:
        """Tries the exact model. Without this, or if it does not fit, each claim is decided in coarse ones."""
        encoding = self.model.encoding
        self.progress("following every variable")
        work = self._budget.exact_work * (1 if self._has_procedures else _SHARE_WITH_NO_PROCEDURES)
        with suppress(OverBudgetError), encoding.limited_to(work):
            self.exact = Forward(self.model, self.origin.region)
            self._is_small = work - encoding.work.left < _LITTLE_WORK

    def decide(self, claim: Claim, share: float = 1) -> Ruling:
        """With that share of the budget. Random play is spent only on the claims that it was told to watch."""
        self._moves = self._budget.moves * min(1, 4 * share)
        exact_first = self._is_small or self._has_procedures or not claim.has_goals
        with self.model.encoding.limited_to(self._budget.work * share):
            ruling = (self._exactly(claim) if exact_first else None) or self._coarsely(claim)
        if ruling.is_open and not exact_first:
            ruling = self._exactly(claim) or ruling
        if ruling.is_open and claim in self.play.refutations:
            self.progress("playing at random")
            self.play.play(_MOST_GAMES, self.play.most_moves, until_refuted=claim)
            if ruling.regions and claim.is_about_getting_stuck:
                self.play.pursue(ruling.regions, _MOST_GAMES // 3, self.play.most_moves / 4)
            ruling = self._by_chance(claim, ruling.regions) or self._among_the_unfinished(ruling) or ruling
        if ruling.holds and claim.has_goals:
            try:
                check_run_lengths(self.model, ruling.sweeps)
            except OverBudgetError as error:
                return Ruling(ruling.regions, gave_up=error)
        return ruling

    def _exactly(self, claim: Claim) -> Ruling | None:
        """Large exact sets are slow to work back through, so they serve only where that is seldom needed."""
        if self.exact is None or (claim.has_goals and not (claim.is_about_getting_stuck or self._is_small)):
            return None
        with suppress(OverBudgetError), self.model.encoding.limited_to(2 * self._budget.exact_work):
            regions = Regions(self.model, self.exact.region, claim)
            if (
                claim.is_about_getting_stuck
                or (self._is_small and not claim.any_witness_will_do)
                or not regions.unproved
            ):
                return settled(regions, self.origin, self._moves)
        return None

    def _coarsely(self, claim: Claim) -> Ruling:
        try:
            model = self.model.keeping(self.model.fields.presence)
            self._coarse = self._coarse or coarse_forward(model, self.origin).region
            whole = Regions(model, self._coarse, claim)
            if whole.unproved and (claim.is_about_getting_stuck or not claim.has_goals):
                self.progress("playing at random")
                moves = min(_FIRST_MOVES, self.play.most_moves / 4)
                self.play.play(_FIRST_GAMES, moves, until_refuted=None if claim.has_goals else claim)
                self.play.pursue(whole, 2 * _FIRST_GAMES * claim.is_about_getting_stuck, moves / 2)
            samples = Samples(self.model, self.origin, self.play, self._driver())
            if ruling := self._by_chance(claim, whole):
                return ruling
            return self._loop_by_loop(whole, samples) if claim.is_about_getting_stuck else self._refined(whole, samples)
        except OverBudgetError as error:
            return Ruling(None, gave_up=error)

    def _loop_by_loop(self, whole: Regions, samples: Samples) -> Ruling:
        """Nobody is stuck if everybody can leave each component of the graph, and each needs only its own fields."""
        encoding, sweeps, first_open = self.model.encoding, dict(whole.winning.sweeps), None
        for component in sorted({self.model.edge_order.component[node] for node in whole.unproved}):
            try:
                first = Regions(whole.model, whole.reachable, whole.claim, component)
            except OverBudgetError as error:
                return first_open or Ruling(whole, gave_up=error)
            with encoding.limited_to(encoding.work.left * _SHARE_FOR_A_LOOP):
                ruling = self._refined(first, samples)
            if ruling.faults:
                return ruling
            if ruling.is_open and first_open:
                break
            first_open = first_open or (ruling if ruling.is_open else None)
            sweeps |= ruling.sweeps
        return first_open or Ruling(whole, sweeps=sweeps)

    def _refined(self, first: Regions, samples: Samples) -> Ruling:
        refinement = Refinement(first, self.origin)
        try:
            if first.unproved:
                self.progress(f"looking at {self.model.graph.scene_of[next(iter(first.unproved))] or 'the endings'}")
            suspect = refinement.next_suspect(samples)
            if suspect and (witness := self._replayed(refinement.regions, suspect)):
                return self._tidied(first.claim, refinement.regions, [witness])
            return settled(refinement.regions, self.origin, self._moves)
        except OverBudgetError as error:
            return Ruling(refinement.regions, gave_up=error)

    def _driver(self) -> Driver:
        return Driver(self.model.adventure, Allowance(self._moves), self.play.sightings)

    def _replayed(self, regions: Regions, suspect: Sample) -> Witness | None:
        """Takes the real machine along a path of the exact model."""
        driver, (node, states) = self._driver().part(self._moves / 4), suspect.path[0]
        starts = [suspect.game] if suspect.game else self.origin.towards(driver, {node: states})
        return witness_along(driver, regions, Distances(reversed(suspect.path), 1), starts)

    def _by_chance(self, claim: Claim, regions: Regions | None) -> Ruling | None:
        found = list(self.play.refutations.get(claim, {}).values())
        if not claim.is_about_getting_stuck:
            found = sorted(found, key=bother)[:1]
        return self._tidied(claim, regions, found) if found else None

    def _among_the_unfinished(self, ruling: Ruling) -> Ruling | None:
        """A game that has not ended may be going round a trap, and any may have passed a menu with no way on."""
        if (regions := ruling.regions) is None:
            return None
        games = self.play.unfinished[:_UNFINISHED_GAMES_SEARCHED]
        games += [game for node in regions.unproved for game in self.play.samples.get(node, ())]
        driver = self._driver()
        with suppress(OverBudgetError), self.model.encoding.limited_to(self._budget.work / 10):
            hopeless = (it for it in games if regions.is_hopeless(driver.resume(it[1])))
            for trace, state in (*hopeless, *games):
                if driver.moves.left > 0 and refutes(driver, regions, driver.resume(state)):
                    return self._tidied(regions.claim, regions, [trace.witness(state.scene)])
        return None

    def _tidied(self, claim: Claim, regions: Regions | None, witnesses: list[Witness]) -> Ruling:
        def serves(game: Game) -> bool:
            is_plain = not claim.has_goals or bool(game.stuck)
            return claim.covers(game) and (is_plain or (regions is not None and regions.is_hopeless(game)))

        faults: dict[str, Fault] = {}
        for witness in witnesses:
            unlimited = Driver(self.model.adventure, Allowance(float("inf")))
            start, driver = self.origin.first_state(unlimited, witness.party), self._driver()
            short = shortened(driver.part(self._moves / 4), start, witness, serves)
            fault = Fault(*played_out(unlimited, start, short)) if claim.is_about_getting_stuck else Fault(short)
            faults.setdefault(fault.witness.scene, fault)
        return Ruling(self._as_a_whole(regions), tuple(faults.values()))

    def _as_a_whole(self, regions: Regions | None) -> Regions | None:
        """Only regions that look all the way to the endings can say where a game went wrong."""
        with suppress(OverBudgetError), self.model.encoding.limited_to(_LITTLE_WORK):
            if regions and regions.component is not None:
                regions = Regions(regions.model, self._coarse, regions.claim)
            return regions if regions and regions.hopeless else None
        return None
