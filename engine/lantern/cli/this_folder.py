"""An author who is in their adventure's folder need not name it."""

import argparse
import os

from lantern.cli.failure import CommandError
from lantern.loader.locating import MAIN_FILE


def add_adventure(parser: argparse.ArgumentParser, what: str = "a path, or the id of a bundled adventure") -> None:
    parser.add_argument("adventure", nargs="?", metavar="ADVENTURE", help=f"{what}; by default, this folder")


def named_or_here(text: str | None) -> str:
    if text is None and not os.path.isfile(MAIN_FILE):
        raise CommandError(f"name an adventure, or run this in a folder that has an {MAIN_FILE}.")
    return os.curdir if text is None else text
