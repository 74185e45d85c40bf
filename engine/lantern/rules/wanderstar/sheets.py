"""A Wanderer between games.

A sheet holds names as they were written. Those serve as keys in any language, and `names` says how each is shown.
"""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from lantern.rules.kit import motives
from lantern.rules.kit.reading import fact_word
from lantern.rules.wanderstar.skills import UNTRAINED
from lantern.rules.wanderstar.weapons import Weapon

BASE_ARMOR = 3


class Tag(Struct, frozen=True, cache_hash=True):
    """A Boon, a Bane or an author's edge or hindrance, with the situations and skills where it applies."""

    name: str
    applies: tuple[str, ...]

    def bears_on(self, skill: str, situations: Collection[str]) -> bool:
        return any(word == skill or word in situations for word in self.applies)


class Item(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A weapon or armour that one Wanderer holds and can hand over. `armor` and `rad` are totals, as on a sheet."""

    id: str
    """No other item in the game has it."""
    name: str
    weapon: Weapon | None = None
    armor: int = 0
    rad: int = 0
    edge: tuple[str, ...] = ()
    wear: int = 0
    given: bool = False
    """This adventure's story gave it, and can take it away. Otherwise it came on someone's sheet."""

    def renamed(self, id_: str) -> "Item":
        return replace(self, id=id_, weapon=self.weapon and replace(self.weapon, id=weapon_id(id_)))


def weapon_id(item: str) -> str:
    return f"item.{item}"


class Sheet(motives.Sheet, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    people: str = ""
    calling: str = ""
    description: str = ""
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    skills: tuple[tuple[str, int], ...] = ()
    """Those at Trained or better, each with its bonus."""
    boons: tuple[Tag, ...] = ()
    banes: tuple[Tag, ...] = ()
    armor: int = BASE_ARMOR
    armor_name: str = ""
    self_mending: bool = False
    rad: int = 0
    weapons: tuple[Weapon, ...] = ()
    gear: tuple[str, ...] = ()
    contacts: tuple[tuple[str, str], ...] = ()
    xp: int = 0
    trauma: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    """What they set out with. During a game, `Member.items` says what they hold."""

    @property
    def contact_names(self) -> tuple[str, ...]:
        return (*super().contact_names, *(name for name, about in self.contacts))

    def rank(self, skill: str) -> int:
        for known, rank in self.skills:
            if known == skill:
                return rank
        return UNTRAINED

    def with_rank(self, skill: str, rank: int) -> "Sheet":
        return replace(self, skills=tuple((dict(self.skills) | {skill: rank}).items()))

    def carries(self, gear: str) -> bool:
        return gear in map(fact_word, self.gear)
