"""Writing files so that neither a crash nor a second player can leave one half written."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


_PATIENCE = 2.0
"""Seconds to wait for a lock. One is held for a few milliseconds, unless its holder has been suspended."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other writers out of a folder, which is made if need be. The lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as lock:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                _take_lock(lock.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise OSError("another Lantern has the folder locked") from None
                time.sleep(0.005)
        yield


def write_whole(path: Path, content: bytes, *, durably: bool = True) -> None:
    """The file holds all of the old content or all of the new. The caller holds the lock."""
    draft = path.with_name(".draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def numbered(path: Path) -> Path:
    """`auto-1.json`, or the first of `auto-2.json` and so on that is free."""
    candidates = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(candidate for candidate in candidates if not os.path.lexists(candidate))


def write_new(folder: Path, filename: str, text: str) -> Path:
    """Writes a file for someone to take away. If the name is taken, it gets a number."""
    folder.mkdir(parents=True, exist_ok=True)
    path = numbered(folder / filename) if os.path.lexists(folder / filename) else folder / filename
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def reason(error: OSError) -> str:
    return error.strerror or str(error)
