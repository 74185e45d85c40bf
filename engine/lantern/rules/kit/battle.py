"""The other side of a fight, for rules under which a foe can take so much harm and then is down."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.events import Message, RuleEvent
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, number

FIGHT = "fight"
COUNT = number(0, 999)
FATES = {"down": "Down", "fled": "Fled", "captured": "Gave up"}


class DeclaredFoe(Protocol):
    """A foe as an adventure declares it. `health` is how much harm puts it down."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def health(self) -> int: ...


AnyFoe = TypeVar("AnyFoe", bound=DeclaredFoe)


class Enemy(Struct, Generic[AnyFoe], frozen=True):
    """A foe in a fight. `gone` is one of the `FATES` once it has left."""

    id: str
    name: str
    foe: AnyFoe
    health: int
    gone: str = ""
    grudge: str = ""
    """The member of the crew who last attacked it."""

    def harmed(self, amount: int) -> Self:
        health = max(0, self.health - amount)
        return replace(self, health=health, gone="" if health else "down")


class Opposition(Struct, Generic[AnyFoe], frozen=True):
    """The fight in hand, or the last one: its facts keep their values afterwards. A crew holds it as `fray`."""

    enemies: tuple[Enemy[AnyFoe], ...] = ()
    round: int = 0
    raging: bool = False

    @property
    def standing(self) -> tuple[Enemy[AnyFoe], ...]:
        return tuple(enemy for enemy in self.enemies if not enemy.gone)

    def enemy(self, enemy_id: str) -> Enemy[AnyFoe]:
        return next(enemy for enemy in self.enemies if enemy.id == enemy_id)

    def joined_by(self, foe: AnyFoe) -> Self:
        """A second Guard is Guard 2."""
        number = 1 + sum(enemy.foe.id == foe.id for enemy in self.enemies)
        enemy_id, name = (f"{foe.id}.{number}", f"{foe.name} {number}") if number > 1 else (foe.id, foe.name)
        return replace(self, enemies=(*self.enemies, Enemy(enemy_id, name, foe, foe.health)))

    def with_enemy(self, changed: Enemy[AnyFoe]) -> Self:
        return replace(self, enemies=tuple(changed if enemy.id == changed.id else enemy for enemy in self.enemies))


class Turn(Struct, frozen=True):
    """A place in the order of a fight. One of the crew and an enemy may have the same id."""

    id: str
    hostile: bool


class RoundBegan(RuleEvent, frozen=True):
    round: int

    def message(self) -> Message:
        return Message(f"Round {self.round}.")


def _foe_fact(foe_id: str, state: str, holds: Callable[[Enemy[Any]], bool]) -> Fact:
    def read(crew: Any) -> bool:
        return any(holds(enemy) for enemy in crew.fray.enemies if enemy.foe.id == foe_id)

    return Fact(f"foe.{foe_id}.{state}", FLAG, read, FIGHT)


def fight_facts(foe_ids: Iterable[str]) -> Iterator[Fact]:
    yield Fact("fight.round", COUNT, lambda crew: COUNT.clamp(crew.fray.round), FIGHT)
    yield Fact("fight.standing", COUNT, lambda crew: COUNT.clamp(len(crew.fray.standing)), FIGHT)
    for foe_id in foe_ids:
        yield _foe_fact(foe_id, "standing", lambda enemy: not enemy.gone)
        yield _foe_fact(foe_id, "hurt", lambda enemy: enemy.health < enemy.foe.health)
        yield _foe_fact(foe_id, "down", lambda enemy: enemy.gone == "down")
        yield _foe_fact(foe_id, "fled", lambda enemy: enemy.gone == "fled")
        yield _foe_fact(foe_id, "captured", lambda enemy: enemy.gone == "captured")
