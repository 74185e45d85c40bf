"""Settles on the real machine what the diagrams leave in doubt, by trying every answer."""

from collections import Counter, defaultdict, deque

from lantern.analysis.prover.prospects import Prospects
from lantern.analysis.prover.real_play import Player, Trail, Witness, every_answer, has_ended, in_procedure
from lantern.analysis.prover.spreading import Backward
from lantern.machine.adventure import Party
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


def try_every_game(player: Player, prospects: Prospects, parties: list[Party]) -> Witness | None:
    """Follows each for as long as it may still come to a doubtful state. None if no game gets stuck."""
    model = prospects.model
    at_risk = Backward(model, prospects.doubtful, prospects.reached).region
    queue = deque((player.begin(party), Trail(party)) for party in parties)
    trails = {game.freeze(): trail for game, trail in queue}
    sources: defaultdict[State, set[State]] = defaultdict(set)
    safe = []
    while queue:
        game, trail = queue.popleft()
        state = game.freeze()
        if game.stuck:
            return trail.witness(game.scene)
        if has_ended(game) or (game.stack and not in_procedure(game) and not model.may_be_in(game, at_risk)):
            safe.append(state)
            continue
        for answer in every_answer(game):
            after = player.answer(state, answer)
            sources[frozen := after.freeze()].add(state)
            if frozen not in trails:
                trails[frozen] = trail.then((answer,))
                queue.append((after, trails[frozen]))
    stuck = _going_round(trails.keys() - _leading_to(safe, sources), sources)
    return next((trail.witness(state.scene) for state, trail in trails.items() if state in stuck), None)


def _leading_to(goal: list[State], sources: defaultdict[State, set[State]]) -> set[State]:
    found, queue = set(goal), list(goal)
    for state in queue:
        queue += sources[state] - found
        found |= sources[state]
    return found


def _going_round(hopeless: set[State], sources: defaultdict[State, set[State]]) -> set[State]:
    """Leaves out the games that must soon end with the crew lost: a crew that is past saving is not stuck."""
    ways_on = Counter(source for state in hopeless for source in sources[state])
    dying = [state for state in hopeless if not ways_on[state]]
    for state in dying:
        for source in sources[state] & hopeless:
            ways_on[source] -= 1
            if not ways_on[source]:
                dying.append(source)
    return hopeless - set(dying)
