"""`lantern export`."""

import argparse
import os
from pathlib import Path

from lantern.cli.failure import CommandError
from lantern.cli.locating import locate
from lantern.cli.this_folder import named_or_here

_MANUSCRIPTS = (".md", ".markdown")
_SUFFIXES = (".html", ".htm", ".zip", *_MANUSCRIPTS)


def configure(parser: argparse.ArgumentParser) -> None:
    about = "a path, or an id from `lantern list`. Several share one title screen, or one manuscript"
    parser.add_argument("adventures", nargs="*", metavar="ADVENTURE", help=about)
    about = (
        "a .html page, a .zip for itch.io, or a .md manuscript to proofread."
        " By default, the first adventure's id and .html"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=about)
    parser.add_argument("--language", metavar="LANG", help="the manuscript of a translation, such as fr")
    parser.add_argument("--no-prove", action="store_true", help="skip a page's proof that no player can get stuck")


def run(arguments: argparse.Namespace) -> int:
    output: Path | None = arguments.output
    if output:
        _check_output(output)
    for name in arguments.adventures:
        if Path(name).suffix.lower() in _SUFFIXES and not _may_be_adventure(name):
            raise CommandError(f'there is no adventure "{name}". If that is the file to write, put --output before it.')
    paths = [locate(name) for name in arguments.adventures or [named_or_here(None)]]
    if output and output.suffix.lower() in _MANUSCRIPTS:
        from lantern.cli.export_manuscript import write_manuscript  # Neither needs the other's machinery.

        write_manuscript(paths, output, arguments.language)
    elif arguments.language:
        raise CommandError("a page holds every translation. --language is for a manuscript, as in --output story.md.")
    else:
        from lantern.cli.export_page import write_page

        write_page(paths, output, prove=not arguments.no_prove)
    return 0


def _may_be_adventure(name: str) -> bool:
    """A manuscript is written again and again, so its being there says nothing."""
    return os.path.isdir(name) if Path(name).suffix.lower() in _MANUSCRIPTS else os.path.exists(name)


def _check_output(output: Path) -> None:
    if output.suffix.lower() not in _SUFFIXES or os.path.isdir(output):
        kinds = "a .html page, a .zip for itch.io or a .md manuscript"
        raise CommandError(f"the output must be {kinds}, and {output} is none of those.")
