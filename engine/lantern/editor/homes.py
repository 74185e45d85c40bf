"""Which adventure a file belongs to, and as what. An editor also sends YAML that is nobody's story."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from lantern.editor.buffers import Buffers
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import parse_file
from lantern.loader.includes import included_files
from lantern.loader.limits import Quota
from lantern.loader.locating import PLANS, TRANSLATIONS, WALKTHROUGHS, YAML_SUFFIXES, is_main_name

Role = Literal["main", "included", "stray", "walkthrough", "plan", "translation"]
"""A `stray` file is in an adventure's folder, which does not include it."""

_FOLDERS: dict[str, Role] = {WALKTHROUGHS: "walkthrough", PLANS: "plan", TRANSLATIONS: "translation"}


class Home(Struct, frozen=True):
    main: Path
    role: Role


def has_key(text: str, keys: str) -> bool:
    """At the top level. It goes by the lines, since the file may not parse."""
    return bool(re.search(rf"""\n(?:\{{? *"|\{{ *|')?(?:{keys})["']? *:""", "\n" + text.replace("\r", "\n")))


class Homes:
    """At one moment. Each folder and each main file is looked at once, however many files are asked about."""

    def __init__(self, buffers: Buffers) -> None:
        self._buffers = buffers
        self._mains: dict[Path, list[Path]] = {}
        self._included: dict[Path, set[Path]] = {}

    def of(self, path: Path) -> Home | None:
        if is_main_name(path.name):
            return Home(path, "main")
        for folder in path.parents:
            mains = [main for main in self.mains_in(folder) if main != path]
            owner = next((main for main in mains if path in self.included_by(main)), None)
            role = _FOLDERS.get(path.relative_to(folder).parts[0])
            # A folder of plans may hold story too.
            if owner and not (role == "plan" and has_key(self._buffers.text(path), "rules")):
                return Home(owner, "included")
            if mains and role:
                return Home(mains[0], role)
            if _is_adventure(path, self._buffers):
                return Home(path, "main")
            if mains and is_main_name(mains[0].name):
                return Home(mains[0], "stray") if path.suffix.lower() in YAML_SUFFIXES else None
        return None

    def mains_in(self, folder: Path) -> list[Path]:
        """The folder's own comes first."""
        if folder not in self._mains:
            paths = sorted(_yaml_in(folder, self._buffers), key=lambda path: (not is_main_name(path.name), path))
            self._mains[folder] = [it for it in paths if is_main_name(it.name) or _is_adventure(it, self._buffers)]
        return self._mains[folder]

    def included_by(self, main: Path) -> set[Path]:
        """A pattern that matches nothing does not hide the others."""
        if main not in self._included:
            buffers = self._buffers
            tree = parse_file(buffers, main, Reporter(), Quota()) if has_key(buffers.text(main), "include") else None
            found = (
                included_files(buffers, main, it, Reporter()) for it in (tree.root["include"].each() if tree else ())
            )
            self._included[main] = {path for paths in found for path in paths or ()}
        return self._included[main]


def _yaml_in(folder: Path, buffers: Buffers) -> Iterator[Path]:
    return (file.path for file in buffers.find(folder, "[!.]*.[Yy]*[Ll]") if file.path.suffix.lower() in YAML_SUFFIXES)


def _is_adventure(path: Path, buffers: Buffers) -> bool:
    """Other programs' YAML may well have one of these keys."""
    text = buffers.text(path)
    return sum(has_key(text, key) for key in ("format", "start", "scenes|include")) >= 2 and has_key(
        text, "format|start"
    )
