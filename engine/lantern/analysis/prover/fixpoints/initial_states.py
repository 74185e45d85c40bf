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
    if adventure.open_crew:
        return None
    if not adventure.rules.has_characters:
        return [adventure.party()]
    crews = 2 ** len(adventure.starters) - 1
    return [adventure.party(crew) for crew in subsets(adventure.starters)] if crews <= MOST_CREWS else None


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
    adventure, has_rules = model.adventure, model.adventure.rules.has_characters
    if not has_rules:  # The player picks nobody, and nobody has died.
        states |= ~encoding.any_of(map(evaluator.here, evaluator.members)) & actor.get(None, encoding.always)
        states &= encoding.all_of(map(evaluator.here, adventure.starters))
    for member in fields.roster:
        here = evaluator.here(member)
        if member in adventure.joins_later and not fields.open:
            states &= ~here
        if Joined(member) in fields.by_key:
            came = evaluator.stored(Joined(member))
            states &= here.imp(came) if fields.open and has_rules else here.equiv(came)
    return states.exists(encoding.variables_of(sum(field.mask for field in fields.listed) & ~held))
