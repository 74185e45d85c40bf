"""Finds an adventure's translations, and reads no more of them than it must."""

import re
from contextlib import suppress
from pathlib import Path

from lantern.i18n.codes import language_code
from lantern.loader.filesystem import FileSystem
from lantern.loader.locating import TRANSLATIONS, is_main_name
from lantern.loader.sources import decoded
from lantern.story.spelling import normal

OWNER = "X-Lantern-Adventure"
"""The header with its id. Adventures that are single files may share a folder, and so its translations."""

_OWNER = re.compile(rf'"{OWNER}: *([^"\\]+)')
_HEADER_BYTES = 10_000


def translation_files(files: FileSystem, main: Path, adventure_id: str) -> dict[str, Path]:
    """By language. A link that leads out of the adventure's folder is none."""
    found: dict[str, Path] = {}
    for path in sorted(file.path for file in files.find(main.parent, f"{TRANSLATIONS}/*.[Pp][Oo]") if file.target):
        if (code := language_code(path.stem)) and owner_of(files, main, path) in (None, adventure_id):
            found.setdefault(code, path)
    return found


def owner_of(files: FileSystem, main: Path, path: Path) -> str | None:
    """The id of the adventure that it is a translation of, if that is in any doubt and the file says."""
    with suppress(OSError):
        if not is_main_name(main.name) and (found := _OWNER.search(decoded(files.read(path, _HEADER_BYTES)))):
            return normal(found[1].strip())
    return None
