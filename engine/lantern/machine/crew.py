"""Who is in the crew. A rule system subclasses each of these, to add what its own rules track."""

from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import current, named
from lantern.story.people import Person


class Sheet(Struct, frozen=True, kw_only=True):
    """A character between games."""

    name: str
    short_name: str = ""
    pronouns: str = "they/them"
    credits: int = 0
    """What they bring to a new crew's purse."""

    @property
    def known_as(self) -> str:
        return current().character(self.short_name or self.name, self.pronouns)

    @property
    def person(self) -> Person:
        return Person(self.known_as, named(self.name), self.pronouns)


SheetT = TypeVar("SheetT", bound=Sheet)


class Member(Struct, Generic[SheetT], frozen=True):
    """A character in a game."""

    id: str
    sheet: SheetT
    lost: bool = False
    """Dead, or otherwise out of the story for good."""

    @classmethod
    def joining(cls, who: str, sheet: SheetT) -> Self:
        return cls(who, sheet)

    @property
    def name(self) -> str:
        return self.sheet.known_as

    @property
    def kept_sheet(self) -> SheetT:
        """As they would start their next game."""
        return self.sheet


MemberT = TypeVar("MemberT", bound=Member[Any])


class Crew(Struct, Generic[MemberT], frozen=True):
    """Everyone who came along or has joined, in order."""

    members: tuple[MemberT, ...] = ()
    away: tuple[MemberT, ...] = ()
    """Those who have left, in this game or an earlier one, as they would be if they joined again."""

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple([member.id for member in self.members])

    @property
    def living(self) -> tuple[str, ...]:
        return tuple([member.id for member in self.members if not member.lost])

    def member(self, who: str | None) -> MemberT:
        """They may be away."""
        for member in self.members + self.away:
            if member.id == who:
                return member
        raise KeyError(who)

    def kept_sheet(self, who: str) -> Any:
        """As they would start their next game."""
        return self.member(who).kept_sheet

    def joined_by(self, member: MemberT) -> Self:
        return replace(self, members=(*self.members, member))

    def amended(self, who: str, **changes: Any) -> Self:
        group = "away" if self.away and who not in self.ids else "members"
        changed = tuple([replace(it, **changes) if it.id == who else it for it in getattr(self, group)])
        return replace(self, **{group: changed})

    def losing(self, who: str) -> Self:
        return self.amended(who, lost=True)


CrewT = TypeVar("CrewT", bound=Crew[Any])
