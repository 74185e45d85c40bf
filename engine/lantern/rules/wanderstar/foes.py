"""Foes as an author describes them."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.rules.kit.reading import name_in, read_words
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import MEDIUM, PERSONAL, RANGES, Weapon, read_band, read_weapon
from lantern.story.source import Node

COVER = {"none": 0, "light": 2, "solid": 4}
"""What each kind of cover adds to a Wanderer's armour."""
WEAK_POINTS = {"crew": N_("crew"), "sensors": N_("sensors"), "treads": N_("treads"), "hatch": N_("hatch")}
_HITS_TO_WRECK = 5


class Foe(Struct, frozen=True, kw_only=True, eq=False):
    id: str
    name: str
    weapon: Weapon | None
    hits: int
    starts_at: int | None
    cover: str
    flanks: bool
    morale: str
    crowd: bool
    boss: bool
    flies: bool
    scale: int
    armor: int | None
    """None for an ordinary foe, against whom no damage is rolled."""
    nature: str
    target: str
    weak_points: tuple[str, ...]
    crew_hits: int
    aims_at: str
    is_vehicle: bool

    def fate_told(self, fate: str) -> str:
        """What a fate is called for such a foe. A beaten vehicle may as well have given up as been wrecked."""
        if self.nature == "living":
            return fate
        return {"down": "disabled" if self.is_vehicle else "wrecked", "captured": "stopped"}.get(fate, fate)


def read_foe(vehicles: Mapping[str, Vehicle], id_: str, node: Node, reader: Reader) -> Foe:
    def word(key: str, *known: str) -> str:
        """The first of `known` is the default."""
        return reader.word(node[key], known, f"`{key}` setting") or known[0]

    vehicle = vehicles.get(reader.name(node["vehicle"], vehicles, "vehicle") or "")
    name = name_in(reader, node, id_)
    usual = Weapon(id_, name, 0, MEDIUM, scale=vehicle.scale if vehicle else PERSONAL)
    weapon = read_weapon(reader, node, vehicle.weapon if vehicle and vehicle.weapon else usual)
    return Foe(
        id=id_,
        name=name,
        weapon=replace(weapon, name=name) if weapon.damage else None,
        hits=node["hits"].number(_HITS_TO_WRECK if vehicle else 1),
        starts_at=read_band(reader, node["starts_at"], RANGES, "range", 0) if node["starts_at"] else None,
        cover=word("cover", *COVER, "total"),
        flanks=node["flanks"].flag(),
        morale=word("morale", "steady", "flees", "yields"),
        crowd=node["crowd"].flag(),
        boss=node["boss"].flag(),
        flies=vehicle is not None and vehicle.flies,
        scale=weapon.scale if node["scale"] else usual.scale,
        armor=node["armor"].number() if node["armor"] else vehicle.armor if vehicle else None,
        nature="machine" if vehicle and not node["nature"] else word("nature", "living", "machine", "inanimate"),
        target=word("target", "ordinary", "large", "nimble"),
        weak_points=read_words(reader, node["weak_points"], WEAK_POINTS, "weak point"),
        crew_hits=node["crew_hits"].number(2),
        aims_at=word("aims_at", "hull", "occupants"),
        is_vehicle=vehicle is not None,
    )
