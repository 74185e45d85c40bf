"""Who holds each weapon and each piece of armour that the crew has found."""

from collections.abc import Iterable, Mapping
from itertools import count

from msgspec.structs import replace

from lantern.i18n import N_, named
from lantern.machine.world import World
from lantern.rules.wanderstar.crew import Crew, Member
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.sheets import Item, Sheet, weapon_id
from lantern.rules.wanderstar.skills import TRAINED


def with_distinct_items(sheets: Mapping[str, Sheet], reserved: Iterable[str]) -> dict[str, Sheet]:
    """Sheets come from anywhere, so an item on one may have the id of some other thing."""
    taken = set(reserved)
    return {
        who: replace(sheet, items=tuple(item.renamed(claim_id(item.id, taken)) for item in sheet.items))
        if sheet.items
        else sheet
        for who, sheet in sheets.items()
    }


def claim_id(id_: str, taken: set[str]) -> str:
    free = next(it for number in count(2) if (it := f"{id_}_{number}") not in taken) if id_ in taken else id_
    taken.add(free)
    return free


def holders(crew: Crew) -> dict[str, tuple[Member, Item]]:
    """By the item's id."""
    return {item.id: (member, item) for member in crew.members for item in member.items}


def holding(member: Member, item: Item) -> Member:
    return replace(member, items=(*member.items, item))


def without(member: Member, item: Item) -> Member:
    return replace(member, items=tuple(other for other in member.items if other.id != item.id))


def _claim(member: Member, item: Item, is_actor: bool) -> tuple[bool, int, bool, int]:
    """The strongest takes it. Weapons are spread out, since one person can use only one in a round."""
    if item.weapon:
        rank, load = member.sheet.rank(item.weapon.skill), sum(held.weapon is not None for held in member.items)
        return rank >= TRAINED, -load, is_actor, rank
    equipped = holding(member, item)
    gain = equipped.armor - member.armor + equipped.rad - member.rad
    return gain > 0, 0, is_actor, gain


def taker_of(world: World[Crew], item: Item) -> str:
    return max(world.living, key=lambda who: _claim(world.crew.member(who), item, who == world.actor))


def put(world: World[Crew], item: Item, who: str) -> None:
    world.crew = world.crew.amended(who, items=(*world.crew.member(who).items, item))


def _drop(world: World[Crew], item: Item, who: str) -> None:
    world.crew = world.crew.amended(who, items=without(world.crew.member(who), item).items)


def hand_over(world: World[Crew], item: Item, giver: Member, taker: str) -> None:
    _drop(world, item, giver.id)
    put(world, item, taker)
    if world.crew.left_of(item):
        name = world.crew.member(taker).name
        world.emit(
            sentence(N_("{item}: passed from {giver} to {name}."), item=named(item.name), giver=giver.name, name=name)
        )


def pass_on(world: World[Crew], giver: Member) -> None:
    """What someone held who is dead or has left. Whoever leaves keeps what they came with."""
    own = () if giver.lost else [item.id for item in giver.sheet.items]
    for item in giver.items if world.living else ():
        if item.given or item.id not in own:
            hand_over(world, item, giver, taker_of(world, item))


def unheld(world: World[Crew], declared: Mapping[str, Item]) -> list[Item]:
    """Those that the story has given, and that someone has yet to pick up."""
    held = holders(world.crew)
    return [declared[id_] for id_ in world.items if id_ in declared and id_ not in held] if world.living else []


def renew_taken(world: World[Crew], declared: Iterable[str]) -> None:
    """What the story has taken away will be a fresh one if it is given again."""
    crew = world.crew
    if crew.used or crew.ruined:
        world.crew = crew.refilled({weapon_id(id_) for id_ in declared if id_ not in world.items})


def share_out(world: World[Crew], declared: Mapping[str, Item]) -> None:
    """Brings what the Wanderers hold into line with what the story has given and taken, and with who has left."""
    for member in world.crew.members + world.crew.away:
        for item in member.items:
            if item.given and item.id not in world.items:
                _drop(world, item, member.id)
    for member in world.crew.away:
        pass_on(world, member)
    for item in unheld(world, declared):
        put(world, item, taker := taker_of(world, item))
        if len(world.living) > 1:
            name = world.crew.member(taker).name
            world.emit(sentence(N_("{item}: carried by {name}."), "plain", "items", item=named(item.name), name=name))
