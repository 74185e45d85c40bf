"""Saves as files, which other players' processes may share."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path, PurePath

from lantern.loader.file_names import as_stored
from lantern.session.storage import files
from lantern.session.storage.interface import Stat, Storage


class DiskStorage(Storage):
    is_browsable = True

    def read(self, path: PurePath) -> bytes:
        return Path(path).read_bytes()

    def write(self, path: PurePath, content: bytes, *, durably: bool = True) -> None:
        files.write_whole(Path(path), content, durably=durably)

    def append(self, path: PurePath, content: bytes) -> int:
        return files.append(Path(path), content)

    def files(self, folder: PurePath, suffix: str) -> list[PurePath]:
        return sorted(Path(folder).glob(f"*{suffix}"))

    def stat(self, path: PurePath) -> Stat | None:
        # A link that leads nowhere still takes up its name.
        for follow in (True, False):
            with suppress(OSError, ValueError):
                status = os.stat(path, follow_symlinks=follow)
                return Stat(status.st_size, status.st_mtime)
        return None

    def locked(self, folder: PurePath) -> AbstractContextManager[None]:
        return files.locked(Path(folder))

    def as_stored(self, path: PurePath) -> PurePath:
        return as_stored(Path(path))

    def create(self, path: PurePath, text: str) -> PurePath:
        """Programs that take no lock write here too."""
        return files.write_new(Path(path.parent), path.name, text)


DISK = DiskStorage()
