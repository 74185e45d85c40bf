"""An author who is in their adventure's folder need not name it."""

import argparse
from pathlib import Path

from lantern.cli.failure import CommandError
from lantern.loader.locating import MAIN_FILE, home_of


def add_adventure(parser: argparse.ArgumentParser, what: str = "a path, or the id of a bundled adventure") -> None:
    parser.add_argument("adventure", nargs="?", metavar="ADVENTURE", help=f"{what}; by default, this folder")


def named_or_here(text: str | None) -> str:
    if text is not None:
        return text
    if home := home_of(Path(MAIN_FILE)):
        return str(home)
    raise CommandError(f"name an adventure, or run this in a folder that has an {MAIN_FILE}.")
