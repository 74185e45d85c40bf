"""Everything that the rules track during a game."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.rules.wanderer.sheets import Scores, Sheet


class Member(Struct, frozen=True):
    id: str
    sheet: Sheet
    alive: bool = True


class Crew(Struct, frozen=True):
    members: tuple[Member, ...]
    sway: Scores = ()
    """What the story has added to the throws of the term in hand."""

    def member(self, who: str) -> Member:
        return next(member for member in self.members if member.id == who)

    def sheet(self, who: str) -> Sheet:
        return self.member(who).sheet

    def amended(self, who: str, **changes: object) -> "Crew":
        members = tuple(replace(member, **changes) if member.id == who else member for member in self.members)
        return replace(self, members=members)
