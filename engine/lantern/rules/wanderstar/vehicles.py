"""Vehicles, their profiles, and the items that are fitted to them."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.rules.kit.reading import name_in
from lantern.rules.wanderstar.sheets import weapon_id
from lantern.rules.wanderstar.weapons import COLOSSAL, HEAVY, MEDIUM, SCALES, VEHICLE, Weapon, read_band, read_weapon
from lantern.story.source import Node

VEHICLE_ARMOR = 24
VEHICLE_DAMAGE = 8
MOUNT = "vehicle.gun"


class Vehicle(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    scale: int
    weapon: Weapon | None = None
    flies: bool = False
    armor: int = VEHICLE_ARMOR
    crash: int = 3
    sealed: bool = False
    """Those aboard fight only through it, and are out of reach."""

    @property
    def skill(self) -> str:
        return "piloting" if self.flies else "driving"


def _mounted(name: str, scale: int, *traits: str) -> Weapon:
    return Weapon(MOUNT, name, VEHICLE_DAMAGE, MEDIUM, traits, scale=scale)


MOUNTED_GUN = _mounted(N_("Mounted gun"), VEHICLE)
PROFILES = {
    vehicle.id: vehicle
    for vehicle in (
        Vehicle("groundcar", N_("Groundcar"), VEHICLE),
        Vehicle("flyer", N_("Flyer"), VEHICLE, flies=True),
        Vehicle("apc", N_("APC"), VEHICLE, _mounted(N_("Pintle autogun"), VEHICLE, "auto")),
        Vehicle("walker", N_("Walker"), VEHICLE, MOUNTED_GUN),
        Vehicle("tank", N_("Battle tank"), HEAVY, _mounted(N_("Main gun"), HEAVY, "destructive", "blast")),
        Vehicle("dropship", N_("Dropship"), HEAVY, flies=True),
        Vehicle("starship", N_("Starship"), COLOSSAL, flies=True, sealed=True),
    )
}


def read_vehicle(reader: Reader, id_: str, node: Node) -> Vehicle:
    usual = PROFILES[reader.word(node["profile"], PROFILES, "vehicle profile") or "groundcar"]
    scale = read_band(reader, node["scale"], SCALES, "scale", usual.scale)
    return Vehicle(
        id_,
        name_in(reader, node, id_),
        scale,
        read_weapon(reader, node["weapon"], _mounted(MOUNTED_GUN.name, scale)) if node["weapon"] else usual.weapon,
        node["flies"].flag(usual.flies),
        node["armor"].number(usual.armor),
        reader.dice(node["crash"], usual.crash),
        node["sealed"].flag(usual.sealed),
    )


class Fitting(Struct, frozen=True):
    """An item that is mounted on a vehicle while the crew has it."""

    vehicle: str
    weapon: Weapon | None
    armor: int


def read_fitting(reader: Reader, id_: str, node: Node, vehicle: Vehicle) -> Fitting:
    armor, gun = node["armor"].number(), None
    if 0 < armor <= vehicle.armor:
        message = f"`armor` is the vehicle's total, and {vehicle.name} has {vehicle.armor} already"
        reader.report("weak-armor", node["armor"].at, message, f"to add {armor}, write {vehicle.armor + armor}")
    if node["rad"]:
        help_ = "take out `rad`, or take out `fits` to have a Wanderer wear it"
        reader.report("unknown-key", node["rad"].heading, "a vehicle has no Rad rating", help_)
    if node["weapon"]:
        gun = read_weapon(reader, node["weapon"], _mounted(name_in(reader, node, id_), vehicle.scale))
    return Fitting(vehicle.id, gun and replace(gun, fitting=weapon_id(id_)), armor)


def punch(gun: Weapon) -> tuple[bool, int, float]:
    """Orders guns by how much they do."""
    return gun.wounds, gun.band, gun.damage * 3.5 + gun.ap
