"""Everything that the rules track during a heist."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.rules.star_heist.foes import Foe
from lantern.rules.star_heist.sheets import FULL_HEALTH, Gear, Lasts, Sheet, Twist


class Bandit(Struct, frozen=True):
    """The sheet holds every Boon and Consequence in force, however long it lasts."""

    id: str
    sheet: Sheet
    health: int = FULL_HEALTH
    broken: tuple[str, ...] = ()
    """The names of the gear that has broken."""

    @property
    def name(self) -> str:
        return self.sheet.known_as

    @property
    def working_gear(self) -> tuple[Gear, ...]:
        return tuple(gear for gear in self.sheet.gear if gear.name not in self.broken)


def outlasting(twists: tuple[Twist, ...], *ended: Lasts) -> tuple[Twist, ...]:
    return tuple(twist for twist in twists if twist.lasts not in ended)


class Enemy(Struct, frozen=True):
    """A foe in a fight. `gone` says how it left."""

    id: str
    name: str
    foe: Foe
    health: int
    gone: str = ""
    grudge: str = ""
    """The bandit who last attacked it."""


class Fray(Struct, frozen=True):
    """The fight in hand, or the last one: its facts keep their values afterwards."""

    enemies: tuple[Enemy, ...] = ()
    round: int = 0
    raging: bool = False
    exposed: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    outer: "Fray | None" = None
    """The fight whose action or event began this one."""

    @property
    def standing(self) -> tuple[Enemy, ...]:
        return tuple(enemy for enemy in self.enemies if not enemy.gone)

    def enemy(self, enemy_id: str) -> Enemy:
        return next(enemy for enemy in self.enemies if enemy.id == enemy_id)

    def joined_by(self, foe: Foe) -> "Fray":
        """A second Guard is Guard 2."""
        number = 1 + sum(enemy.foe.id == foe.id for enemy in self.enemies)
        enemy_id, name = (f"{foe.id}:{number}", f"{foe.name} {number}") if number > 1 else (foe.id, foe.name)
        return replace(self, enemies=(*self.enemies, Enemy(enemy_id, name, foe, foe.health)))


class Crew(Struct, frozen=True):
    bandits: tuple[Bandit, ...]
    fray: Fray = Fray()

    def bandit(self, who: str | None) -> Bandit:
        for bandit in self.bandits:
            if bandit.id == who:
                return bandit
        raise KeyError(who)

    @property
    def free(self) -> tuple[Bandit, ...]:
        return tuple(bandit for bandit in self.bandits if bandit.health)

    def with_bandit(self, changed: Bandit) -> "Crew":
        return Crew(tuple(changed if bandit.id == changed.id else bandit for bandit in self.bandits), self.fray)

    def with_fray(self, **changes: object) -> "Crew":
        return Crew(self.bandits, replace(self.fray, **changes))

    def with_enemy(self, changed: Enemy) -> "Crew":
        enemies = self.fray.enemies
        return self.with_fray(enemies=tuple(changed if enemy.id == changed.id else enemy for enemy in enemies))
