"""The folder that holds everything a player keeps, with a shelf for each adventure."""

import os
import re
from itertools import count
from pathlib import Path

from lantern.bundled import checkout
from lantern.loader.file_names import as_stored
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew, read_crew_or_sheets
from lantern.session.kinship import Kin, Kinship
from lantern.session.lost_crews import restore_crews
from lantern.session.naming import WINDOWS_DEVICE, path_for
from lantern.session.shelves import Shelf, SlotSummary, summaries
from lantern.session.slots import AUTOSAVE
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

    def shelf(self, adventure_id: str) -> Shelf:
        """That of the first adventure to be played with this id."""
        # An adventure may be called `con`, though a folder on Windows may not.
        name = f"{adventure_id}-" if WINDOWS_DEVICE.fullmatch(adventure_id) else adventure_id
        return Shelf(path_for(self.folder, name, "a folder of saves"))

    def shelf_for(self, adventure: Adventure, path: Path | None, slot: str = AUTOSAVE) -> Shelf:
        """Adventures that share an id have the folders `ID`, `ID-2` and so on. `path` is None for a bundled one."""
        kin, first = Kin(adventure, path), self.shelf(adventure.id).folder
        ranked = {folder: _kinship(kin, Shelf(folder), slot) for folder in self._folders_like(first)}

        def nearest(*wanted: Kinship | None) -> Path | None:
            return next((folder for kinship in wanted for folder in ranked if ranked[folder] is kinship), None)

        own = nearest(Kinship.IN_PLACE, Kinship.IDENTICAL, Kinship.MOVED, None)
        free = (folder for number in count(2) if (folder := first.with_name(f"{first.name}-{number}")) not in ranked)
        original = nearest(Kinship.COPY)
        return Shelf(own or next(free), Shelf(original) if original else None)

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
        for shelf in self._shelves():
            restore_crews(shelf)
            found += ((crew_name(shelf.crew_file(stem)), kept) for stem, kept in shelf.crews())
        return sorted(found, key=lambda named: named[1].saved_at, reverse=True)

    def faults_of_crews(self) -> list[str]:
        return [error.message for shelf in self._shelves() for _, error in shelf.damaged_crews()]

    def _shelves(self) -> list[Shelf]:
        return [Shelf(folder) for folder in sorted(self.folder.glob("*")) if folder.is_dir()]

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
        for shelf in self._shelves():
            if normal(shelf.folder.name) in (finishers or [name]) and (kept := shelf.last_crew()):
                return kept
        known = f"There is {', '.join(known for known, _ in crews[:5])}." if crews else "Finish a game to keep one."
        raise RefusedError("unknown-crew", f'There is no crew "{name}". {known}')


def crew_name(path: Path) -> str:
    return normal(f"{path.parent.parent.name}/{path.stem}")


def _called(path: Path) -> set[str]:
    """What a player might type for a file in a `crews` folder."""
    by_file = {normal(path.name), crew_name(path) + path.suffix}
    return {".json": {*by_file, normal(path.stem), crew_name(path)}, ".yaml": by_file}.get(path.suffix, set())


def _kinship(kin: Kin, shelf: Shelf, slot: str) -> Kinship | None:
    """The slot that is wanted decides, since format 1 mixed adventures on one shelf. None if the shelf is empty."""
    if save := shelf.slot(slot).peek():
        return kin.to(save)
    best = None
    for _, save in shelf.saves():
        if (best := max(best or Kinship.STRANGER, kin.to(save))) > Kinship.COPY:
            break
    return best
