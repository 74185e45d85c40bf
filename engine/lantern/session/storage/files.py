"""Writing files so that neither a crash, a full disk nor a second player can leave one half written."""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lantern.i18n import _
from lantern.session.storage.interface import numbered

_PATIENCE = 2.0
"""Seconds to wait for a lock. One is held for a few milliseconds, unless its holder has been suspended."""

_PAUSE = 0.005
_ON_WINDOWS = sys.platform == "win32"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other writers out of a folder, which is made if need be. The lock dies with its process."""
    from filelock import FileLock, Timeout  # Slow to import, and most commands take no lock.

    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(_PATIENCE, _PAUSE)
    except Timeout:
        raise OSError(_("another Lantern has the folder locked")) from None
    with held:
        yield


def write_whole(path: Path, content: bytes, *, durably: bool = True) -> None:
    """The file holds all of the old content or all of the new. The caller holds the lock."""
    with _drafted(path.with_name(".draft"), content, durably) as draft:
        _replace(draft, path)
    if durably:
        _sync_folder(path.parent)


def append(path: Path, content: bytes) -> int:
    """Returns the file's size, once the content is on the disk. The caller holds the lock."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        is_new = file.tell() == 0
        file.write(content)
        file.flush()
        _sync(file.fileno())
        size = file.tell()
    if is_new:
        _sync_folder(path.parent)
        _sync_folder(path.parent.parent)
    return size


def write_over(path: Path, content: bytes) -> None:
    """Replaces a file that someone has named, or the one that it is a link to."""
    with writing_over(path) as file:
        file.write(content)


@contextmanager
def writing_over(path: Path) -> Iterator[BinaryIO]:
    """The same, for content that comes in pieces."""
    if path.exists() and not path.is_file():
        with path.open("wb") as file:  # A pipe or a device holds nothing to lose.
            yield file
        return
    path = Path(os.path.realpath(path))
    with _removed_on_failure(_own_draft(path.parent)) as draft:
        with _writing(draft) as file:
            yield file
        if path.exists():
            path.open("ab").close()  # Renaming would pass over its being read-only.
            shutil.copymode(path, draft)
        _replace(draft, path)


def write_new(folder: Path, filename: str, text: str) -> Path:
    """Writes a file for someone to take away. If the name is taken, it gets a number."""
    path = folder / filename
    if os.path.lexists(path):
        path = Path(numbered(path, os.path.lexists))
    write_all(folder, {path.name: text})
    return path


def write_all(folder: Path, texts: Mapping[str, str]) -> None:
    """Makes new files, by their paths within the folder. If one cannot be made, nothing is left of any."""
    with ExitStack() as undoing:
        for name, text in texts.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    undoing.callback(parent.rmdir)
            with _drafted(_own_draft(path.parent), text.encode()) as draft:
                _publish(draft, path, undoing)
        undoing.pop_all()


def _publish(draft: Path, path: Path, undoing: ExitStack) -> None:
    """The name is taken first, because renaming would replace a file that has just appeared."""
    path.touch(exist_ok=False)
    undoing.callback(path.unlink)
    _replace(draft, path)


def _own_draft(folder: Path) -> Path:
    return folder / f".lantern-{os.urandom(6).hex()}.draft"


@contextmanager
def _drafted(draft: Path, content: bytes, durably: bool = True) -> Iterator[Path]:
    with _removed_on_failure(draft):
        with _writing(draft, durably) as file:
            file.write(content)
        yield draft


@contextmanager
def _writing(draft: Path, durably: bool = True) -> Iterator[BinaryIO]:
    with draft.open("wb") as file:
        yield file
        if durably:
            file.flush()
            _sync(file.fileno())


@contextmanager
def _removed_on_failure(draft: Path) -> Iterator[Path]:
    try:
        yield draft
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or an indexer has either file open."""
    deadline = time.monotonic() + _PATIENCE
    while _ON_WINDOWS and time.monotonic() < deadline:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE)
    draft.replace(path)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Network disks refuse this, and get fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Puts a file's new name on the disk. Windows and some file systems have no way to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
