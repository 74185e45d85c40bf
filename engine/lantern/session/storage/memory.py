"""Saves that last as long as the process."""

import errno
import os
import time
from pathlib import PurePath

from lantern.session.storage.interface import Stat, Storage


class MemoryStorage(Storage):
    def __init__(self) -> None:
        self._contents: dict[PurePath, bytearray] = {}
        self._modified: dict[PurePath, float] = {}

    def read(self, path: PurePath) -> bytes:
        if path not in self._contents:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return bytes(self._contents[path])

    def write(self, path: PurePath, content: bytes, *, durably: bool = True) -> None:
        self._contents.pop(path, None)
        self.append(path, content)

    def append(self, path: PurePath, content: bytes) -> int:
        self._contents.setdefault(path, bytearray()).extend(content)
        self._modified[path] = time.time()
        return len(self._contents[path])

    def files(self, folder: PurePath, suffix: str) -> list[PurePath]:
        return sorted(path for path in self._contents if path.parent == folder and path.name.endswith(suffix))

    def stat(self, path: PurePath) -> Stat | None:
        return Stat(len(self._contents[path]), self._modified[path]) if path in self._contents else None
