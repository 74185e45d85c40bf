"""Loads the adventure that a command was given."""

import sys
from pathlib import Path

from lantern.cli.failure import FAILURE, CommandError
from lantern.cli.locating import locate
from lantern.loader.excerpts import render
from lantern.loader.loading import Loaded, load
from lantern.machine.adventure import Adventure
from lantern.story.wording import counted


def playable(loaded: Loaded) -> Adventure:
    """Shows the errors and gives up, if there are any. Warnings are left to `validate`."""
    if loaded.adventure is None:
        errors = [diagnostic for diagnostic in loaded.diagnostics if diagnostic.severity == "error"]
        print(render(errors, loaded.sources), end="\n\n", file=sys.stderr)
        raise CommandError(f"the adventure has {counted(len(errors), 'error')}.", FAILURE)
    return loaded.adventure


def open_adventure(text: str) -> tuple[Path, Adventure]:
    path = locate(text)
    return path, playable(load(path))
