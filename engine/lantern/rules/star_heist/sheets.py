"""A Star Bandit between heists."""

from typing import Literal, get_args

from msgspec import Struct

from lantern.i18n import N_, current
from lantern.rules.kit import motives

SKILLS = {"rootin": N_("Rootin'"), "tootin": N_("Tootin'"), "shootin": N_("Shootin'"), "bootin": N_("Bootin'")}
FIGHTING_SKILLS = ("shootin", "bootin")
SKILL_POINTS = 2
PIECES_OF_GEAR = 2
FULL_HEALTH = 10

Lasts = Literal["scene", "game", "for_good"]
DURATIONS: tuple[Lasts, ...] = get_args(Lasts)


class Gear(Struct, frozen=True):
    """`uses` are the skills and situations in which it adds a die. `name` is its id, and stays as it was written."""

    name: str
    uses: tuple[str, ...]


class Weapon(Struct, frozen=True):
    name: str
    damage: int = 3
    minor_damage: int = 1


class Modifier(Struct, frozen=True, kw_only=True):
    """A Boon or a Consequence that stays with a bandit. With no `uses` it bears on every roll."""

    id: str
    name: str
    lasts: Lasts
    uses: tuple[str, ...] = ()
    description: str = ""
    dice: int = 0
    damage: int = 0
    penalty: int = 0

    def bears_on(self, words: frozenset[str]) -> bool:
        return not self.uses or not words.isdisjoint(self.uses)


class Sheet(motives.Sheet, frozen=True, kw_only=True, cache_hash=True):
    call_sign: str = ""
    history: str = ""
    look: str = ""
    skills: tuple[str, ...] = ()
    """One entry for each point."""
    gear: tuple[Gear, ...] = ()
    weapon: Weapon
    boons: tuple[Modifier, ...] = ()
    consequences: tuple[Modifier, ...] = ()

    @property
    def known_as(self) -> str:
        return current().character(self.short_name or self.call_sign or self.name, self.pronouns)
