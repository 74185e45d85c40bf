"""Turns a name that someone typed into a file's name. The rule is the same on every system, so saves can travel."""

import re
from pathlib import Path
from urllib.parse import unquote

from lantern.loader.file_names import as_stored
from lantern.machine.prompts import RefusedError
from lantern.story.spelling import normal
from lantern.story.text import printable

WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)

_LONGEST_NAME = 200
"""In bytes, leaving room in a file name for a number and a suffix."""
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*%]|[. ]\Z')


def path_for(folder: Path, name: str, what: str, suffix: str = "") -> Path:
    """Raises `RefusedError` if no file can have that name."""
    stem = _NOT_ON_WINDOWS.sub(lambda odd: f"%{ord(odd[0]):02X}", normal(name))
    if fault := _fault_in(name, stem):
        raise RefusedError("bad-slot", f'"{printable(name[:60])}" cannot be the name of {what}. {fault}')
    return as_stored(folder / (stem + suffix))


def name_of(path: Path) -> str:
    return normal(unquote(path.stem))


def _fault_in(name: str, stem: str) -> str | None:
    if printable(name) != name or re.search(r"[\t\n]", name) or not name.strip():
        return "Use letters, digits and punctuation, on one line."
    if re.search(r"[/\\]|\A\.", name):
        return "It cannot have a slash in it, or start with a full stop."
    if len(stem.encode()) > _LONGEST_NAME:
        return "Use a shorter one."
    return "Windows keeps that name for a device." if WINDOWS_DEVICE.fullmatch(stem) else None
