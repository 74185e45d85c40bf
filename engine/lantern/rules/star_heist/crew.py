"""Everything that the rules track during a heist."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.rules import fray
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


Enemy = fray.Enemy[Foe]


class Fray(fray.Opposition[Foe], frozen=True):
    exposed: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    outer: "Fray | None" = None
    """The fight whose action or event began this one."""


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
        return Crew(self.bandits, self.fray.with_enemy(changed))
