"""The folder that holds everything a player keeps: slots, crews, endings found and transcripts."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from lantern.bundled import checkout
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.crews import KeptCrew, read_crew, read_crew_or_sheets
from lantern.session.files import locked, numbered, reason, write_new, write_whole
from lantern.session.slots import Slot
from lantern.story.wording import listed

AUTOSAVE = "auto"

_NAME = re.compile(r"\w([\w .-]*[\w-])?")
_LONGEST_NAME = 200
"""In bytes, leaving room in a file name for a number and a suffix."""
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class SlotSummary(Struct, frozen=True, kw_only=True):
    """A slot at a glance. One that cannot be used has a `fault`, and only its file's name and date to go by."""

    adventure: str
    slot: str
    title: str
    saved_at: datetime
    path: str = ""
    scene: str = ""
    crew: tuple[str, ...] = ()
    ending: str | None = None
    fault: str | None = None


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def at(cls, folder: str | os.PathLike[str] | None = None) -> "Saves":
        if chosen := folder or os.environ.get("LANTERN_SAVES"):
            return cls(Path(os.path.expanduser(chosen)))
        if root := checkout():
            return cls(root / "saves")
        from platformdirs import user_data_path

        return cls(user_data_path("lantern", appauthor=False) / "saves")

    def slot(self, adventure_id: str, name: str = AUTOSAVE) -> Slot:
        return Slot(self._folder_of(adventure_id) / f"{_checked(name, 'a slot')}.json")

    def listing(self, adventure_id: str | None = None) -> list[SlotSummary]:
        """Newest first."""
        paths = self._folder_of(adventure_id).glob("*.json") if adventure_id else self.folder.glob("*/*.json")
        return sorted(_listed(paths), key=lambda save: save.saved_at, reverse=True)

    def crews(self) -> list[tuple[str, KeptCrew]]:
        """Every readable crew with the name that `--from` knows it by, newest first."""
        found = []
        for path in self.folder.glob("*/crews/*.json"):
            with suppress(RefusedError):
                found.append((_crew_name(path), read_crew(path)))
        return sorted(found, key=lambda named: named[1].saved_at, reverse=True)

    def crew(self, name: str) -> KeptCrew:
        """By the path of either of its files, by its name, or by the id of the adventure that it last finished."""
        if os.path.isfile(name):
            return read_crew_or_sheets(Path(name))
        # The ending screen follows the name with a full stop.
        paths = [path for path in self.folder.glob("*/crews/*") if name.removesuffix(".") in _called(path)]
        if len(paths) == 1:
            return read_crew_or_sheets(paths[0])
        if paths:
            meant = listed(sorted(map(_crew_name, paths)), "or")
            raise RefusedError("unknown-crew", f'More than one crew is called "{name}". Choose {meant}.')
        crews = self.crews()
        for _, kept in crews:
            if kept.adventure == name:
                return kept
        known = f"There is {', '.join(known for known, _ in crews[:5])}." if crews else "Finish a game to keep one."
        raise RefusedError("unknown-crew", f'There is no crew "{name}". {known}')

    def keep_crew(self, kept: KeptCrew, sheets: str) -> str:
        """A game that ends again after an undo replaces its own crew, and no other."""
        folder = self._folder_of(kept.adventure) / "crews"
        with locked(folder):
            own = (name for name, other in self.crews() if (other.game, other.adventure) == (kept.game, kept.adventure))
            name = next(own, None)
            path = folder / f"{name.partition('/')[2]}.json" if name else numbered(folder / "crew.json")
            write_whole(path.with_suffix(".yaml"), sheets.encode(), durably=False)
            write_whole(path, envelope.to_bytes(kept))
        return _crew_name(path)

    def sheet_file(self, crew_name: str) -> Path:
        folder, _, stem = crew_name.partition("/")
        return self.folder / folder / "crews" / f"{stem}.yaml"

    def endings_found(self, adventure_id: str) -> set[str]:
        try:
            return set((self._folder_of(adventure_id) / "endings.txt").read_text("utf-8", "replace").split())
        except OSError:
            return set()

    def add_ending(self, adventure_id: str, ending: str) -> None:
        folder = self._folder_of(adventure_id)
        with locked(folder):
            found = sorted(self.endings_found(adventure_id) | {ending})
            write_whole(folder / "endings.txt", "\n".join([*found, ""]).encode())

    def export(self, adventure_id: str, filename: str, text: str) -> Path:
        """Writes a file for the player to take away. It replaces nothing."""
        folder = self._folder_of(adventure_id)
        try:
            return write_new(folder, _checked(filename, "a file"), text)
        except OSError as error:
            raise RefusedError("save-failed", f"Could not write to {folder}: {reason(error)}.") from None

    def _folder_of(self, adventure_id: str) -> Path:
        # An adventure may be called `con`, though a folder on Windows may not.
        name = f"{adventure_id}-" if _WINDOWS_DEVICE.fullmatch(adventure_id) else adventure_id
        return self.folder / _checked(name, "a folder of saves")


def _checked(name: str, what: str) -> str:
    """The same rule on every system, so that a folder of saves can be carried between them."""
    if not _NAME.fullmatch(name) or len(name.encode()) > _LONGEST_NAME or _WINDOWS_DEVICE.fullmatch(name):
        hint = "Use a short name of letters, digits, spaces, - and _."
        raise RefusedError("bad-slot", f'"{name[:60]}" cannot be the name of {what}. {hint}')
    return name


def _crew_name(path: Path) -> str:
    return f"{path.parent.parent.name}/{path.stem}"


def _called(path: Path) -> set[str]:
    """What a player might type for a file in a `crews` folder."""
    by_file = {path.name, f"{path.parent.parent.name}/{path.name}"}
    return {".json": {*by_file, path.stem, _crew_name(path)}, ".yaml": by_file}.get(path.suffix, set())


def _listed(paths: Iterator[Path]) -> Iterator[SlotSummary]:
    for path in paths:
        try:
            save = Slot(path).read()
        except RefusedError as error:
            changed = datetime.fromtimestamp(path.lstat().st_mtime, UTC)
            folder = path.parent.name
            yield SlotSummary(adventure=folder, slot=path.stem, title=folder, saved_at=changed, fault=error.message)
            continue
        if save:
            yield SlotSummary(
                adventure=save.adventure,
                slot=path.stem,
                title=save.title,
                saved_at=save.saved_at,
                path=save.path,
                scene=save.scene,
                crew=save.crew,
                ending=save.ending,
            )
