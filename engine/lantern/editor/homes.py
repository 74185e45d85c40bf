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
    return bool(re.search(rf"""(?:\A|[\r\n])(?:\{{? *"|\{{ *|')?(?:{keys})["']? *:""", text))


def home_of(path: Path, buffers: Buffers) -> Home | None:
    if is_main_name(path.name):
        return Home(path, "main")
    for folder in path.parents:
        mains = [main for main in mains_in(folder, buffers) if main != path]
        role = _FOLDERS.get(path.relative_to(folder).parts[0])
        if role == "plan" and not has_key(buffers.text(path), "rules"):
            role = None if any(includes(main, path, buffers) for main in mains) else role
        if mains and role:
            return Home(mains[0], role)
        if main := next((main for main in mains if includes(main, path, buffers)), None):
            return Home(main, "included")
        if _is_adventure(path, buffers):
            return Home(path, "main")
        if mains and is_main_name(mains[0].name):
            return Home(mains[0], "stray") if path.suffix.lower() in YAML_SUFFIXES else None
    return None


def mains_in(folder: Path, buffers: Buffers) -> list[Path]:
    """The folder's own comes first."""
    paths = sorted(_yaml_in(folder, buffers), key=lambda path: (not is_main_name(path.name), path))
    return [path for path in paths if is_main_name(path.name) or _is_adventure(path, buffers)]


def includes(main: Path, path: Path, buffers: Buffers) -> bool:
    if not has_key(buffers.text(main), "include"):
        return False
    tree = parse_file(buffers, main, Reporter(), Quota())
    patterns = tree.root["include"].each() if tree else []
    return any(path in (included_files(buffers, main, pattern, Reporter()) or ()) for pattern in patterns)


def _yaml_in(folder: Path, buffers: Buffers) -> Iterator[Path]:
    return (file.path for file in buffers.find(folder, "[!.]*.[Yy]*[Ll]") if file.path.suffix.lower() in YAML_SUFFIXES)


def _is_adventure(path: Path, buffers: Buffers) -> bool:
    """Other programs' YAML may well have one of these keys."""
    text = buffers.text(path)
    return sum(has_key(text, key) for key in ("format", "start", "scenes|include")) >= 2 and has_key(
        text, "format|start"
    )
