"""Settles on the real machine what the diagrams leave unproved, by trying every answer."""

from collections import Counter, defaultdict, deque

from lantern.analysis.prover.counterexamples.answers import every_answer
from lantern.analysis.prover.counterexamples.real_play import (
    Driver,
    Trace,
    Witness,
    has_ended,
    is_midway,
)
from lantern.analysis.prover.fixpoints.reachability import Backward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.machine.adventure import Party
from lantern.machine.game import Game
from lantern.machine.state import State


def has_no_way_out(driver: Driver, regions: Regions, start: Game) -> bool:
    if start.stuck or regions.is_losing(start):
        return True
    queue, seen = deque([start]), {start.freeze()}
    while queue:
        game = queue.popleft()
        state = game.freeze()
        for answer in every_answer(game):
            after = driver.answer(state, answer)
            if has_ended(after):
                return False
            if after.stack and not after.stuck and (frozen := after.freeze()) not in seen:
                seen.add(frozen)
                if not is_midway(after) and regions.is_winning(after):
                    return False
                if not regions.is_losing(after):
                    queue.append(after)
    return True


def try_every_game(driver: Driver, regions: Regions, parties: list[Party]) -> Witness | None:
    """Follows each for as long as it may still come to an unproved state. None if no game gets stuck."""
    model = regions.model
    at_risk = Backward(model, regions.unproved, regions.reachable).region
    queue = deque((driver.begin(party), Trace(party)) for party in parties)
    traces = {game.freeze(): trace for game, trace in queue}
    sources: defaultdict[State, set[State]] = defaultdict(set)
    safe = []
    while queue:
        game, trace = queue.popleft()
        state = game.freeze()
        if game.stuck:
            return trace.witness(game.scene)
        if has_ended(game) or (game.stack and not is_midway(game) and not model.may_be_in(game, at_risk)):
            safe.append(state)
            continue
        for answer in every_answer(game):
            after = driver.answer(state, answer)
            sources[frozen := after.freeze()].add(state)
            if frozen not in traces:
                traces[frozen] = trace.then((answer,))
                queue.append((after, traces[frozen]))
    stuck = _cyclic(traces.keys() - _leading_to(safe, sources), sources)
    return next((trace.witness(state.scene) for state, trace in traces.items() if state in stuck), None)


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
