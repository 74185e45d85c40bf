"""What can befall a bandit or a foe, by a rule or by the story. An effect on one bandit befalls the actor."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.procedure import DONE, Next, Procedure
from lantern.machine.world import World
from lantern.rules.kit.fates import say
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.wording import report
from lantern.rules.star_heist.catalogue import gear_name, modifier_terms, shown, weapon_terms
from lantern.rules.star_heist.crew import BOONS, CONSEQUENCES, GEAR, HEALTH, WEAPON, Bandit, Crew, Enemy, outlasting
from lantern.rules.star_heist.sheets import FULL_HEALTH, Lasts, Modifier, Weapon
from lantern.story.blocks import Outline, Who
from lantern.story.effects import RuleEffect

_BOON_GAINED = {
    "scene": N_("Boon for {name}, for this scene: {what}."),
    "game": N_("Boon for {name}, for this heist: {what}."),
    "for_good": N_("Boon for {name}, for good: {what}."),
}
_CONSEQUENCE_GAINED = {
    "scene": N_("Consequence for {name}, for this scene: {what}."),
    "game": N_("Consequence for {name}, for this heist: {what}."),
    "for_good": N_("Consequence for {name}, for good: {what}."),
}


def change_health(world: World[Crew], bandit: Bandit, change: int, floor: int = 0) -> None:
    health = max(floor, min(FULL_HEALTH, bandit.health + change))
    words = {"name": bandit.name, "amount": abs(health - bandit.health), "health": health}
    if health > bandit.health:
        world.emit(report(N_("{name} regains {amount} Health ({health} now)."), "good", **words))
    elif health < bandit.health:
        world.emit(report(N_("{name} loses {amount} Health ({health} left)."), "bad", "health", **words))
    world.crew = world.crew.amended(bandit.id, health=health)
    if not health:
        capture(world, bandit.id)


def capture(world: World[Crew], who: str) -> None:
    world.crew = world.crew.amended(who, health=0, lost=True)
    world.emit(report(N_("{name} is captured."), "bad", "health", name=world.crew.member(who).name))


def break_gear(world: World[Crew], bandit: Bandit, names: tuple[str, ...]) -> None:
    for name in names:
        world.emit(report(N_("{name}'s gear breaks: {gear}."), "bad", "gear", name=bandit.name, gear=gear_name(name)))
    world.crew = world.crew.amended(bandit.id, broken=bandit.broken + names)


def add_modifier(world: World[Crew], bandit: Bandit, modifier: Modifier, boon: bool) -> None:
    """One that the bandit already has does not stack."""
    sheet = bandit.sheet
    held = sheet.boons if boon else sheet.consequences
    if all(other.id != modifier.id for other in held):
        sheet = replace(sheet, boons=(*held, modifier)) if boon else replace(sheet, consequences=(*held, modifier))
        world.crew = world.crew.amended(bandit.id, sheet=sheet)
        terms = modifier_terms(modifier)
        words = {"name": bandit.name, "what": shown(modifier.name) + (terms and f" ({terms})")}
        if boon:
            world.emit(report(_BOON_GAINED[modifier.lasts], "good", "boons", **words))
        else:
            world.emit(report(_CONSEQUENCE_GAINED[modifier.lasts], "bad", "consequences", **words))


def end_modifiers(world: World[Crew], boons: tuple[Lasts, ...], consequences: tuple[Lasts, ...]) -> None:
    """Ends, for everyone who is free, the Boons and the Consequences of those durations."""
    for bandit in world.crew.free:
        sheet = bandit.sheet
        ending = [modifier for modifier in sheet.boons if modifier.lasts in boons]
        ending += [modifier for modifier in sheet.consequences if modifier.lasts in consequences]
        for modifier in ending:
            world.emit(report(N_("{what} wears off for {name}."), what=shown(modifier.name), name=bandit.name))
        if ending:
            kept = outlasting(sheet.consequences, *consequences)
            sheet = replace(sheet, boons=outlasting(sheet.boons, *boons), consequences=kept)
            world.crew = world.crew.amended(bandit.id, sheet=sheet)


def hit_enemy(world: World[Crew], enemy: Enemy, damage: int) -> None:
    enemy = enemy.harmed(damage)
    world.crew = world.crew.with_enemy(enemy)
    if enemy.health:
        world.emit(report(N_("{name} has {health} Health left."), "good", name=enemy.name, health=enemy.health))
    else:
        world.emit(report(N_("{name} is down."), "good", name=enemy.name))
    say(world, enemy.foe.id, "hurt" if enemy.health else "down")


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
                world.emit(
                    report(N_("{name}'s gear is mended: {gear}."), "good", name=bandit.name, gear=gear_name(gear))
                )
            world.crew = world.crew.amended(bandit.id, broken=())
        end_modifiers(world, boons=(), consequences=("scene", "game"))


class Hazard(Procedure, frozen=True, eq=False):
    """The `hazard` and `capture` steps: harm that needs no roll."""

    who: Who
    damage: int | None
    """None captures them outright."""

    def outline(self) -> Outline:
        return replace(always_done(HEALTH), who=self.who, if_absent=DONE.name, lethal=True)

    def begin(self, world: World[Crew]) -> Next:
        for who in world.present(self.who):
            if self.damage is None:
                capture(world, who)
            else:
                change_health(world, world.crew.member(who), -self.damage)
        return DONE
