"""Finds and loads the adventure that a command was given."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from lantern.cli.failure import AT_FAULT, CommandError
from lantern.loader.excerpts import render
from lantern.loader.loading import Loaded, load
from lantern.loader.locating import MAIN_FILE, adventures_under, bundled_adventures, find
from lantern.loader.suggestions import nearest
from lantern.machine.adventure import Adventure
from lantern.story.wording import counted


def locate(text: str) -> Path:
    if path := find(text):
        return path
    if os.path.isdir(text):
        raise CommandError(f'the folder "{text}" has no {MAIN_FILE}.')
    meant = nearest(text, bundled_adventures())
    advice = f'Did you mean "{meant}"?' if meant else "`lantern list` shows the bundled ones."
    raise CommandError(f'there is no adventure "{text}". {advice}')


def locate_all(texts: Iterable[str]) -> list[Path]:
    """Each text is an adventure, or a folder with adventures anywhere under it."""
    paths: list[Path] = []
    for text in texts:
        under = adventures_under(Path(text)) if os.path.isdir(text) else []
        paths += under or [locate(text)]
    return list(dict.fromkeys(paths))


def playable(loaded: Loaded) -> Adventure:
    """Shows the errors and gives up, if there are any. Warnings are left to `validate`."""
    if loaded.adventure is None:
        errors = [diagnostic for diagnostic in loaded.diagnostics if diagnostic.severity == "error"]
        print(render(errors, loaded.sources), end="\n\n", file=sys.stderr)
        raise CommandError(f"the adventure has {counted(len(errors), 'error')}.", AT_FAULT)
    return loaded.adventure


def open_adventure(text: str) -> tuple[Path, Adventure]:
    path = locate(text)
    return path, playable(load(path))
