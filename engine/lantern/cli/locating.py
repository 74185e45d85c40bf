"""Finds the adventure that a command was given, or says what was probably meant."""

import os
from collections.abc import Iterable
from pathlib import Path

from lantern.cli.failure import CommandError
from lantern.loader.file_names import as_stored
from lantern.loader.locating import (
    MAIN_FILE,
    YAML_SUFFIXES,
    Survey,
    bundled_adventures,
    find,
    heading,
    home_of,
    is_main_name,
    looks_like_adventure,
    survey,
)
from lantern.loader.suggestions import nearest


def locate(text: str) -> Path:
    path = find(text)
    if path is None:
        raise CommandError(_folder_fault(Path(text)) if os.path.isdir(text) else _name_fault(text))
    if path.is_file() and _is_part(path) and (home := home_of(path)):
        raise CommandError(f'{text} is not an adventure by itself. Did you mean "{home}"?')
    return path


def _is_part(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and not is_main_name(path.name) and not looks_like_adventure(path)


def locate_all(texts: Iterable[str]) -> Survey:
    """Each text is an adventure, or a folder with adventures anywhere under it."""
    adventures: list[Path] = []
    misnamed: list[Path] = []
    for text in texts:
        folder = as_stored(Path(text))
        under = survey(folder) if text and os.path.isdir(folder) else Survey([], [])
        is_deeper = any(path.parent != folder for path in under.misnamed)
        adventures += under.adventures if under.adventures or is_deeper else [locate(text)]
        misnamed += under.misnamed
    return Survey([*dict.fromkeys(adventures)], [*dict.fromkeys(misnamed)])


def _folder_fault(folder: Path) -> str:
    # Some editors add .txt to a name, and then hide it.
    misnamed = sorted(path.name for path in folder.glob("*") if path.is_file() and _is_misnamed(path))
    return f'the folder "{folder}" has no {MAIN_FILE}.' + (f" Rename {misnamed[0]} to that." if misnamed else "")


def _is_misnamed(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml", ".txt", ".rtf", "") and (
        path.name.lower().startswith("adventure.") or looks_like_adventure(path)
    )


def _name_fault(text: str) -> str:
    """An author may know theirs by its id or title, and only its path will do."""
    near = Path(text).parent
    names = {name: name for name in bundled_adventures()}
    for main in [*near.glob(MAIN_FILE), *sorted(near.glob(f"*/{MAIN_FILE}"))]:
        if main.is_file():
            folder, its = main.parent, heading(main)
            own = MAIN_FILE if folder == near else ""
            names |= dict.fromkeys((own, its.title, its.id, Path(os.path.abspath(folder)).name), str(folder))
    meant = nearest(Path(text).name, [name for name in names if name])
    advice = f'Did you mean "{names[meant]}"?' if meant else "`lantern list` shows the bundled ones."
    return f'there is no adventure "{text}". {advice}'
