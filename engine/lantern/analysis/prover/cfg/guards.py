"""When a choice can be picked, and when someone is here, as terms."""

from collections.abc import Sequence

from lantern.analysis.prover.state.fields import ACTOR
from lantern.analysis.prover.state.terms import AllOf, AnyOf, Negation, Spent, Term
from lantern.story.blocks import Choice, Who
from lantern.story.expressions import Here


def availability(choice: Choice) -> Term | None:
    """When a choice can be picked. None for always."""
    terms: list[Term] = [condition.expression for condition in (choice.condition, choice.needs) if condition]
    if choice.once:
        terms.append(Negation(Spent(choice.block.place)))
    return AllOf(tuple(terms)) if len(terms) > 1 else next(iter(terms), None)


def any_available(choices: Sequence[Choice]) -> Term | None:
    """None for always."""
    conditions = [condition for choice in choices if (condition := availability(choice)) is not None]
    return AnyOf(tuple(conditions)) if len(conditions) == len(choices) else None


def presence(who: Who | None) -> Term | None:
    """When someone that a `who` names is here. None for always."""
    if who is None or who.named is None or ACTOR in who.named:
        return None
    return AnyOf(tuple(Here(named) for named in who.named))


def terms_of(who: Who | None) -> tuple[Term | None, ...]:
    """All that is read in finding whom a `who` names."""
    return (*(who.named or ()), presence(who)) if who else ()
