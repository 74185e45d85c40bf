"""Where an adventure's files come from: the disk, or memory."""

import errno
import os
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import NamedTuple, Protocol

from lantern.loader.file_names import as_stored
from lantern.story.spelling import normal


class File(NamedTuple):
    path: Path
    target: Path | None
    """The same for all names of one file. None if a link leads out of the folder in which it was looked for."""


class FileSystem(Protocol):
    def read(self, path: Path, most: int) -> bytes:
        """At most that many bytes from its start. Raises `OSError`."""

    def size(self, path: Path) -> int:
        """In bytes, of a file that `find` gave. Raises `OSError`."""

    def find(self, folder: Path, pattern: str) -> Iterator[File]:
        """The file with that very name, however its accents are stored, and then those that it matches as a glob."""


class Disk:
    def read(self, path: Path, most: int) -> bytes:
        with path.open("rb") as file:
            return file.read(most)

    def size(self, path: Path) -> int:
        return path.stat().st_size

    def find(self, folder: Path, pattern: str) -> Iterator[File]:
        def resolved(path: Path) -> File:
            target = Path(os.path.realpath(path))
            return File(path, target if target.is_relative_to(root) else None)

        root = os.path.realpath(folder)
        try:
            named = resolved(as_stored(folder / pattern))
            # Whether or not anything is there, so that nothing can be learnt about what lies outside.
            if named.target is None or named.path.is_file():
                yield named
            yield from (resolved(path) for path in folder.glob(pattern) if path.is_file())
        except (OSError, ValueError, IndexError, AttributeError):  # Each Python rejects a bad glob in its own way.
            return


DISK = Disk()


class Memory:
    def __init__(self, contents: Mapping[str, str | bytes]) -> None:
        """`contents` has each file by its path."""
        self._contents = {Path(path): it.encode() if isinstance(it, str) else it for path, it in contents.items()}

    def read(self, path: Path, most: int) -> bytes:
        if path not in self._contents:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self._contents[path][:most]

    def size(self, path: Path) -> int:
        return len(self._contents[path])

    def find(self, folder: Path, pattern: str) -> Iterator[File]:
        inside = [File(path, path) for path in self._contents if path.is_relative_to(folder)]
        yield from (file for file in inside if is_named(file, folder / pattern))
        yield from (file for file in inside if _matches(file.path.relative_to(folder), PurePath(pattern)))


def is_named(file: File, path: Path) -> bool:
    return normal(str(file.path)) == normal(str(path))


def file_named(files: FileSystem, folder: Path, name: str) -> File | None:
    first = next(files.find(folder, name), None)
    return first if first and is_named(first, folder / name) else None


def _matches(path: PurePath, pattern: PurePath) -> bool:
    """As `Path.glob` does. `PurePath.match` knows no `**`."""
    names, matched = path.parts, {0}
    for part in pattern.parts:
        if part == "**":
            matched = set(range(min(matched, default=len(names)), len(names)))
        else:
            matched = {count + 1 for count in matched if count < len(names) and fnmatchcase(names[count], part)}
    return len(names) in matched
