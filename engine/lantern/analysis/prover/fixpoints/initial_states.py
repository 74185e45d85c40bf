"""Every way in which a game can begin."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.state.fields import ACTOR
from lantern.analysis.prover.state.terms import Joined
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.game import Game

MOST_CREWS = 255


def subsets(roster: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """Smallest first."""
    members = tuple(roster)
    return chain.from_iterable(combinations(members, size + 1) for size in range(len(members)))


def every_party(adventure: Adventure) -> list[Party] | None:
    """None if there are too many to list."""
    if adventure.open_crew or 2 ** len(adventure.rules.roster) - 1 > MOST_CREWS:
        return None
    return [adventure.party(crew) for crew in subsets(adventure.rules.roster)]


def initial_snapshot(model: Model, party: Party, mask: int) -> States:
    return model.encoding.snapshot(Game(model.adventure, initial_state(model.adventure, party)), mask)


def initial_states(model: Model) -> States:
    encoding, evaluator, fields, held = model.encoding, model.evaluator, model.fields, model.tracked_at(START)
    if not held:
        return encoding.always
    if parties := every_party(model.adventure):
        return encoding.any_of(initial_snapshot(model, party, held) for party in parties)
    # Anyone may come, with any sheet and any purse, and be first.
    actor = evaluator.stored(ACTOR) if ACTOR in fields.by_key else dict.fromkeys(evaluator.members, encoding.always)
    states = encoding.any_of(evaluator.here(member) & actor[member] for member in evaluator.members)
    for member in fields.roster:
        if Joined(member) in fields.by_key:
            came, here = evaluator.stored(Joined(member)), evaluator.here(member)
            states &= here.imp(came) if fields.open else here.equiv(came)
    return states.exists(encoding.variables_of(sum(field.mask for field in fields.listed) & ~held))
