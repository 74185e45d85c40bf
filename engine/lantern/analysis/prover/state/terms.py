"""What the prover asks about a game, beyond what an author's conditions can."""

from collections.abc import Hashable
from typing import Any

from lantern.story.expressions import Environment, Expression, Fact


class Spent(Expression, frozen=True):
    """A `once` choice has been taken."""

    place: str

    def evaluate(self, world: Any) -> bool:
        return self.place in world.spent


class Joined(Expression, frozen=True):
    """Set out on this game, or was lost in one of the crew's earlier ones."""

    who: str

    def evaluate(self, world: Environment) -> bool:
        return self.who in world.members or world.is_lost(self.who)


def _strangers(world: Any) -> list[str]:
    return [who for who in world.living if who not in world.rules.roster]


class Strangers(Expression, frozen=True):
    """How many of the living are not on the adventure's roster."""

    def evaluate(self, world: Environment) -> int:
        return len(_strangers(world))


class AnyStranger(Expression, frozen=True):
    fact: Fact

    def evaluate(self, world: Environment) -> bool:
        return any(self.fact.read(world.crew, who) for who in _strangers(world))


class EveryStranger(Expression, frozen=True):
    fact: Fact

    def evaluate(self, world: Environment) -> bool:
        return all(self.fact.read(world.crew, who) for who in _strangers(world))


class GhostFlag(Expression, frozen=True):
    """A flag for what the machine keeps on its stack, such as a `when_full` that is waiting its turn."""

    name: Hashable


class AllOf(Expression, frozen=True):
    """Flat, so that a menu of any length makes no deep tree."""

    terms: tuple[Expression, ...]

    def parts(self) -> tuple[Expression, ...]:
        return self.terms


class AnyOf(Expression, frozen=True):
    terms: tuple[Expression, ...]

    def parts(self) -> tuple[Expression, ...]:
        return self.terms
