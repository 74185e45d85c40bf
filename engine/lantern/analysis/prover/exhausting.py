"""Settles on the real machine what the diagrams leave in doubt, by trying every answer."""

from collections import defaultdict, deque
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from lantern.analysis.prover.playing import Player, every_answer, has_ended, in_procedure
from lantern.analysis.prover.prospects import Prospects
from lantern.analysis.prover.spreading import Backward
from lantern.machine.game import Game
from lantern.machine.state import State


def has_no_way_out(player: Player, prospects: Prospects, start: Game) -> bool:
    if start.stuck or prospects.is_doomed(start):
        return True
    queue, seen = deque([start]), {start.freeze()}
    while queue:
        game = queue.popleft()
        state = game.freeze()
        for answer in every_answer(game):
            after = player.answer(state, answer)
            if has_ended(after):
                return False
            if after.stack and not after.stuck and (frozen := after.freeze()) not in seen:
                seen.add(frozen)
                if not in_procedure(after) and prospects.surely_wins(after):
                    return False
                if not prospects.is_doomed(after):
                    queue.append(after)
    return True


def every_game_can_end(player: Player, prospects: Prospects, openings: Iterable[Game]) -> bool:
    """Follows every game for as long as it may still come to a doubtful state."""
    model = prospects.model
    at_risk = Backward(model, prospects.doubtful, prospects.reached).region
    sources: defaultdict[State, set[State]] = defaultdict(set)
    queue = deque((game, game.freeze()) for game in openings)
    seen = {state for _, state in queue}
    safe = []
    while queue:
        game, state = queue.popleft()
        if game.stuck:
            return False
        if game.ending is not None:
            safe += [state] if has_ended(game) else []
            continue
        if not in_procedure(game):
            node, states = model.locate(game)
            if node not in at_risk or not (states & at_risk[node]).satisfiable():
                safe.append(state)
                continue
        for answer in every_answer(game):
            after = player.answer(state, answer)
            sources[frozen := after.freeze()].add(state)
            if frozen not in seen:
                seen.add(frozen)
                queue.append((after, frozen))
    return _all_die(seen - _leading_to(safe, sources), sources)


def _leading_to(goal: list[State], sources: defaultdict[State, set[State]]) -> set[State]:
    found, queue = set(goal), list(goal)
    for state in queue:
        queue += sources[state] - found
        found |= sources[state]
    return found


def _all_die(hopeless: set[State], sources: defaultdict[State, set[State]]) -> bool:
    """A crew that is past saving is not stuck, so long as its game cannot go round and round."""
    try:
        TopologicalSorter({state: sources[state] & hopeless for state in hopeless}).prepare()
    except CycleError:
        return False
    return True
