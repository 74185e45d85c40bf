"""Whether a save is of this adventure, or of another that has the same id."""

import os
from enum import IntEnum
from pathlib import Path

from lantern.loader.locating import bundled_adventures, heading, main_file
from lantern.machine.adventure import Adventure
from lantern.session.records import Save
from lantern.session.saves.minhash import similarity, sketch

_NEARLY_ALL = 0.8
_SOME = 1 / 3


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
        if self._is_unedited(save):
            return Match.IN_PLACE if file == self._file else Match.IDENTICAL
        same_title, alike = save.title == adventure.title, self._similarity(save)
        if file == self._file:
            is_own = alike >= _SOME or (same_title and _names_kept(adventure, save) >= _SOME)
            return Match.IN_PLACE if is_own else Match.UNRELATED
        if is_where_it_was(save):
            return Match.COPY if same_title and alike >= _NEARLY_ALL else Match.UNRELATED
        return Match.MOVED if alike >= (_SOME if same_title else _NEARLY_ALL) else Match.UNRELATED

    def _is_unedited(self, save: Save) -> bool:
        return self._adventure.digest in (save.digest, save.snapshot.digest)

    def _similarity(self, save: Save) -> float:
        if save.sketch:
            return similarity(save.sketch, sketch(self._adventure))
        # Format 1 has no sketch, which leaves the names that its game holds.
        return _names_kept(self._adventure, save)

    def is_in_doubt(self, save: Save) -> bool:
        """Whether an adventure that passes for the save's, edited, may yet be another story."""
        return not self._is_unedited(save) and self._similarity(save) < (_SOME if save.sketch else _NEARLY_ALL)


def _names_kept(adventure: Adventure, save: Save) -> float:
    """The share of the game's scenes, values, items and choices on offer that the adventure has, or has renamed."""
    state, menus = save.snapshot.state, filter(None, save.snapshot.landmarks)
    held = {state["scene"], *state["visited"], *state["values"], *state["items"]}
    held.update(choice for menu in menus for choice in menu.choices)
    known = {*adventure.scenes, *adventure.variables, *adventure.clocks, *adventure.items}
    known.update(choice.id for choice in adventure.choices.values())
    known.update(old.rpartition(".")[2] for table in adventure.renamed.values() for old in table)
    return len(held & known) / len(held)


def is_where_it_was(save: Save) -> bool:
    file = _file_of(save.adventure, save.path)
    found = heading(file) if file and os.path.isfile(file) else None
    return found is not None and (found.id, found.title) == (save.adventure, " ".join(save.title.split()))


def _file_of(adventure_id: str, path: Path | str | None) -> Path | None:
    path = path or bundled_adventures().get(adventure_id)
    return Path(os.path.realpath(main_file(Path(path)))) if path else None
