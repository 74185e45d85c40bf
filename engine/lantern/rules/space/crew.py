"""Everything that the rules track during a game."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lantern.rules.fray import Opposition
from lantern.rules.space.catalogue import EMPATHY_READ, PRECOGNITION
from lantern.rules.space.foes import MOST_WOUNDS, Foe
from lantern.rules.space.sheets import Sheet


class Member(Struct, frozen=True):
    id: str
    sheet: Sheet
    wounds: int = 0
    studied: bool = False
    """Has used this game's Study Up."""
    subject: str = ""
    """What they studied, until its die is spent."""
    foresaw: bool = False
    """Has used this scene's Precognition."""
    tended: bool = False
    """Someone has failed to heal them in this scene, since their last wound."""

    @property
    def name(self) -> str:
        return self.sheet.known_as

    @property
    def out(self) -> bool:
        return self.wounds >= MOST_WOUNDS


class Fray(Opposition[Foe], frozen=True):
    outer: "Fray | None" = None
    """The fight whose action or event began this one."""


class Crew(Struct, frozen=True):
    members: tuple[Member, ...]
    fray: Fray = Fray()
    used: str = ""
    """The stat of the crew's last test or attack."""

    def member(self, who: str | None) -> Member:
        return {member.id: member for member in self.members}[who or ""]

    def amended(self, who: str, **changes: Any) -> "Crew":
        members = tuple(replace(member, **changes) if member.id == who else member for member in self.members)
        return Crew(members, self.fray, self.used)

    def with_fray(self, fray: Fray) -> "Crew":
        return Crew(self.members, fray, self.used)

    @property
    def seer(self) -> str | None:
        """The first who can still look ahead in this scene."""
        return next((it.id for it in self.members if not it.foresaw and it.sheet.has(PRECOGNITION.id)), None)

    @property
    def empath(self) -> str | None:
        return next((member.id for member in self.members if member.sheet.has(EMPATHY_READ.id)), None)
