"""The effects that these rules add to a block. Those about one bandit befall the actor."""

from msgspec.structs import replace

from lantern.machine.procedure import RuleEffect
from lantern.machine.table import Table
from lantern.rules.star_heist.changes import add_twist, break_gear, change_health, end_twists
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.events import Armed, GearMended
from lantern.rules.star_heist.facts import BOONS, CONSEQUENCES, GEAR, HEALTH, WEAPON
from lantern.rules.star_heist.sheets import FULL_HEALTH, Twist, Weapon


class Gain(RuleEffect, frozen=True):
    boons: tuple[Twist, ...]

    changes = frozenset({BOONS})

    def apply(self, table: Table[Crew]) -> None:
        for boon in self.boons:
            add_twist(table, table.crew.bandit(table.actor), boon, boon=True)


class Suffer(RuleEffect, frozen=True):
    consequences: tuple[Twist, ...]

    changes = frozenset({CONSEQUENCES})

    def apply(self, table: Table[Crew]) -> None:
        for consequence in self.consequences:
            add_twist(table, table.crew.bandit(table.actor), consequence, boon=False)


class ChangeHealth(RuleEffect, frozen=True):
    amount: int

    changes = frozenset({HEALTH})

    def apply(self, table: Table[Crew]) -> None:
        change_health(table, table.crew.bandit(table.actor), self.amount, floor=1)


class BreakGear(RuleEffect, frozen=True):
    uses: frozenset[str]

    changes = frozenset({GEAR})

    def apply(self, table: Table[Crew]) -> None:
        bandit = table.crew.bandit(table.actor)
        break_gear(table, bandit, tuple(gear.name for gear in bandit.working_gear if self.uses & set(gear.uses)))


class Arm(RuleEffect, frozen=True):
    weapon: Weapon

    changes = frozenset({WEAPON})

    def apply(self, table: Table[Crew]) -> None:
        bandit = table.crew.bandit(table.actor)
        table.crew = table.crew.with_bandit(replace(bandit, sheet=replace(bandit.sheet, weapon=self.weapon)))
        table.emit(Armed(bandit.id, bandit.name, self.weapon.name, self.weapon.terms))


class Recover(RuleEffect, frozen=True):
    changes = frozenset({HEALTH, GEAR, CONSEQUENCES})

    def apply(self, table: Table[Crew]) -> None:
        for bandit in table.crew.free:
            change_health(table, bandit, FULL_HEALTH)
            for gear in bandit.broken:
                table.emit(GearMended(bandit.id, bandit.name, gear))
            table.crew = table.crew.with_bandit(replace(table.crew.bandit(bandit.id), broken=()))
        end_twists(table, boons=(), consequences=("scene", "game"))
