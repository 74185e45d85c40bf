"""What a player has found in each bundled adventure, over all their games."""

from collections.abc import Iterable

from msgspec import Struct

from lantern.i18n import ngettext
from lantern.session.saves.folders import SaveFolder, SlotSummary
from lantern.session.saves.root import Saves
from lantern.session.storage.disk import DISK


class Found(Struct, frozen=True):
    endings: list[str]
    achievements: list[str]

    @property
    def words(self) -> str:
        endings = ngettext("{n} ending found", "{n} endings found", len(self.endings))
        achievements = ngettext("{n} achievement", "{n} achievements", len(self.achievements))
        return ", ".join([endings] * bool(self.endings) + [achievements] * bool(self.achievements))


def found_in(saves: Saves, listing: Iterable[SlotSummary], names: Iterable[str]) -> dict[str, Found]:
    """Someone else's adventure may have taken a bundled one's id, and its usual folder with it."""
    played = {saved.adventure: SaveFolder(DISK, saved.file.parent) for saved in listing if not saved.path}
    folders = {name: played.get(name, saves.folder_of(name)) for name in names}
    return {name: Found(sorted(it.endings_found()), sorted(it.achievements_found())) for name, it in folders.items()}
