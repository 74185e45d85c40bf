"""What saving needs from a disk, or from anything else that holds bytes by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import PurePath
from typing import ClassVar, NamedTuple


class Stat(NamedTuple):
    size: int
    modified: float
    """In seconds since the epoch."""


class Storage(ABC):
    """A path is only a key, and a folder is whatever keys begin with. A failure is an `OSError`."""

    is_browsable: ClassVar[bool] = False
    """People can open its files for themselves, so those that are only for people are worth writing."""

    @abstractmethod
    def read(self, path: PurePath) -> bytes:
        """Raises `FileNotFoundError` if there is no such file."""

    @abstractmethod
    def write(self, path: PurePath, content: bytes, *, durably: bool = True) -> None:
        """The file holds all of the old content or all of the new. Unless `durably`, a power cut may lose both."""

    @abstractmethod
    def append(self, path: PurePath, content: bytes) -> int:
        """Durably. Returns the file's size."""

    @abstractmethod
    def files(self, folder: PurePath, suffix: str) -> list[PurePath]:
        """Those directly in the folder, in order."""

    @abstractmethod
    def stat(self, path: PurePath) -> Stat | None:
        """None if nothing has that name."""

    def locked(self, folder: PurePath) -> AbstractContextManager[None]:
        """Is held round each `write` and `append`. A storage that other programs share keeps them out meanwhile."""
        return nullcontext()

    def as_stored(self, path: PurePath) -> PurePath:
        """For a storage that may hold a name in another Unicode form than it was given."""
        return path

    def create(self, path: PurePath, text: str) -> PurePath:
        """Replaces nothing: if the name is taken, it gets a number."""
        with self.locked(path.parent):
            path = numbered(path, self.exists) if self.exists(path) else path
            self.write(path, text.encode())
        return path

    def exists(self, path: PurePath) -> bool:
        return self.stat(path) is not None

    def read_if_there(self, path: PurePath) -> bytes | None:
        try:
            return self.read(path)
        except (FileNotFoundError, NotADirectoryError):
            return None


def numbered(path: PurePath, is_taken: Callable[[PurePath], bool], *also: str) -> PurePath:
    """`auto-1.json`, or the first of `auto-2.json` and so on that is free, under the other suffixes too."""
    candidates = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(it for it in candidates if not any(map(is_taken, [it, *map(it.with_suffix, also)])))


def reason(error: OSError) -> str:
    return error.strerror or str(error)
