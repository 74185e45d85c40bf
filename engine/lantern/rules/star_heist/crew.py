"""Everything that the rules track during a heist."""

from msgspec.structs import replace

from lantern.machine import crew
from lantern.rules.kit import battle
from lantern.rules.star_heist.foes import Foe
from lantern.rules.star_heist.sheets import FULL_HEALTH, Gear, Lasts, Sheet, Twist


class Bandit(crew.Member[Sheet], frozen=True):
    """The sheet holds every Boon and Consequence in force, however long it lasts."""

    health: int = FULL_HEALTH
    broken: tuple[str, ...] = ()
    """The names of the gear that has broken."""

    @property
    def kept_sheet(self) -> Sheet:
        sheet = self.sheet
        boons, consequences = (outlasting(held, "scene", "game") for held in (sheet.boons, sheet.consequences))
        return replace(sheet, boons=boons, consequences=consequences)

    @property
    def working_gear(self) -> tuple[Gear, ...]:
        return tuple(gear for gear in self.sheet.gear if gear.name not in self.broken)


def outlasting(twists: tuple[Twist, ...], *ended: Lasts) -> tuple[Twist, ...]:
    return tuple(twist for twist in twists if twist.lasts not in ended)


Enemy = battle.Enemy[Foe]


class Fray(battle.Opposition[Foe], frozen=True):
    exposed: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    outer: "Fray | None" = None
    """The fight whose action or event began this one."""


class Crew(crew.Crew[Bandit], frozen=True):
    fray: Fray = Fray()

    @property
    def free(self) -> tuple[Bandit, ...]:
        return tuple(bandit for bandit in self.members if not bandit.lost)

    def with_fray(self, **changes: object) -> "Crew":
        return Crew(self.members, replace(self.fray, **changes))

    def with_enemy(self, changed: Enemy) -> "Crew":
        return Crew(self.members, self.fray.with_enemy(changed))
