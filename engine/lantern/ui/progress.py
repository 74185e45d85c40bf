"""What a player has found in an adventure, over all their games."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from lantern.i18n import ngettext
from lantern.session.saves.folders import SaveFolder, SlotSummary

if TYPE_CHECKING:
    from lantern.session.saves.root import Saves


class Found(Struct, frozen=True):
    endings: list[str]
    achievements: list[str]

    @classmethod
    def within(cls, folder: SaveFolder) -> "Found":
        return cls(sorted(folder.endings_found()), sorted(folder.achievements_found()))

    @property
    def words(self) -> str:
        endings = ngettext("{n} ending found", "{n} endings found", len(self.endings))
        achievements = ngettext("{n} achievement", "{n} achievements", len(self.achievements))
        return ", ".join([endings] * bool(self.endings) + [achievements] * bool(self.achievements))


def found_in(saves: "Saves", listing: Iterable[SlotSummary], names: Iterable[str]) -> dict[str, Found]:
    """Someone else's adventure may have taken a bundled one's id, and its usual folder with it."""
    played = {saved.adventure: saves.folder_holding(saved) for saved in listing if not saved.path}
    return {name: Found.within(played.get(name, saves.folder_of(name))) for name in names}
