"""Wanderers as front ends show them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from lantern.i18n import _, named, per_language
from lantern.machine.views import Gauge, SheetView, Status
from lantern.rules.kit.motives import motive_sections
from lantern.rules.wanderstar.crew import VEHICLE_TRACKS, Crew, Member
from lantern.rules.wanderstar.fight.battlefield import best_at
from lantern.rules.wanderstar.names import (
    background_text,
    carried_gear,
    carried_item,
    carried_weapon,
    name_of,
    node_name,
    situations_of,
    tagline,
)
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import RANK_IDS, characteristic_name, rank_name, skill_name
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.story.wording import signed


def member_status(vehicles: Mapping[str, Vehicle], crew: Crew, who: str) -> Status:
    member = crew.member(who)
    if member.lost:
        return Status(conditions=(_("Dead"),), hurt=True)
    status = _status(member.momentum, member.trauma, member.stunned > 0)
    if crew.hulls and not crew.battles:
        return replace(status, conditions=(*status.conditions, *_damaged_ships(vehicles, crew, who)))
    return status


def _damaged_ships(vehicles: Mapping[str, Vehicle], crew: Crew, who: str) -> Iterator[str]:
    """Those that they would pilot, each with the worst of both tracks. In a fight, the board says."""
    for hull in crew.hulls:
        ship = vehicles.get(hull.id)
        worst = [node for track in VEHICLE_TRACKS.values() for node in [it for it in track if it in hull.damage][-1:]]
        nodes = ["wrecked"] if hull.wrecked else worst
        if ship and ship.sealed and nodes and who == best_at(ship.skill, tuple(map(crew.member, crew.living))):
            yield _("({vehicle}: {damage})", vehicle=name_of(ship), damage=", ".join(map(node_name, nodes)))


@per_language
def _status(momentum: int, trauma: tuple[str, ...], stunned: bool) -> Status:
    conditions = (*map(node_name, trauma), *[_("Stunned")] * stunned)
    return Status((Gauge(_("Momentum"), "◆", momentum),), conditions, hurt=bool(trauma))


def _tag(tag: Tag) -> str:
    return f"{name_of(tag)} ({situations_of(tag)})" if tag.applies else name_of(tag)


def _protection(sheet: Sheet) -> list[str]:
    member = Member.joining("", sheet)
    better = (named(item.name) for item in sheet.items if item.armor == member.armor > sheet.armor)
    worn = next(better, background_text(sheet, sheet.armor_name))
    armor = [f"{member.armor} ({worn})" if worn else str(member.armor)]
    return armor + [_("Rad {rad}", rad=member.rad)] * bool(member.rad) + [_("Self-mending")] * sheet.self_mending


def sheet_view(sheet: Sheet) -> SheetView:
    shown = partial(background_text, sheet)
    contacts = (f"{shown(name)} ({shown(about)})" for name, about in sheet.contacts)
    sections: list[tuple[str, Iterable[str]]] = [
        (_("About"), [shown(sheet.description)]),
        (_("Advantage"), map(characteristic_name, sheet.advantages)),
        (_("Disadvantage"), map(characteristic_name, sheet.disadvantages)),
        *(
            (f"{rank_name(rank)} {signed(rank)}", [skill_name(it) for it, held in sorted(sheet.skills) if held == rank])
            for rank in reversed(RANK_IDS)
        ),
        (_("Boons"), map(_tag, sheet.boons)),
        (_("Banes"), map(_tag, sheet.banes)),
        (_("Armour"), _protection(sheet)),
        (_("Weapons"), map(carried_weapon, sheet.weapons)),
        (_("Items"), map(carried_item, sheet.items)),
        (_("Gear"), map(partial(carried_gear, sheet), sheet.gear)),
        *((heading, [text]) for heading, text in motive_sections(sheet, contacts)),
        (_("Lasting trauma"), map(node_name, sheet.trauma)),
        (_("XP"), [str(sheet.xp or "")]),
    ]
    return SheetView(
        tagline(sheet),
        tuple((heading, text) for heading, parts in sections if (text := ", ".join(parts))),
    )
