"""The folder that holds everything a player keeps, with a folder for each adventure."""

import os
import re
from itertools import count
from pathlib import Path

from lantern.bundled import checkout
from lantern.loader.file_names import as_stored
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew, read_crew_or_sheets
from lantern.session.saves.folders import SaveFolder, SlotSummary, summaries
from lantern.session.saves.identity import Match, Matcher
from lantern.session.saves.lost_crews import restore_crews
from lantern.session.saves.naming import WINDOWS_DEVICE, path_for
from lantern.session.saves.slots import AUTOSAVE
from lantern.story.spelling import natural, normal
from lantern.story.wording import alternatives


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

    def folder_of(self, adventure_id: str) -> SaveFolder:
        """That of the first adventure to be played with this id."""
        # An adventure may be called `con`, though a folder on Windows may not.
        name = f"{adventure_id}-" if WINDOWS_DEVICE.fullmatch(adventure_id) else adventure_id
        return SaveFolder(path_for(self.folder, name, "a folder of saves"))

    def folder_for(self, adventure: Adventure, path: Path | None, slot: str = AUTOSAVE) -> SaveFolder:
        """Adventures that share an id have the folders `ID`, `ID-2` and so on. `path` is None for a bundled one."""
        matcher, first = Matcher(adventure, path), self.folder_of(adventure.id).path
        ranked = {folder: _best_match(matcher, SaveFolder(folder), slot) for folder in self._folders_like(first)}

        def nearest(*wanted: Match | None) -> Path | None:
            return next((folder for match in wanted for folder in ranked if ranked[folder] is match), None)

        own = nearest(Match.IN_PLACE, Match.IDENTICAL, Match.MOVED, None)
        free = (folder for number in count(2) if (folder := first.with_name(f"{first.name}-{number}")) not in ranked)
        original = nearest(Match.COPY)
        return SaveFolder(own or next(free), SaveFolder(original) if original else None)

    def _folders_like(self, first: Path) -> list[Path]:
        numbered = re.compile(rf"{re.escape(normal(first.name))}-[0-9]+")
        others = (folder for folder in self.folder.glob("*-*") if numbered.fullmatch(normal(folder.name)))
        return [first, *sorted(others, key=natural)]

    def listing(self) -> list[SlotSummary]:
        """Newest first."""
        return sorted(summaries(self.folder.glob("*/*.json")), key=lambda save: save.saved_at, reverse=True)

    def crews(self) -> list[tuple[str, KeptCrew]]:
        """Every readable crew with the name that `--from` knows it by, newest first."""
        found: list[tuple[str, KeptCrew]] = []
        for save_folder in self._save_folders():
            restore_crews(save_folder)
            found += ((crew_name(save_folder.crew_file(stem)), kept) for stem, kept in save_folder.crews())
        return sorted(found, key=lambda named: named[1].saved_at, reverse=True)

    def faults_of_crews(self) -> list[str]:
        return [error.message for save_folder in self._save_folders() for _, error in save_folder.damaged_crews()]

    def _save_folders(self) -> list[SaveFolder]:
        return [SaveFolder(folder) for folder in sorted(self.folder.glob("*")) if folder.is_dir()]

    def crew(self, name: str) -> KeptCrew:
        """By the path of either of its files, by its name, or by the id of the adventure that it last finished."""
        if os.path.isfile(file := as_stored(Path(name))):
            return read_crew_or_sheets(file)
        name, crews = normal(name), self.crews()
        # The ending screen follows the name with a full stop.
        paths = [path for path in self.folder.glob("*/crews/*") if name.removesuffix(".") in _called(path)]
        if len(paths) == 1:
            return read_crew_or_sheets(paths[0])
        finishers = {known.partition("/")[0]: known for known, kept in crews[::-1] if kept.adventure == name}
        if meant := [*map(crew_name, paths)] or (len(finishers) > 1 and [*finishers.values()]):
            choice = alternatives(sorted(meant, key=natural))
            raise RefusedError("unknown-crew", f'More than one crew is called "{name}". Choose {choice}.')
        for save_folder in self._save_folders():
            if normal(save_folder.path.name) in (finishers or [name]) and (kept := save_folder.last_crew()):
                return kept
        known = f"There is {', '.join(known for known, _ in crews[:5])}." if crews else "Finish a game to keep one."
        raise RefusedError("unknown-crew", f'There is no crew "{name}". {known}')


def crew_name(path: Path) -> str:
    return normal(f"{path.parent.parent.name}/{path.stem}")


def _called(path: Path) -> set[str]:
    """What a player might type for a file in a `crews` folder."""
    by_file = {normal(path.name), crew_name(path) + path.suffix}
    return {".json": {*by_file, normal(path.stem), crew_name(path)}, ".yaml": by_file}.get(path.suffix, set())


def _best_match(matcher: Matcher, save_folder: SaveFolder, slot: str) -> Match | None:
    """The slot that is wanted decides, since format 1 mixed adventures in one folder. None if it is empty."""
    if save := save_folder.slot(slot).peek():
        return matcher.match(save)
    best = None
    for _, save in save_folder.saves():
        if (best := max(best or Match.UNRELATED, matcher.match(save))) > Match.COPY:
            break
    return best
