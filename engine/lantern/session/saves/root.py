"""The folder on the disk that holds everything a player keeps, with a folder for each adventure."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from lantern.bundled import checkout
from lantern.i18n import N_, _
from lantern.i18n.codes import language_code
from lantern.loader.file_names import as_stored
from lantern.loader.locating import YAML_SUFFIXES
from lantern.loader.sources import decoded
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.saves.crew_files import crew_beside_sheets, crew_name, read_crew
from lantern.session.saves.folders import SaveFolder, SlotSummary, crews_in
from lantern.session.saves.identity import Match, Matcher
from lantern.session.saves.lost_crews import restore_crews
from lantern.session.saves.naming import WINDOWS_DEVICE, file_stem
from lantern.session.saves.slots import AUTOSAVE
from lantern.session.storage.disk import DISK
from lantern.session.storage.files import write_over
from lantern.story.spelling import natural, normal
from lantern.story.wording import alternatives

_LANGUAGE_FILE = "language.txt"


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

    @property
    def language(self) -> str | None:
        """That which the player last chose at the title menu."""
        with suppress(OSError):
            return language_code(decoded((self.folder / _LANGUAGE_FILE).read_bytes()).strip())
        return None

    @language.setter
    def language(self, code: str) -> None:
        # It holds until Lantern is closed, in any case.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_over(self.folder / _LANGUAGE_FILE, f"{code}\n".encode())

    def folder_of(self, adventure_id: str) -> SaveFolder:
        """That of the first adventure to be played with this id."""
        # An adventure may be called `con`, though a folder on Windows may not.
        name = f"{adventure_id}-" if WINDOWS_DEVICE.fullmatch(adventure_id) else adventure_id
        stem = file_stem(name, N_('"{name}" cannot be the name of a folder of saves.'))
        return SaveFolder(DISK, as_stored(self.folder / stem))

    def folder_holding(self, saved: SlotSummary) -> SaveFolder:
        return SaveFolder(DISK, saved.file.parent)

    def folder_for(self, adventure: Adventure, path: Path | None, slot: str = AUTOSAVE) -> SaveFolder:
        """Adventures that share an id have the folders `ID`, `ID-2` and so on. `path` is None for a bundled one."""
        matcher, first = Matcher(adventure, path), Path(self.folder_of(adventure.id).path)
        ranked = {folder: _best_match(matcher, SaveFolder(DISK, folder), slot) for folder in self._folders_like(first)}

        def nearest(*wanted: Match | None) -> Path | None:
            return next((folder for match in wanted for folder in ranked if ranked[folder] is match), None)

        own = nearest(Match.IN_PLACE, Match.IDENTICAL, Match.MOVED, None)
        free = (folder for number in count(2) if (folder := first.with_name(f"{first.name}-{number}")) not in ranked)
        original = nearest(Match.COPY)
        return SaveFolder(DISK, own or next(free), SaveFolder(DISK, original) if original else None)

    def _folders_like(self, first: Path) -> list[Path]:
        numbered = re.compile(rf"{re.escape(normal(first.name))}-[0-9]+")
        others = (folder for folder in self.folder.glob("*-*") if numbered.fullmatch(normal(folder.name)))
        return [first, *sorted(others, key=natural)]

    def listing(self) -> list[SlotSummary]:
        """Newest first."""
        found = (summary for save_folder in self._save_folders() for summary in save_folder.listing())
        return sorted(found, key=lambda save: save.saved_at, reverse=True)

    def crews(self) -> list[tuple[str, KeptCrew]]:
        """Any that were lost are kept again first."""
        save_folders = self._save_folders()
        for save_folder in save_folders:
            restore_crews(save_folder)
        return crews_in(save_folders)

    def faults_of_crews(self) -> list[str]:
        return [error.message for save_folder in self._save_folders() for _, error in save_folder.damaged_crews()]

    def _save_folders(self) -> list[SaveFolder]:
        return [SaveFolder(DISK, folder) for folder in sorted(self.folder.glob("*")) if folder.is_dir()]

    def crew(self, name: str) -> KeptCrew:
        """By the path of either of its files, by its name, or by the id of the adventure that it last finished."""
        if os.path.isfile(file := as_stored(Path(name))):
            return _read_crew_or_sheets(file)
        name, crews = normal(name), self.crews()
        # The ending screen follows the name with a full stop.
        paths = [path for path in self.folder.glob("*/crews/*") if name.removesuffix(".") in _called(path)]
        if len(paths) == 1:
            return _read_crew_or_sheets(paths[0])
        finishers = {known.partition("/")[0]: known for known, kept in crews[::-1] if kept.adventure == name}
        if meant := [*map(crew_name, paths)] or (len(finishers) > 1 and [*finishers.values()]):
            choice = alternatives(sorted(meant, key=natural))
            raise RefusedError(
                "unknown-crew", _('More than one crew is called "{name}". Choose {names}.', name=name, names=choice)
            )
        for save_folder in self._save_folders():
            if normal(save_folder.path.name) in (finishers or [name]) and (kept := save_folder.last_crew()):
                return kept
        names = ", ".join(known for known, _kept in crews[:5])
        advice = _("There is {names}.", names=names) if crews else _("Finish a game to keep one.")
        raise RefusedError("unknown-crew", " ".join([_('There is no crew "{name}".', name=name), advice]))


def _read_crew_or_sheets(path: Path) -> KeptCrew:
    return crew_beside_sheets(DISK, path) if path.suffix.lower() in YAML_SUFFIXES else read_crew(DISK, path)


def _called(path: Path) -> set[str]:
    """What a player might type for a file in a `crews` folder."""
    by_file = {normal(path.name), crew_name(path) + path.suffix}
    return {".json": {*by_file, normal(path.stem), crew_name(path)}, ".yaml": by_file}.get(path.suffix, set())


def _best_match(matcher: Matcher, save_folder: SaveFolder, slot: str) -> Match | None:
    """The slot that is wanted decides, since format 1 mixed adventures in one folder. None if it is empty."""
    if save := save_folder.slot(slot).peek():
        return matcher.match(save)
    best = None
    for _slot, save in save_folder.saves():
        if (best := max(best or Match.UNRELATED, matcher.match(save))) > Match.COPY:
            break
    return best
