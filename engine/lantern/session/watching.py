"""Notices when an author saves one of an adventure's files."""

from collections.abc import Iterable
from pathlib import Path

from lantern.loader.loading import Loaded, load


class Watcher:
    def __init__(self, path: Path, loaded: Loaded) -> None:
        self._path = path
        self._files = set(loaded.sources.files)
        self._translations = set(loaded.translations.values())
        self.language = loaded.adventure.language.code if loaded.adventure and loaded.adventure.original else None
        """That of the translation in play."""
        self._stamps = _stamps(self._watched())

    def reloaded(self) -> Loaded | None:
        """The adventure read afresh, or None if nothing has changed."""
        stamps = _stamps(self._watched())
        if stamps == self._stamps:
            return None
        loaded = load(self._path)
        self._files |= set(loaded.sources.files)
        self._translations |= set(loaded.translations.values())
        # The stamps from before the reading, so that a file saved during it is read again.
        self._stamps = _stamps(self._watched()) | stamps
        if loaded.adventure and self.language in loaded.adventure.languages:
            from lantern.loader.translations.loading import in_language  # An English game goes without Babel.

            return in_language(loaded, self.language)
        return loaded

    def _watched(self) -> set[Path]:
        """A new file beside the others may be one that an `include` is waiting for."""
        folders = {file.parent for file in self._files} if self._path.is_dir() or len(self._files) > 1 else ()
        return self._files | self._translations | {file for folder in folders for file in folder.glob("[!.]*.y*ml")}


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int, int]]:
    stamps = {}
    for file in files:
        try:
            status = file.stat()
        except OSError:
            continue
        stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
