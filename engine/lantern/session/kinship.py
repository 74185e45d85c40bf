"""Whether a save is of this adventure, or of another that has the same id."""

import os
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from lantern.loader.locating import bundled_adventures, heading, main_file
from lantern.machine.adventure import Adventure
from lantern.session.records import Save
from lantern.session.sketches import likeness, sketch

_NEARLY_ALL = 0.8
_SOME = 1 / 3


class Kinship(IntEnum):
    STRANGER = 0
    COPY = 1
    """The adventure is an edited copy of the save's, which is still where it was."""
    MOVED = 2
    IDENTICAL = 3
    IN_PLACE = 4


class Kin:
    """`path` is None for a bundled adventure."""

    def __init__(self, adventure: Adventure, path: Path | None) -> None:
        self._adventure = adventure
        self._file = _file_of(adventure.id, path)

    def to(self, save: Save) -> Kinship:
        adventure, file = self._adventure, _file_of(save.adventure, save.path)
        if save.adventure != adventure.id:
            return Kinship.STRANGER
        if adventure.digest in (save.digest, save.snapshot.digest):
            return Kinship.IN_PLACE if file == self._file else Kinship.IDENTICAL
        same_title, alike = save.title == adventure.title, self._likeness(save)
        if file == self._file:
            return Kinship.IN_PLACE if same_title or alike >= _SOME else Kinship.STRANGER
        if is_where_it_was(save):
            return Kinship.COPY if same_title and alike >= _NEARLY_ALL else Kinship.STRANGER
        return Kinship.MOVED if alike >= (_SOME if same_title else _NEARLY_ALL) else Kinship.STRANGER

    @cached_property
    def _sketch(self) -> str:
        return sketch(self._adventure)

    def _likeness(self, save: Save) -> float:
        if save.sketch:
            return likeness(save.sketch, self._sketch)
        # Format 1 has no sketch, which leaves the title and the scenes that the game has been in.
        adventure, state = self._adventure, save.snapshot.state
        known = adventure.scenes.keys() | adventure.renamed.get("scenes", ())
        if known.isdisjoint([state["scene"], *state["visited"]]):
            return 0
        return 1 if save.title == adventure.title else _SOME


def is_where_it_was(save: Save) -> bool:
    file = _file_of(save.adventure, save.path)
    found = heading(file) if file and os.path.isfile(file) else None
    return found is not None and (found.id, found.title) == (save.adventure, " ".join(save.title.split()))


def _file_of(adventure_id: str, path: Path | str | None) -> Path | None:
    path = path or bundled_adventures().get(adventure_id)
    return Path(os.path.realpath(main_file(Path(path)))) if path else None
