"""How stored names and the rules' terms are shown. Stock names are engine lines, and an author's never are."""

from collections.abc import Callable
from functools import partial

from lantern.i18n import N_, _, current, named, per_language, pgettext, translated
from lantern.i18n.english import ENGLISH
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.wording import agreeing, term
from lantern.rules.wanderstar.catalogue import BANES, BOONS, GEAR, OUTFITS, PEOPLES, PREGENS, edges_among
from lantern.rules.wanderstar.foes import WEAK_POINTS
from lantern.rules.wanderstar.sheets import Item, Sheet, Tag
from lantern.rules.wanderstar.vehicles import MOUNTED_GUN, PROFILES, Vehicle
from lantern.rules.wanderstar.weapons import CRASH, FALLOUT, HAZARD, RADIATION, TRAITS, UNARMED, Weapon
from lantern.story.wording import capitalised, spoken

Named = str | Tag | Weapon | Vehicle
"""A plain string is the name of a character or a foe, as it is shown."""

# A crew file does not say where anything came from, so a thing is stock if it equals one of these in every field.
_STOCK = {
    *BOONS + BANES,
    *GEAR.values(),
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
# What the stock Boons, Banes and gear mean by each. It can follow "helps with".
_SITUATIONS = {
    "ambush": N_("spotting an ambush"),
    "charm": N_("charming people"),
    "cold": N_("bitter cold"),
    "current_affairs": N_("knowing who is who"),
    "dark": N_("the dark"),
    "deceive": N_("lying"),
    "diagnosis": N_("diagnosis"),
    "exertion": N_("long exertion"),
    "first_aid": N_("first aid"),
    "glare": N_("bright light"),
    "hazardous_route": N_("steering through danger"),
    "hold": N_("standing firm"),
    "improvised": N_("makeshift repairs"),
    "leaving_someone": N_("leaving someone in danger"),
    "leverage": N_("putting pressure on people"),
    "manipulation": N_("resisting manipulation"),
    "medicine": N_("treating the sick"),
    "officialdom": N_("dealing with officials"),
    "old_world": N_("reminders of a lost home"),
    "patience": N_("sitting and waiting"),
    "power": N_("powering machines"),
    "purpose": N_("doubts about their purpose"),
    "rally": N_("rallying others"),
    "read_people": N_("reading people"),
    "repair": N_("repairs"),
    "reputation": N_("people who know their past"),
    "sedation": N_("shaking off drugs or shock"),
    "tunnels": N_("tunnels"),
}
_WORKING_GEAR = {word: tag.name for word, tag in GEAR.items()} | {"first_aid_kit": N_("First-aid kit")}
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
    return translated(thing.name) if stock else named(thing.name)


def _background(sheet: Sheet) -> tuple[object, ...]:
    return sheet.people, sheet.calling, sheet.armor_name, sheet.gear, sheet.description, sheet.contacts


_STOCK_BACKGROUNDS = {
    *map(_background, PREGENS.values()),
    *((people, calling, it.armor_name, it.gear, "", ()) for people in PEOPLES for calling, it in OUTFITS.items()),
}


def background_text(sheet: Sheet, text: str) -> str:
    """One of the bare strings on a sheet, such as its calling or a piece of gear. No game changes those."""
    return translated(text) if text and _background(sheet) in _STOCK_BACKGROUNDS else named(text)


def tagline(sheet: Sheet) -> str:
    people, calling = (
        agreeing(partial(background_text, sheet), it, sheet.pronouns) for it in (sheet.people, sheet.calling)
    )
    words = _("{people} {calling}", people=people, calling=calling).strip()
    # A translation may put the calling first.
    return capitalised(words) if sheet.people[:1].isupper() else words


def situations_of(tag: Tag) -> str:
    """An author who writes in English may mean something else by a stock word, such as `hold`."""
    stock = _SITUATIONS if tag in _STOCK or current().original is not ENGLISH else {}
    return ", ".join(translated(stock[word]) if word in stock else named(spoken(word)) for word in tag.applies)


def carried_gear(sheet: Sheet, gear: str) -> str:
    # Gear that does something goes by its English name in any story.
    stock = _WORKING_GEAR.get(fact_word(gear)) if current().original is not ENGLISH else None
    name = translated(stock) if stock else background_text(sheet, gear)
    if edges := edges_among([gear]):
        return _("{gear} (for {situations})", gear=name, situations=situations_of(edges[0]))
    return _("{gear} (for first aid, with Survival)", gear=name) if fact_word(gear) == "first_aid_kit" else name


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
    return _with_notes(named(item.name), item.weapon, notes)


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
