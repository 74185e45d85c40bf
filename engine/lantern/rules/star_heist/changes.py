"""The things that can happen to a bandit or a foe, whichever rule brings them about."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.star_heist.crew import Bandit, Crew, Enemy, outlasting
from lantern.rules.star_heist.events import HealthChanged
from lantern.rules.star_heist.sheets import FULL_HEALTH, Lasts, Modifier
from lantern.rules.star_heist.terms import modifier_terms, shown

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
    if health != bandit.health:
        world.emit(HealthChanged(bandit.id, bandit.name, health - bandit.health, health))
        world.crew = world.crew.with_member(replace(bandit, health=health))
    if not health:
        capture(world, bandit.id)


def capture(world: World[Crew], who: str) -> None:
    world.crew = world.crew.amended(who, health=0, lost=True)
    world.emit(report(N_("{name} is captured."), "bad", "health", name=world.crew.member(who).name))


def break_gear(world: World[Crew], bandit: Bandit, names: tuple[str, ...]) -> None:
    for name in names:
        world.emit(report(N_("{name}'s gear breaks: {gear}."), "bad", "gear", name=bandit.name, gear=shown(name)))
    world.crew = world.crew.with_member(replace(bandit, broken=bandit.broken + names))


def add_modifier(world: World[Crew], bandit: Bandit, modifier: Modifier, boon: bool) -> None:
    """One that the bandit already has does not stack."""
    sheet = bandit.sheet
    held = sheet.boons if boon else sheet.consequences
    if all(other.id != modifier.id for other in held):
        sheet = replace(sheet, boons=(*held, modifier)) if boon else replace(sheet, consequences=(*held, modifier))
        world.crew = world.crew.with_member(replace(bandit, sheet=sheet))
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
            world.crew = world.crew.with_member(replace(bandit, sheet=sheet))


def hit_enemy(world: World[Crew], enemy: Enemy, damage: int) -> None:
    enemy = enemy.harmed(damage)
    world.crew = world.crew.with_enemy(enemy)
    if enemy.health:
        world.emit(report(N_("{name} has {health} Health left."), name=enemy.name, health=enemy.health))
    else:
        world.emit(report(N_("{name} is down."), "good", name=enemy.name))
