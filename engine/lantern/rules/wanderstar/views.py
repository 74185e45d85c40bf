"""Wanderers as front ends show them."""

from collections.abc import Iterable

from lantern.machine.views import Gauge, SheetView, Status
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import RANK_IDS, rank_name
from lantern.rules.wanderstar.weapons import Weapon
from lantern.story.wording import signed, titled


def member_status(crew: Crew, who: str) -> Status:
    if who not in crew.living:
        return Status(conditions=("Dead",), hurt=True)
    member = crew.member(who)
    conditions = (*map(titled, member.trauma), *["Stunned"] * bool(member.stunned))
    return Status((Gauge("Momentum", "◆", member.momentum),), conditions, hurt=bool(member.trauma))


def tagline(sheet: Sheet) -> str:
    return f"{sheet.people} {sheet.calling}".strip()


def sheet_view(sheet: Sheet) -> SheetView:
    armor = [f"{sheet.armor} ({sheet.armor_name})" if sheet.armor_name else str(sheet.armor)]
    sections: dict[str, Iterable[str]] = {
        "About": [sheet.description],
        "Advantage": map(titled, sheet.advantages),
        "Disadvantage": map(titled, sheet.disadvantages),
        **{
            f"{rank_name(rank)} {signed(rank)}": sorted(titled(skill) for skill, held in sheet.skills if held == rank)
            for rank in reversed(RANK_IDS)
        },
        "Boons": map(Tag.described, sheet.boons),
        "Banes": map(Tag.described, sheet.banes),
        "Armour": armor + [f"Rad {sheet.rad}"] * bool(sheet.rad) + ["Self-mending"] * sheet.self_mending,
        "Weapons": map(Weapon.described, sheet.weapons),
        "Gear": sheet.gear,
        "Contacts": (f"{name} ({about})" for name, about in sheet.contacts),
        "Lasting trauma": map(titled, sheet.trauma),
        "XP": [str(sheet.xp or "")],
    }
    return SheetView(
        tagline(sheet),
        tuple((heading, text) for heading, parts in sections.items() if (text := ", ".join(parts))),
    )
