"""The things that can happen to a bandit or a foe, whichever rule brings them about."""

from msgspec.structs import replace

from lantern.machine.world import World
from lantern.rules.star_heist.crew import Bandit, Crew, Enemy, outlasting
from lantern.rules.star_heist.events import Captured, FoeHurt, GearBroke, HealthChanged, TwistEnded, TwistGained
from lantern.rules.star_heist.sheets import FULL_HEALTH, Lasts, Twist


def change_health(world: World[Crew], bandit: Bandit, change: int, floor: int = 0) -> None:
    health = max(floor, min(FULL_HEALTH, bandit.health + change))
    if health != bandit.health:
        world.emit(HealthChanged(bandit.id, bandit.name, health - bandit.health, health))
        world.crew = world.crew.with_member(replace(bandit, health=health, lost=not health))
    if not health:
        world.emit(Captured(bandit.id, bandit.name))


def break_gear(world: World[Crew], bandit: Bandit, names: tuple[str, ...]) -> None:
    for name in names:
        world.emit(GearBroke(bandit.id, bandit.name, name))
    world.crew = world.crew.with_member(replace(bandit, broken=bandit.broken + names))


def add_twist(world: World[Crew], bandit: Bandit, twist: Twist, boon: bool) -> None:
    """One that the bandit already has does not stack."""
    sheet = bandit.sheet
    held = sheet.boons if boon else sheet.consequences
    if all(other.id != twist.id for other in held):
        sheet = replace(sheet, boons=(*held, twist)) if boon else replace(sheet, consequences=(*held, twist))
        world.crew = world.crew.with_member(replace(bandit, sheet=sheet))
        world.emit(TwistGained(bandit.id, bandit.name, twist.name, boon, twist.lasts, twist.terms))


def end_twists(world: World[Crew], boons: tuple[Lasts, ...], consequences: tuple[Lasts, ...]) -> None:
    """Ends, for everyone who is free, the Boons and the Consequences of those durations."""
    for bandit in world.crew.free:
        sheet = bandit.sheet
        ending = [twist for twist in sheet.boons if twist.lasts in boons]
        ending += [twist for twist in sheet.consequences if twist.lasts in consequences]
        for twist in ending:
            world.emit(TwistEnded(bandit.id, bandit.name, twist.name))
        if ending:
            kept = outlasting(sheet.consequences, *consequences)
            sheet = replace(sheet, boons=outlasting(sheet.boons, *boons), consequences=kept)
            world.crew = world.crew.with_member(replace(bandit, sheet=sheet))


def hit_enemy(world: World[Crew], enemy: Enemy, damage: int) -> None:
    enemy = enemy.harmed(damage)
    world.crew = world.crew.with_enemy(enemy)
    world.emit(FoeHurt(enemy.id, enemy.name, enemy.health))
