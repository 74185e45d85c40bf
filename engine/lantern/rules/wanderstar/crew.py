"""All that the rules track during a game."""

from collections.abc import Collection, Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine import crew
from lantern.rules.wanderstar.fight.battle import Battle, Enemy
from lantern.rules.wanderstar.sheets import BASE_ARMOR, Item, Sheet, Tag
from lantern.rules.wanderstar.weapons import Weapon

FIRST_MOMENTUM = 3
MOST_MOMENTUM = 6

# Two tracks of trauma, and a vehicle's two of damage. Each has a light node and then a lasting one.
TRACKS = {"physical": ("wounded", "maimed"), "mental": ("shaken", "broken")}
NODES = ("wounded", "maimed", "shaken", "broken")
LIGHT = ("wounded", "shaken")
LASTING = ("maimed", "broken")
VEHICLE_TRACKS = {"hull": ("dented", "crippled"), "systems": ("faulty", "failing")}

# The topics of the facts.
TRAUMA = "trauma"
MOMENTUM = "momentum"
TRAINING = "training"
WEAPONS = "weapons"
VEHICLES = "vehicles"
SUPPLIES = "supplies"


class Member(crew.Member[Sheet], frozen=True, omit_defaults=True, cache_hash=True):
    momentum: int = FIRST_MOMENTUM
    trauma: tuple[str, ...] = ()
    irradiated: tuple[str, ...] = ()
    """The nodes that radiation marked, which first aid cannot clear."""
    patched: bool = False
    """First aid has worked since the last harm."""
    tended: bool = False
    """First aid has been tried outside a fight since the last harm."""
    stunned: int = 0
    """Turns still to be lost."""
    wear: int = 0
    invoked: tuple[str, ...] = ()
    """The Banes that have come into play."""
    items: tuple[Item, ...] = ()
    overcome: tuple[Tag, ...] = ()
    """Banes that the story took away after they had come into play, and that have yet to earn their XP."""
    saving: bool = False
    """They have kept their XP in mid-story, and are not asked again until it would buy a rank."""
    depleted: bool = False
    """As `supplies.take_stock` last found them."""

    @classmethod
    def joining(cls, who: str, sheet: Sheet) -> Self:
        return cls(who, sheet, trauma=sheet.trauma, items=sheet.items)

    @property
    def kept_sheet(self) -> Sheet:
        items = tuple(replace(item, wear=0, given=False) for item in self.items)
        return replace(self.sheet, trauma=self.lasting, items=items)

    @property
    def armor(self) -> int:
        """The best that they have. Wear takes from what is worn, never from the body's own."""
        own = max(self.sheet.armor - self.wear, min(self.sheet.armor, BASE_ARMOR))
        return max([own, *(item.armor - item.wear for item in self.items)]) if self.items else own

    @property
    def rad(self) -> int:
        return max([self.sheet.rad, *(item.rad for item in self.items)]) if self.items else self.sheet.rad

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.sheet.weapons + tuple([item.weapon for item in self.items if item.weapon])

    @property
    def edges(self) -> tuple[Tag, ...]:
        return tuple([Tag(item.name, item.edge) for item in self.items if item.edge])

    def corroded(self) -> Self:
        items = tuple(replace(item, wear=item.wear + 1) if item.armor else item for item in self.items)
        return replace(self, wear=self.wear + 1, items=items)

    @property
    def lasting(self) -> tuple[str, ...]:
        return tuple([node for node in self.trauma if node in LASTING]) if self.trauma else ()

    def stock_key(self, weapon: Weapon) -> str:
        """What a weapon's uses are counted under."""
        return weapon.fitting or (weapon.id if weapon.shared else f"{self.id}:{weapon.id}")


class Hull(Struct, frozen=True, omit_defaults=True):
    """The harm that one of the crew's vehicles has taken."""

    id: str
    damage: tuple[str, ...] = ()
    wrecked: bool = False
    wear: int = 0


class Crew(crew.Crew[Member], frozen=True, omit_defaults=True):
    marks: tuple[tuple[str, str], ...] = ()
    """Member and skill, in the order gained."""
    harmed: str | None = None
    used: tuple[str, ...] = ()
    """A stock key for each use of a weapon that has a limit."""
    ruined: tuple[str, ...] = ()
    """The stock keys of Dangerous weapons that have blown up."""
    hulls: tuple[Hull, ...] = ()
    battles: tuple[Battle, ...] = ()
    """The fight in hand is the last. There are several when a story block starts one fight inside another."""
    last_battle: Battle = Battle()
    met: tuple[Enemy, ...] = ()
    """Each foe as its last fight left it."""

    def kept_sheet(self, who: str) -> Sheet:
        """A Wanderer's own stock is replaced between games. Of an item, only what is left goes on."""
        sheet: Sheet = super().kept_sheet(who)
        return replace(sheet, items=tuple(filter(None, map(self.left_of, sheet.items))))

    def left_of(self, item: Item) -> Item | None:
        """With the uses that it still has. None if it was only a weapon, and is used up or ruined."""
        if (weapon := item.weapon) is None:
            return item
        left = weapon.uses and weapon.uses - self.used.count(weapon.id)
        if weapon.id in self.ruined or (weapon.uses and left <= 0):
            return replace(item, weapon=None) if item.armor or item.rad else None
        return replace(item, weapon=replace(weapon, uses=left))

    def hull(self, vehicle: str) -> Hull:
        return next((hull for hull in self.hulls if hull.id == vehicle), Hull(vehicle))

    def with_hull(self, hull: Hull) -> "Crew":
        return replace(self, hulls=(*(other for other in self.hulls if other.id != hull.id), hull))

    def refilled(self, keys: Collection[str]) -> "Crew":
        """With the weapons that have those stock keys as good as new."""
        used, ruined = (tuple([key for key in spent if key not in keys]) for spent in (self.used, self.ruined))
        return replace(self, used=used, ruined=ruined)

    def usable(self, member: Member, weapons: Iterable[Weapon]) -> list[Weapon]:
        """Those that are neither used up nor ruined."""
        return [
            weapon
            for weapon in weapons
            if (key := member.stock_key(weapon)) not in self.ruined
            and (not weapon.uses or self.used.count(key) < weapon.uses)
        ]
