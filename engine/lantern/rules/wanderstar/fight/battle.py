"""The state of one fight.

Everyone stands on a line, one range band to a step. The crew starts at 0, and the foes at the fight's range.
"""

from typing import ClassVar, Literal

from msgspec import Struct

from lantern.i18n import named
from lantern.rules.kit.battle import with_number
from lantern.rules.wanderstar.weapons import EXTREME

REARMOST = -1

Exit = Literal["down", "fled", "captured"]
Fate = Literal["standing", "down", "fled", "captured"]


class Combatant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    position: int = 0
    initiative: int | None = None
    acted: bool = False
    """It has had its turn in this round."""
    entangled: bool = False

    side: ClassVar[str]

    @property
    def key(self) -> str:
        """Unique on the field, though a Wanderer and a foe may share an id. It is saved."""
        return f"{self.side}:{self.id}"

    def range_to(self, other: "Combatant") -> int:
        return min(abs(self.position - other.position), EXTREME)


class Fighter(Combatant, frozen=True, kw_only=True):
    """A Wanderer. `held` is a weapon's id; `aim` and `wary_of` name enemies."""

    held: str = ""
    covered: bool = False
    hidden: bool = False
    aboard: bool = False
    aim: str = ""
    reacted: bool = False
    readied: bool = False
    wary_of: tuple[str, ...] = ()
    """Those whose last attack it dodged or parried."""
    prone: bool = False
    unheard: bool = False
    """Its last shot was Silent, and from cover. Like `off_balance`, this lasts until its next turn."""
    off_balance: bool = False
    shouted: bool = False
    """It has given its one order of the fight."""

    side = "Fighter"


class Enemy(Combatant, frozen=True, kw_only=True):
    """One foe on the field. `kind` is the author's id, which several may share."""

    kind: str
    kind_name: str
    number: int = 0
    """Tells it from others of its kind, if it came with any."""
    hits: int
    """How many more it can take."""
    crew_hits: int
    cover: str
    weak_points: tuple[str, ...] = ()
    fate: Fate = "standing"
    hurt: bool = False
    flanking: str = ""
    last_attacker: str = ""
    ready_in: int = 0
    """The round in which its Slow weapon can fire again."""
    wear: int = 0
    stalled: bool = False
    blinded: bool = False
    immobile: bool = False
    delayed: bool = False
    """It loses its next turn."""
    singled_out_by: str = ""
    """Whose order stands against it."""

    side = "Enemy"

    @property
    def name(self) -> str:
        return with_number(self.kind_name, self.number) if self.number else named(self.kind_name)

    @property
    def standing(self) -> bool:
        return self.fate == "standing"


class Battle(Struct, frozen=True, omit_defaults=True):
    fighters: tuple[Fighter, ...] = ()
    foes: tuple[Enemy, ...] = ()
    range: int = 0
    """Where latecomers appear."""
    round: int = 0
    opening: bool = False
    """The round has begun, and events may still be due before the first turn."""
    acting: str = ""
    """The `key` of whoever's turn it is."""
    last_hit: int = 0
    """The last round in which a foe was hit."""
    noisy: bool = False
    cooldowns: tuple[tuple[str, int], ...] = ()
    """Weapons that have been fired, each with the round in which it is ready again."""
    contaminated: tuple[int, ...] = ()
    ride: Combatant | None = None
    """The crew's vehicle."""
    stalled_until: int = 0
    """The last round for which that vehicle is disabled."""
    happened: tuple[str, ...] = ()
    """The author's events that have run."""
    offered: tuple[str, ...] = ()
    """The author's actions that the player has seen."""
    tried: tuple[str, ...] = ()
    """Those that have been taken."""
    retreating: bool = False
    """The fight ends once whoever has gone back for someone is through the fire."""

    @property
    def standing(self) -> list[Enemy]:
        return [foe for foe in self.foes if foe.fate == "standing"]

    @property
    def turn_order(self) -> list[Fighter | Enemy]:
        """High to low, and Wanderers win ties."""
        return sorted(self.fighters + self.foes, key=lambda each: -(each.initiative or 0))
