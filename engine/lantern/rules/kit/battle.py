"""The state of a fight, for rules under which a foe can take so much harm and then is down."""

from typing import Any, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_, _, current, language, named, per_language
from lantern.machine.crew import Crew, MemberT
from lantern.rules.kit.articles import without_article

FIGHT = "fight"

Fate = Literal["", "down", "fled", "captured"]
FATES = {"down": N_("Down"), "fled": N_("Fled"), "captured": N_("Gave up")}


class DeclaredFoe(Struct, frozen=True):
    """A foe as an adventure declares it. `health` is how much harm puts it down."""

    id: str
    name: str
    health: int


FoeT = TypeVar("FoeT", bound=DeclaredFoe)


@per_language
def with_number(name: str, number: int) -> str:
    """A number takes the place of an article: the second of `A dock guard` is Dock guard 2."""
    shown = named(name)
    with language(current().original if shown == name else current()):
        bare = without_article(shown)
    return _("{name} {number}", name=bare, number=number)


def numbered(name: str, number: int) -> str:
    """Shows a name that is kept as written. A second Guard is Guard 2."""
    return named(name) if number == 1 else with_number(name, number)


class Enemy(Struct, Generic[FoeT], frozen=True):
    """A foe in a fight. It has no `fate` while it is standing."""

    id: str
    foe: FoeT
    number: int
    health: int
    fate: Fate = ""
    last_attacker: str = ""

    @property
    def name(self) -> str:
        return numbered(self.foe.name, self.number)

    def harmed(self, amount: int) -> Self:
        health = max(0, self.health - amount)
        return replace(self, health=health, fate="" if health else "down")


class Battle(Struct, Generic[FoeT], frozen=True):
    """The fight in hand, or the last one: its facts keep their values afterwards."""

    enemies: tuple[Enemy[FoeT], ...] = ()
    round: int = 0
    active: bool = False
    outer: "Battle[FoeT] | None" = None
    """The fight whose action or event began this one."""

    @property
    def standing(self) -> list[Enemy[FoeT]]:
        return [enemy for enemy in self.enemies if not enemy.fate]

    def enemy(self, enemy_id: str) -> Enemy[FoeT]:
        return next(enemy for enemy in self.enemies if enemy.id == enemy_id)


class FightingCrew(Crew[MemberT], frozen=True):
    """A system declares `battle` again, with its own type."""

    battle: Battle[Any] = Battle()

    def with_battle(self, **changes: object) -> Self:
        return replace(self, battle=replace(self.battle, **changes))

    def with_enemy(self, changed: Enemy[Any]) -> Self:
        return self.with_battle(enemies=tuple([changed if it.id == changed.id else it for it in self.battle.enemies]))

    def facing(self, foe: DeclaredFoe) -> Self:
        """With one more such enemy in the battle."""
        number = 1 + sum(enemy.foe.id == foe.id for enemy in self.battle.enemies)
        enemy = Enemy(f"{foe.id}.{number}" if number > 1 else foe.id, foe, number, foe.health)
        return self.with_battle(enemies=(*self.battle.enemies, enemy))


class Participant(Struct, frozen=True):
    """A place in the order of a fight. One of the crew and an enemy may have the same id."""

    id: str
    hostile: bool
