"""Everything that the rules track during a heist."""

from msgspec.structs import replace

from lantern.machine import crew
from lantern.rules.kit import battle
from lantern.rules.star_heist.sheets import FULL_HEALTH, Gear, Lasts, Modifier, Sheet

HEALTH, GEAR, BOONS, CONSEQUENCES, WEAPON = "health", "gear", "boons", "consequences", "weapon"
"""The topics of facts."""


class Bandit(crew.Member[Sheet], frozen=True):
    """The sheet holds every Boon and Consequence in force, however long it lasts."""

    health: int = FULL_HEALTH
    broken: tuple[str, ...] = ()
    """The names of the gear that has broken."""

    @property
    def kept_sheet(self) -> Sheet:
        return after(self.sheet, "scene", "game")

    @property
    def working_gear(self) -> tuple[Gear, ...]:
        return tuple(gear for gear in self.sheet.gear if gear.name not in self.broken)


def outlasting(modifiers: tuple[Modifier, ...], *ended: Lasts) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.lasts not in ended)


def after(sheet: Sheet, *ended: Lasts) -> Sheet:
    return replace(sheet, boons=outlasting(sheet.boons, *ended), consequences=outlasting(sheet.consequences, *ended))


class Foe(battle.DeclaredFoe, frozen=True):
    damage: int
    skill: str
    points: int


Enemy = battle.Enemy[Foe]


class Battle(battle.Battle[Foe], frozen=True):
    outer: "Battle | None" = None
    exposed: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    wielded: tuple[str, ...] = ()
    """The items that have added a die to their skill in this round. Nobody else can use them until the next."""


class Crew(battle.FightingCrew[Bandit], frozen=True):
    battle: Battle = Battle()

    @property
    def free(self) -> list[Bandit]:
        return [bandit for bandit in self.members if not bandit.lost]
