"""A Wanderer between games.

A sheet holds names as they were written. Those serve as keys in any language, and `names` says how each is shown.
"""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine import crew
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


class Sheet(crew.Sheet, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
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

    def rank(self, skill: str) -> int:
        for known, rank in self.skills:
            if known == skill:
                return rank
        return UNTRAINED

    def with_rank(self, skill: str, rank: int) -> "Sheet":
        return replace(self, skills=tuple((dict(self.skills) | {skill: rank}).items()))

    def carries(self, gear: str) -> bool:
        return gear in map(fact_word, self.gear)
