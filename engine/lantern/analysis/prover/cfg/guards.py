"""When a choice can be picked, and when someone is here, as terms."""

from collections.abc import Sequence

from lantern.analysis.prover.state.fields import ACTOR
from lantern.analysis.prover.state.terms import AllOf, AnyOf, Negation, Spent, Term
from lantern.story.blocks import Choice, Who
from lantern.story.expressions import Condition, Here


def availability(choice: Choice) -> Term | None:
    """When a choice can be picked. None for always."""
    if choice.once or choice.needs or choice.cost:
        return _unspent_and(choice, choice.condition, *choice.requirements)
    return choice.condition.expression if choice.condition else None


def listing(choice: Choice) -> Term | None:
    """When it is shown or dealt, though it may be disabled. None for always."""
    return _unspent_and(choice, choice.condition)


def _unspent_and(choice: Choice, *conditions: Condition | None) -> Term | None:
    terms: list[Term] = [condition.expression for condition in conditions if condition]
    if choice.once:
        terms.append(Negation(Spent(choice.block.place)))
    return AllOf(tuple(terms)) if len(terms) > 1 else next(iter(terms), None)


def any_available(choices: Sequence[Choice]) -> Term | None:
    """None for always."""
    terms = []
    for choice in choices:
        if (term := availability(choice)) is None:
            return None
        terms.append(term)
    return AnyOf(tuple(terms))


def either(terms: Sequence[Term | None]) -> Term | None:
    """None is for always, among the terms too."""
    return None if any(term is None for term in terms) else AnyOf(tuple(filter(None, terms)))


def both(*terms: Term | None) -> Term:
    return AllOf(tuple(filter(None, terms)))


def presence(who: Who | None) -> Term | None:
    """When someone that a `who` names is here. None for always."""
    if who is None or who.named is None or ACTOR in who.named:
        return None
    return AnyOf(tuple(Here(named) for named in who.named))


def terms_of(who: Who | None) -> tuple[Term | None, ...]:
    """All that is read in finding whom a `who` names."""
    return (*(who.named or ()), presence(who)) if who else ()
