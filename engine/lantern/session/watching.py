"""Notices when an author saves one of an adventure's files."""

from collections.abc import Iterable
from pathlib import Path

from lantern.loader.loading import Loaded, load


class Watcher:
    def __init__(self, path: Path, loaded: Loaded) -> None:
        self._path = path
        self._files = set(loaded.sources.files)
        self._stamps = _stamps(self._watched())

    def reloaded(self) -> Loaded | None:
        """The adventure read afresh, or None if nothing has changed."""
        stamps = _stamps(self._watched())
        if stamps == self._stamps:
            return None
        loaded = load(self._path)
        self._files |= set(loaded.sources.files)
        # The stamps from before the reading, so that a file saved during it is read again.
        self._stamps = _stamps(self._watched()) | stamps
        return loaded

    def _watched(self) -> set[Path]:
        """A new file beside the others may be one that an `include` is waiting for."""
        folders = {file.parent for file in self._files} if self._path.is_dir() or len(self._files) > 1 else ()
        return self._files | {file for folder in folders for file in folder.glob("[!.]*.y*ml")}


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int, int]]:
    stamps = {}
    for file in files:
        try:
            status = file.stat()
        except OSError:
            continue
        stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
