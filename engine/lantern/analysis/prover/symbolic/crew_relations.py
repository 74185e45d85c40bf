"""Who is here, and who is the actor, after a death or after someone has joined or left."""

from lantern.analysis.prover.state.fields import ABSENT_STRANGER, ACTOR, STRANGER
from lantern.analysis.prover.state.terms import Joined, Strangers
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import NEXT
from lantern.analysis.prover.symbolic.evaluation import Cases, Evaluator
from lantern.story.expressions import Constant, CrewSize, Expression, Here

Named = tuple[Expression, ...] | None
"""The characters of a `who`. None is the whole crew."""


def present(evaluator: Evaluator, named: Named) -> Cases:
    encoding = evaluator.encoding
    if named is None:
        return {member: evaluator.here(member) for member in evaluator.members}
    cases = [evaluator.of(who) for who in named]
    return {
        member: evaluator.here(member) & encoding.any_of(case[member] for case in cases if member in case)
        for member in evaluator.members
    }


def are_all(evaluator: Evaluator, named: Named) -> States:
    return evaluator.encoding.all_of(evaluator.here(who).imp(it) for who, it in present(evaluator, named).items())


def survivors(evaluator: Evaluator, named: Named) -> States:
    encoding, at_risk = evaluator.encoding, present(evaluator, named)
    holds = [encoding.any_of(evaluator.here(member, NEXT) for member in evaluator.members)]
    for member in evaluator.members:
        if member == STRANGER:
            before, after = evaluator.stored(Strangers()), evaluator.stored(Strangers(), NEXT)
            holds.append(at_risk[member].ite(after.compared("<=", before), after.compared("==", before)))
        else:
            holds.append(at_risk[member] | evaluator.here(member, NEXT).equiv(evaluator.here(member)))
    return encoding.all_of(holds)


def movers(who: Expression, roster: tuple[str, ...]) -> tuple[str, ...]:
    """Those on the roster whom a `join` or a `leave` may be about."""
    return tuple(member for member in roster if not isinstance(who, Constant) or member == who.value)


def after_moving(evaluator: Evaluator, who: Expression, joins: bool) -> States:
    """Ties `Here` and `Joined` of each of the `movers`, and the strangers unless `who` is fixed, to what they were."""
    encoding, fields, named = evaluator.encoding, evaluator.fields, evaluator.of(who)
    has_company = encoding.never if joins else evaluator.of(CrewSize()).at_least(2)
    holds = []
    for member in movers(who, fields.roster):
        allowed = ~evaluator.stored(Joined(member)) if joins else evaluator.here(member) & has_company
        moves = named.get(member, encoding.never) & allowed
        for key in (Here(Constant(member)), Joined(member)):
            after = evaluator.stored(key) | moves if joins else evaluator.stored(key) & ~moves
            holds.append(evaluator.stored(key, NEXT).equiv(after))
    if fields.open and not isinstance(who, Constant):
        before, after = evaluator.stored(Strangers()), evaluator.stored(Strangers(), NEXT)
        same, moved = (after.compared("==", before + before.constant(step)) for step in (0, 1 if joins else -1))
        if joins:  # Only one who left during this game can come back.
            holds.append(same | moved & named.get(ABSENT_STRANGER, encoding.never))
        else:
            moves = named.get(STRANGER, encoding.never) & evaluator.here(STRANGER) & has_company
            uncounted = before.at_least(fields.by_key[Strangers()].span)
            holds.append(moves.ite(moved | same & uncounted, same))
    return encoding.all_of(holds)


def successors(evaluator: Evaluator) -> Cases:
    """Who is the actor after the crew has changed. An open crew may come in any order, so anyone may be its first."""
    encoding, actor = evaluator.encoding, evaluator.stored(ACTOR)
    vacant = ~encoding.any_of(actor[member] & evaluator.here(member) for member in evaluator.fields.roster)
    allowed: Cases = {None: ~encoding.any_of(map(evaluator.here, evaluator.members))}
    for member in evaluator.members:
        allowed[member] = evaluator.here(member) & (actor[member] | vacant)
        if not evaluator.fields.open:
            vacant &= ~evaluator.here(member)
    return allowed
