"""Weapons, range bands and the bands of Scale."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.rules.kit.reading import kept_text, read_words, without_blanks
from lantern.story.source import Node

RANGES = ("engaged", "close", "short", "medium", "extreme")
ENGAGED, CLOSE, SHORT, MEDIUM, EXTREME = range(len(RANGES))

SCALES = ("personal", "vehicle", "heavy", "colossal")
PERSONAL, VEHICLE, HEAVY, COLOSSAL = range(len(SCALES))

TRAITS = {
    "auto": N_("Auto"),
    "blast": N_("Blast"),
    "corrosive": N_("Corrosive"),
    "dangerous": N_("Dangerous"),
    "destructive": N_("Destructive"),
    "disruptive": N_("Disruptive"),
    "entangle": N_("Entangle"),
    "radiation": N_("Radiation"),
    "scope": N_("Scope"),
    "silent": N_("Silent"),
    "slow": N_("Slow"),
    "spread": N_("Spread"),
    "stun": N_("Stun"),
    "thrown": N_("Thrown"),
    "wrecker": N_("Wrecker"),
    "zero_g": N_("Zero-G"),
}


class Weapon(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Anything that does damage, a hazard included. `uses` is 0 when there is no limit."""

    id: str
    name: str
    damage: int
    range: int = SHORT
    traits: tuple[str, ...] = ()
    ap: int = 0
    scale: int = PERSONAL
    uses: int = 0
    fitting: str = ""
    """For a mounted gun that is an item, what its uses are counted under."""

    @property
    def melee(self) -> bool:
        return self.range == ENGAGED and "thrown" not in self.traits

    @property
    def gun(self) -> bool:
        return self.range != ENGAGED and "thrown" not in self.traits

    @property
    def skill(self) -> str:
        return "close_quarters" if self.melee else "ranged_weapons"

    @property
    def shared(self) -> bool:
        """An item or a mounted gun can pass from hand to hand. Its id has a dot, which no author's id can."""
        return "." in self.id

    @property
    def noisy(self) -> bool:
        return "silent" not in self.traits and (self.gun or "blast" in self.traits)

    @property
    def band(self) -> int:
        """The scale that it is built to hurt."""
        return self.scale + ("destructive" in self.traits)

    @property
    def wounds(self) -> bool:
        return "stun" not in self.traits and "disruptive" not in self.traits


UNARMED = Weapon("bare-hands", N_("Bare hands"), 2, ENGAGED)
FALLOUT = Weapon("fallout", N_("Contamination"), 2, traits=("radiation",))
CRASH = Weapon("crash", N_("The crash"), 3)
HAZARD = Weapon("hazard", N_("Hazard"), 1)
RADIATION = Weapon("hazard", N_("Radiation"), 1, traits=("radiation",))


def read_band(reader: Reader, node: Node, bands: Sequence[str], what: str, default: int) -> int:
    word = reader.word(node, bands, what)
    return default if word is None else bands.index(word)


def read_weapon(reader: Reader, node: Node, usual: Weapon) -> Weapon:
    """`usual` supplies whatever the author left out."""
    return Weapon(
        usual.id,
        kept_text(reader, node, "name") or usual.name,
        reader.dice(node["damage"], usual.damage),
        read_band(reader, node["range"], RANGES, "range", usual.range),
        read_words(reader, node["traits"], TRAITS, "weapon trait") if node["traits"] else usual.traits,
        node["ap"].number(usual.ap),
        read_band(reader, node["scale"], SCALES, "scale", usual.scale),
        node["uses"].number(usual.uses),
    )


def read_carried(reader: Reader, node: Node, id_: str, name: str) -> Weapon:
    """No default range would suit both a sword and a pistol, so the author has to give one."""
    if node.is_mapping and not node.rejected and "range" not in node:
        help_ = "write `range: engaged` for a melee weapon, or close, short, medium or extreme"
        reader.report("missing-key", node.heading, "this weapon has no `range`", help_)
    return read_weapon(reader, node, Weapon(id_, name, 1))


def write_weapon(weapon: Weapon) -> dict[str, Any]:
    written = {
        "name": weapon.name,
        "damage": f"{weapon.damage}D",
        "range": RANGES[weapon.range],
        "traits": list(weapon.traits),
        "ap": weapon.ap,
        "scale": weapon.scale and SCALES[weapon.scale],
        "uses": weapon.uses,
    }
    return without_blanks(written)
