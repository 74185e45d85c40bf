"""Everything that the rules track during a game."""

from lantern.machine import crew
from lantern.rules.kit.battle import Battle, DeclaredFoe, FightingCrew
from lantern.rules.space.catalogue import EMPATHY_READ, PRECOGNITION
from lantern.rules.space.sheets import Sheet

WOUNDS, STUDY, FORESIGHT, USED = "wounds", "study", "foresight", "used"
"""The topics of facts."""

MOST_WOUNDS = 3
"""With this many, a character is out of the fight."""


class Foe(DeclaredFoe, frozen=True):
    stats: tuple[tuple[str, int], ...]
    attacks: tuple[str, ...]
    """The stats that it attacks with, a round each."""


class Member(crew.Member[Sheet], frozen=True):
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
    def out(self) -> bool:
        return self.wounds >= MOST_WOUNDS


class Crew(FightingCrew[Member], frozen=True):
    battle: Battle[Foe] = Battle()
    used: str = ""
    """The stat of the crew's last test or attack."""

    @property
    def seer(self) -> str | None:
        """The first who can still look ahead in this scene."""
        return next((it.id for it in self.members if not it.foresaw and it.sheet.has(PRECOGNITION.id)), None)

    @property
    def empath(self) -> str | None:
        return next((member.id for member in self.members if member.sheet.has(EMPATHY_READ.id)), None)
