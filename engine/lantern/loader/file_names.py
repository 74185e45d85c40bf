"""Finds a file whose name is spelt in another Unicode form, as those from a Mac often are."""

import os
from contextlib import suppress
from pathlib import Path

from lantern.story.spelling import normal


def as_stored(path: Path) -> Path:
    """The path as the disk spells it, or as it is if there is no such file."""
    if str(path).isascii() or os.path.lexists(path) or path.parent == path:
        return path
    folder = as_stored(path.parent)
    with suppress(OSError, ValueError):
        return next((it for it in folder.iterdir() if normal(it.name) == normal(path.name)), folder / path.name)
    return folder / path.name


def relative(path: str | Path, start: str | Path = os.curdir) -> Path:
    """On Windows, nothing leads from one drive to another."""
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:
        return Path(path)
