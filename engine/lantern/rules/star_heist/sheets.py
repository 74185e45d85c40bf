"""A Star Bandit between heists."""

from typing import Literal

from msgspec import Struct

from lantern.machine import crew
from lantern.story.wording import counted, spoken

SKILLS = {"rootin": "Rootin'", "tootin": "Tootin'", "shootin": "Shootin'", "bootin": "Bootin'"}
SKILL_USES = {
    "rootin": "sneaking and noticing",
    "tootin": "talking people round",
    "shootin": "guns",
    "bootin": "fists, boots and brute force",
}
FIGHTING_SKILLS = ("shootin", "bootin")
SKILL_POINTS = 2
PIECES_OF_GEAR = 2
FULL_HEALTH = 10

Lasts = Literal["scene", "game", "for_good"]
DURATIONS: dict[Lasts, str] = {"scene": "for this scene", "game": "for this heist", "for_good": "for good"}


def uses_named(uses: tuple[str, ...]) -> str:
    """Skills and situations as the player reads them."""
    return ", ".join(SKILLS.get(use) or spoken(use) for use in uses)


class Gear(Struct, frozen=True):
    """`uses` are the skills and situations in which it adds a die."""

    name: str
    uses: tuple[str, ...]


class Weapon(Struct, frozen=True):
    name: str
    damage: int = 3
    minor_damage: int = 1

    @property
    def terms(self) -> str:
        return f"{self.damage} Damage, or {self.minor_damage} on 6–8"


class Twist(Struct, frozen=True, kw_only=True):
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

    @property
    def terms(self) -> str:
        changes = [
            *([f"+{counted(self.dice, 'die', 'dice')}"] if self.dice else []),
            *([f"+{self.damage} Damage"] if self.damage else []),
            *([f"−{self.penalty} to the total"] if self.penalty else []),
        ]
        where = f"for {uses_named(self.uses)}" if self.uses else "on every roll"
        parts = [f"{' and '.join(changes)} {where}" if changes else "", self.description.rstrip(".")]
        return "; ".join(part for part in parts if part)


class Sheet(crew.Sheet, frozen=True, kw_only=True):
    call_sign: str = ""
    history: str = ""
    look: str = ""
    skills: tuple[str, ...] = ()
    """One entry for each point."""
    gear: tuple[Gear, ...] = ()
    weapon: Weapon
    boons: tuple[Twist, ...] = ()
    consequences: tuple[Twist, ...] = ()

    @property
    def known_as(self) -> str:
        return self.short_name or self.call_sign or self.name
