"""Settles on the real machine what the diagrams leave unproved, by trying every answer."""

from collections import Counter, defaultdict, deque

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.counterexamples.answers import every_answer
from lantern.analysis.prover.counterexamples.real_play import Driver, Start, Trace, Witness, is_midway
from lantern.analysis.prover.fixpoints.reachability import Backward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.machine.game import Game
from lantern.machine.state import State

_MOVES_TO_CONFIRM = 4_000


def refutes(driver: Driver, regions: Regions, game: Game) -> bool:
    """Whether a real game shows the claim to be false. If that would take long to find out, it does not."""
    if not regions.claim.covers(game):
        return False
    try:
        return _has_no_way_out(driver.part(_MOVES_TO_CONFIRM), regions, game)
    except OverBudgetError:
        return False


def _has_no_way_out(driver: Driver, regions: Regions, start: Game) -> bool:
    claim = regions.claim
    if not claim.has_goals or start.stuck or regions.is_hopeless(start):
        return True
    queue, seen = deque([start]), {start.freeze()}
    sources: defaultdict[State, set[State]] = defaultdict(set)
    while queue:
        game = queue.popleft()
        state = game.freeze()
        for answer in every_answer(game):
            after = driver.answer(state, answer)
            if claim.is_met(after):
                return False
            if after.ending is not None:
                continue
            sources[frozen := after.freeze()].add(state)
            if frozen not in seen:
                seen.add(frozen)
                if after.stuck or regions.is_hopeless(after):
                    sources[frozen].add(frozen)
                elif not is_midway(after) and regions.is_winning(after):
                    return False
                else:
                    queue.append(after)
    return not claim.is_about_getting_stuck or bool(_cyclic(seen, sources))


def try_every_game(driver: Driver, regions: Regions, starts: list[Start]) -> Witness | None:
    """Follows each for as long as it may still come to an unproved state. None if no game refutes the claim."""
    model, claim = regions.model, regions.claim
    at_risk = Backward(model, regions.unproved, regions.reachable).region
    queue = deque[tuple[Game, Trace]]((driver.resume(state), trace) for trace, state in starts)
    traces = {state: trace for trace, state in starts}
    sources: defaultdict[State, set[State]] = defaultdict(set)
    safe, covered = [], set()
    while queue:
        game, trace = queue.popleft()
        state = game.freeze()
        if claim.covers(game):
            if game.stuck or not claim.has_goals:
                return trace.witness(game.scene)
            covered.add(state)
        if game.ending is not None or game.stuck:
            continue
        if not (is_midway(game) or model.may_be_in(game, at_risk)):
            if claim.is_about_getting_stuck or regions.is_winning(game):
                safe.append(state)
                continue
            if regions.is_hopeless(game):
                continue
        for answer in every_answer(game):
            after = driver.answer(state, answer)
            safe += [state] * claim.is_met(after)
            sources[frozen := after.freeze()].add(state)
            if frozen not in traces:
                traces[frozen] = trace.then((answer,))
                queue.append((after, traces[frozen]))
    lost = traces.keys() - _leading_to(safe, sources)
    faulty = covered & (_cyclic(lost, sources) if claim.is_about_getting_stuck else lost)
    return next((trace.witness(state.scene) for state, trace in traces.items() if state in faulty), None)


def _leading_to(goal: list[State], sources: defaultdict[State, set[State]]) -> set[State]:
    found, queue = set(goal), list(goal)
    for state in queue:
        queue += sources[state] - found
        found |= sources[state]
    return found


def _cyclic(losing: set[State], sources: defaultdict[State, set[State]]) -> set[State]:
    """Leaves out the games that must soon end with the crew lost: a crew that is past saving is not stuck."""
    ways_on = Counter(source for state in losing for source in sources[state])
    dying = [state for state in losing if not ways_on[state]]
    for state in dying:
        for source in sources[state] & losing:
            ways_on[source] -= 1
            if not ways_on[source]:
                dying.append(source)
    return losing - set(dying)
