"""The prover's terms: an author's expressions, and what it asks about a game that they cannot."""

from collections.abc import Hashable
from typing import Any, assert_never

from msgspec import Struct

from lantern.story import expressions as story
from lantern.story.expressions import Environment, Expression, Fact


class Spent(Struct, frozen=True):
    """A `once` choice has been taken."""

    place: str

    def evaluate(self, world: Any) -> bool:
        return self.place in world.spent


class Joined(Struct, frozen=True):
    """Is in the crew or was lost from it, in this game or an earlier one."""

    who: str

    def evaluate(self, world: Environment) -> bool:
        return self.who in world.members or world.is_lost(self.who)


def _strangers(world: Any) -> list[str]:
    return [who for who in world.living if who not in world.rules.roster]


class Strangers(Struct, frozen=True):
    """How many of the living are not on the adventure's roster."""

    def evaluate(self, world: Environment) -> int:
        return len(_strangers(world))


class AnyStranger(Struct, frozen=True):
    fact: Fact

    def evaluate(self, world: Environment) -> bool:
        return any(self.fact.read(world.crew, who) for who in _strangers(world))


class EveryStranger(Struct, frozen=True):
    fact: Fact

    def evaluate(self, world: Environment) -> bool:
        return all(self.fact.read(world.crew, who) for who in _strangers(world))


class GhostFlag(Struct, frozen=True):
    """A flag for what the machine keeps on its stack, such as a `when_full` that is waiting its turn."""

    name: Hashable


class AllOf(Struct, frozen=True):
    """Flat, so that a menu of any length makes no deep tree."""

    terms: "tuple[Term, ...]"


class AnyOf(Struct, frozen=True):
    terms: "tuple[Term, ...]"


class AtLeast(Struct, frozen=True):
    """So many of the terms hold."""

    count: int
    terms: "tuple[Term, ...]"


class Negation(Struct, frozen=True):
    term: "Term"


Ghost = Spent | Joined | Strangers | AnyStranger | EveryStranger | GhostFlag
"""Ghost variables: they exist for the proof alone."""
Term = Expression | Ghost | AllOf | AnyOf | AtLeast | Negation


def operands(term: Term) -> tuple[Term, ...]:
    match term:
        case AllOf() | AnyOf() | AtLeast():
            return term.terms
        case Negation(operand) | story.Not(operand):
            return (operand,)
        case story.PronounWord() | story.InCurrency():
            return (term.operand,)
        case story.And() | story.Or() | story.Compare() | story.Arithmetic():
            return term.left, term.right
        case story.Conditional():
            return term.parts()
        case story.CanDraw():
            return tuple(AllOf((holds, Negation(Spent(place)))) if place else holds for place, holds in term.cards)
        case story.Sum():
            return tuple(operand for _, operand in term.terms)
        case story.Here() | story.Lost() | story.MemberFact() | story.PersonWord():
            return (term.who,)
        case (
            story.Constant()
            | story.DeckLabels()
            | story.VariableRef()
            | story.Has()
            | story.Visited()
            | story.Credits()
            | story.Actor()
        ):
            return ()
        case story.CrewSize() | story.CrewNames() | story.CrewFact() | story.AnyMember() | story.EveryMember():
            return ()
        case Spent() | Joined() | Strangers() | AnyStranger() | EveryStranger() | GhostFlag():
            return ()
        case _:
            assert_never(term)
