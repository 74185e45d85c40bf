"""Turns a name that someone typed into a file's name. The rule is the same on every system, so saves can travel."""

import re
from pathlib import PurePath
from urllib.parse import unquote

from lantern.i18n import _, translated
from lantern.machine.prompts import RefusedError
from lantern.story.spelling import normal
from lantern.story.text import printable

WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)

_LONGEST_NAME = 200
"""In bytes, leaving room in a file name for a number and a suffix."""
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*%]|[. ]\Z')


def file_stem(name: str, refusal: str) -> str:
    """Raises `RefusedError` if no file can have that name. `refusal` is marked with `N_`, and inserts `{name}`."""
    stem = _NOT_ON_WINDOWS.sub(lambda odd: f"%{ord(odd[0]):02X}", normal(name))
    if advice := _fault_in(name, stem):
        raise RefusedError("bad-slot", f"{translated(refusal, name=printable(name[:60]))} {advice}")
    return stem


def name_of(path: PurePath) -> str:
    return normal(unquote(path.stem))


def _fault_in(name: str, stem: str) -> str | None:
    if printable(name) != name or re.search(r"[\t\n]", name) or not name.strip():
        return _("Use letters, digits and punctuation, on one line.")
    if re.search(r"[/\\]|\A\.", name):
        return _("It cannot have a slash in it, or start with a full stop.")
    if len(stem.encode()) > _LONGEST_NAME:
        return _("Use a shorter one.")
    return _("Windows keeps that name for a device.") if WINDOWS_DEVICE.fullmatch(stem) else None
