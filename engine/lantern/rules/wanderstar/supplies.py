"""What is used up or worn, and the `restock` effect that makes it good."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.wanderstar.crew import SUPPLIES, WEAPONS, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.sheets import BASE_ARMOR, weapon_id
from lantern.rules.wanderstar.vehicles import MOUNT
from lantern.story.effects import RuleEffect


def _spent(crew: Crew, member: Member) -> set[str]:
    """The stock keys of their weapons that are not as good as new."""
    return {member.stock_key(weapon) for weapon in member.weapons}.intersection(crew.used + crew.ruined)


def _spent_mounts(crew: Crew, declared: Declarations) -> set[str]:
    return {MOUNT, *map(weapon_id, declared.fittings)}.intersection(crew.used + crew.ruined)


def _is_worn(member: Member) -> bool:
    return (member.wear > 0 and member.sheet.armor > BASE_ARMOR) or any(item.wear for item in member.items)


def take_stock(world: World[Crew], declared: Declarations) -> None:
    """Brings the fact `depleted` up to date. A vehicle's gun counts for everyone.

    The fact is stored because items change hands as the story gives and takes them, when no fact may change.
    """
    crew = world.crew
    any_spent = crew.used or crew.ruined
    mounts = any_spent and _spent_mounts(crew, declared)
    for member in crew.members:
        if any_spent or member.wear or member.items or member.depleted:
            depleted = bool(mounts or _is_worn(member) or (any_spent and _spent(crew, member)))
            if depleted != member.depleted and not member.lost:
                world.crew = world.crew.amended(member.id, depleted=depleted)


class Restock(RuleEffect, frozen=True):
    declared: Declarations

    changes = frozenset({WEAPONS, SUPPLIES})

    def apply(self, world: World[Crew]) -> None:
        for member in map(world.crew.member, world.living):
            if spent := _spent(world.crew, member):
                world.crew = world.crew.refilled(spent)
                weapons = tuple(weapon for weapon in member.weapons if member.stock_key(weapon) in spent)
                world.emit(sentence(N_("{name} restocks: {weapons}."), "good", name=member.name, weapons=weapons))
            if _is_worn(member):
                items = tuple(replace(item, wear=0) for item in member.items)
                world.crew = world.crew.amended(member.id, wear=0, items=items)
                world.emit(sentence(N_("{name}'s armour is mended."), "good", name=member.name))
        if mounts := _spent_mounts(world.crew, self.declared):
            world.crew = world.crew.refilled(mounts)
            world.emit(sentence(N_("The mounted guns are restocked."), "good"))
        take_stock(world, self.declared)
