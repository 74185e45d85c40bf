"""How stored names and the rules' terms are shown. Stock names are translated, and an author's never are."""

from collections.abc import Callable
from functools import partial

from lantern.i18n import N_, _, per_language, pgettext, translated
from lantern.rules.kit.wording import term
from lantern.rules.wanderstar.catalogue import BANES, BOONS, OUTFITS, PEOPLES, PREGENS
from lantern.rules.wanderstar.foes import WEAK_POINTS
from lantern.rules.wanderstar.sheets import Item, Sheet, Tag
from lantern.rules.wanderstar.vehicles import MOUNTED_GUN, PROFILES, Vehicle
from lantern.rules.wanderstar.weapons import CRASH, FALLOUT, HAZARD, RADIATION, TRAITS, UNARMED, Weapon

Named = str | Tag | Weapon | Vehicle
"""A plain string is the name of a character or a foe."""

# A crew file does not say where anything came from, so a thing is stock if it equals one of these in every field.
_STOCK = {
    *BOONS + BANES,
    *(thing for sheet in PREGENS.values() for thing in (*sheet.boons, *sheet.banes, *sheet.weapons)),
    *(weapon for outfit in OUTFITS.values() for weapon in outfit.weapons),
    *(thing for vehicle in PROFILES.values() for thing in (vehicle, vehicle.weapon)),
}
# These keep their names while an author sets their numbers.
_GENERIC = {(weapon.id, weapon.name) for weapon in (UNARMED, FALLOUT, CRASH, HAZARD, RADIATION, MOUNTED_GUN)}

NODE_NAMES = {
    "wounded": N_("Wounded"),
    "maimed": N_("Maimed"),
    "shaken": N_("Shaken"),
    "broken": N_("Broken"),
    "dented": N_("Dented"),
    "crippled": N_("Crippled"),
    "faulty": N_("Faulty"),
    "failing": N_("Failing"),
    "wrecked": N_("Wrecked"),
}
_SITUATIONS = {
    "ambush": N_("ambush"),
    "charm": N_("charm"),
    "current_affairs": N_("current affairs"),
    "dark": N_("dark"),
    "deceive": N_("deceive"),
    "exertion": N_("exertion"),
    "first_aid": N_("first aid"),
    "glare": N_("glare"),
    "hazardous_route": N_("hazardous route"),
    "hold": N_("hold"),
    "improvised": N_("improvised"),
    "leaving_someone": N_("leaving someone"),
    "leverage": N_("leverage"),
    "manipulation": N_("manipulation"),
    "medicine": N_("medicine"),
    "officialdom": N_("officialdom"),
    "old_world": N_("old world"),
    "patience": N_("patience"),
    "purpose": N_("purpose"),
    "rally": N_("rally"),
    "read_people": N_("read people"),
    "reputation": N_("reputation"),
    "sedation": N_("sedation"),
    "tunnels": N_("tunnels"),
}
_RANGES: tuple[Callable[[], str], ...] = (
    lambda: pgettext("range", "Engaged"),
    lambda: pgettext("range", "Close"),
    lambda: pgettext("range", "Short"),
    lambda: pgettext("range", "Medium"),
    lambda: pgettext("range", "Extreme"),
)
_COVER: dict[str, Callable[[], str]] = {
    "light": lambda: pgettext("cover", "Light"),
    "solid": lambda: pgettext("cover", "Solid"),
    "total": lambda: pgettext("cover", "Total"),
}
_SCALES = (N_("Personal scale"), N_("Vehicle scale"), N_("Heavy scale"), N_("Colossal scale"))

node_name = partial(term, NODE_NAMES)
weak_point_name = partial(term, WEAK_POINTS)


def name_of(thing: Named) -> str:
    if isinstance(thing, str):
        return thing
    stock = thing in _STOCK or (isinstance(thing, Weapon) and (thing.id, thing.name) in _GENERIC)
    return translated(thing.name) if stock else thing.name


def _background(sheet: Sheet) -> tuple[object, ...]:
    return sheet.people, sheet.calling, sheet.armor_name, sheet.gear, sheet.description, sheet.contacts


_STOCK_BACKGROUNDS = {
    *map(_background, PREGENS.values()),
    *((people, calling, it.armor_name, it.gear, "", ()) for people in PEOPLES for calling, it in OUTFITS.items()),
}


def background_text(sheet: Sheet, text: str) -> str:
    """One of the bare strings on a sheet, such as its calling or a piece of gear. No game changes those."""
    return translated(text) if text and _background(sheet) in _STOCK_BACKGROUNDS else text


def situations_of(tag: Tag) -> str:
    return ", ".join(term(_SITUATIONS, word) for word in tag.applies)


def range_name(band: int) -> str:
    return _RANGES[band]()


def cover_name(cover: str) -> str:
    return "" if cover == "none" else _COVER[cover]()


def scale_name(band: int) -> str:
    return translated(_SCALES[band])


def dice_code(count: int) -> str:
    return _("{count}D", count=count)


def _traits(weapon: Weapon) -> list[str]:
    return [translated(TRAITS[trait]) for trait in weapon.traits] + [_("AP {ap}", ap=weapon.ap)] * bool(weapon.ap)


def carried_weapon(weapon: Weapon) -> str:
    return _with_notes(name_of(weapon), weapon, [])


def carried_item(item: Item) -> str:
    notes = [_("armour {armor}", armor=item.armor)] * bool(item.armor) + [_("Rad {rad}", rad=item.rad)] * bool(item.rad)
    notes += [_("edge: {situations}", situations=situations_of(Tag(item.name, item.edge)))] * bool(item.edge)
    return _with_notes(item.name, item.weapon, notes)


def _with_notes(name: str, weapon: Weapon | None, notes: list[str]) -> str:
    if weapon:
        name += f" ×{weapon.uses}" * (weapon.uses > 1)
        scale = [scale_name(weapon.scale)] if weapon.scale else []
        notes = [dice_code(weapon.damage), range_name(weapon.range), *_traits(weapon), *scale, *notes]
    return f"{name} ({', '.join(notes)})" if notes else name


@per_language
def foes_weapon(weapon: Weapon) -> str:
    """It has no name of its own."""
    return ", ".join([dice_code(weapon.damage), *_traits(weapon)])
