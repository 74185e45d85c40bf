"""Loads the adventure that a command was given."""

import sys
from collections.abc import Iterable
from pathlib import Path

from lantern.cli.failure import FAILURE, CommandError
from lantern.cli.locating import locate
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.excerpts import render
from lantern.loader.loading import Loaded, load
from lantern.loader.sources import Sources
from lantern.machine.adventure import Adventure
from lantern.story.wording import counted


def playable(loaded: Loaded) -> Adventure:
    """Shows the errors and gives up, if there are any. Warnings are left to `validate`."""
    refuse_errors(loaded.diagnostics, loaded.sources)
    assert loaded.adventure is not None
    return loaded.adventure


def translated_into(code: str, loaded: Loaded) -> Loaded:
    from lantern.loader.translations.loading import NoTranslationError, in_language  # An English game goes without.

    try:
        return in_language(loaded, code)
    except NoTranslationError as error:
        raise CommandError(f"{error} `lantern translate` starts one.") from None


def refuse_errors(diagnostics: Iterable[Diagnostic], sources: Sources) -> None:
    if errors := [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]:
        print(render(errors, sources), end="\n\n", file=sys.stderr)
        raise CommandError(f"the adventure has {counted(len(errors), 'error')}.", FAILURE)


def open_adventure(text: str) -> tuple[Path, Adventure]:
    path = locate(text)
    return path, playable(load(path))
