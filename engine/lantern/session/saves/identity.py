"""Whether a save is of this adventure, or of another that has the same id. It looks on the disk."""

import os
from enum import IntEnum
from pathlib import Path

from lantern.loader.locating import bundled_adventures, heading, main_file
from lantern.machine.adventure import Adventure
from lantern.session.records import Save
from lantern.session.saves.resemblance import NEARLY_ALL, SOME, is_still_itself, is_unedited, resemblance


class Match(IntEnum):
    UNRELATED = 0
    COPY = 1
    """The adventure is an edited copy of the save's, which is still where it was."""
    MOVED = 2
    IDENTICAL = 3
    IN_PLACE = 4


class Matcher:
    """`path` is None for a bundled adventure."""

    def __init__(self, adventure: Adventure, path: Path | None) -> None:
        self._adventure = adventure
        self._file = _file_of(adventure.id, path)

    def match(self, save: Save) -> Match:
        adventure, file = self._adventure, _file_of(save.adventure, save.path)
        if save.adventure != adventure.id:
            return Match.UNRELATED
        if is_unedited(adventure, save):
            return Match.IN_PLACE if file == self._file else Match.IDENTICAL
        if file == self._file:
            return Match.IN_PLACE if is_still_itself(adventure, save) else Match.UNRELATED
        same_title, alike = save.title == adventure.untranslated.title, resemblance(adventure, save)
        if is_where_it_was(save):
            return Match.COPY if same_title and alike >= NEARLY_ALL else Match.UNRELATED
        return Match.MOVED if alike >= (SOME if same_title else NEARLY_ALL) else Match.UNRELATED


def is_where_it_was(save: Save) -> bool:
    file = _file_of(save.adventure, save.path)
    found = heading(file) if file and os.path.isfile(file) else None
    return found is not None and (found.id, found.title) == (save.adventure, " ".join(save.title.split()))


def _file_of(adventure_id: str, path: Path | str | None) -> Path | None:
    path = path or bundled_adventures().get(adventure_id)
    return Path(os.path.realpath(main_file(Path(path)))) if path else None
