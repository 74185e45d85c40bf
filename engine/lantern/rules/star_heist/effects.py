"""The effects that these rules add to a block. Those about one bandit befall the actor."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.star_heist.changes import add_modifier, break_gear, change_health, end_modifiers
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.facts import BOONS, CONSEQUENCES, GEAR, HEALTH, WEAPON
from lantern.rules.star_heist.sheets import FULL_HEALTH, Modifier, Weapon
from lantern.rules.star_heist.terms import shown, weapon_terms
from lantern.story.effects import RuleEffect


class Gain(RuleEffect, frozen=True):
    boons: tuple[Modifier, ...]

    changes = frozenset({BOONS})

    def apply(self, world: World[Crew]) -> None:
        for boon in self.boons:
            add_modifier(world, world.crew.member(world.actor), boon, boon=True)


class Suffer(RuleEffect, frozen=True):
    consequences: tuple[Modifier, ...]

    changes = frozenset({CONSEQUENCES})

    def apply(self, world: World[Crew]) -> None:
        for consequence in self.consequences:
            add_modifier(world, world.crew.member(world.actor), consequence, boon=False)


class ChangeHealth(RuleEffect, frozen=True):
    amount: int

    changes = frozenset({HEALTH})

    def apply(self, world: World[Crew]) -> None:
        change_health(world, world.crew.member(world.actor), self.amount, floor=1)


class BreakGear(RuleEffect, frozen=True):
    uses: frozenset[str]

    changes = frozenset({GEAR})

    def apply(self, world: World[Crew]) -> None:
        bandit = world.crew.member(world.actor)
        break_gear(world, bandit, tuple(gear.name for gear in bandit.working_gear if self.uses & set(gear.uses)))


class Arm(RuleEffect, frozen=True):
    weapon: Weapon

    changes = frozenset({WEAPON})

    def apply(self, world: World[Crew]) -> None:
        bandit = world.crew.member(world.actor)
        world.crew = world.crew.amended(bandit.id, sheet=replace(bandit.sheet, weapon=self.weapon))
        words = {"name": bandit.name, "weapon": shown(self.weapon.name), "terms": weapon_terms(self.weapon)}
        world.emit(report(N_("{name} now carries the {weapon} ({terms})."), "good", **words))


class Recover(RuleEffect, frozen=True):
    changes = frozenset({HEALTH, GEAR, CONSEQUENCES})

    def apply(self, world: World[Crew]) -> None:
        for bandit in world.crew.free:
            change_health(world, bandit, FULL_HEALTH)
            for gear in bandit.broken:
                world.emit(report(N_("{name}'s gear is mended: {gear}."), "good", name=bandit.name, gear=shown(gear)))
            world.crew = world.crew.amended(bandit.id, broken=())
        end_modifiers(world, boons=(), consequences=("scene", "game"))
