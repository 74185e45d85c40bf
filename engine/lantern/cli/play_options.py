"""The options of `lantern play`, and what they imply."""

import argparse
import os
import re
from pathlib import Path

from lantern.cli.failure import CommandError
from lantern.cli.setup_options import add_crew_options, add_jump_options
from lantern.i18n import _
from lantern.loader.locating import bundled_adventures, holds_adventure

_SEED = re.compile(r"[-+]?[0-9]{1,100}")

# The options that describe a new game, with the names that they are parsed to.
_NEW_GAME_OPTIONS = {"--seed": "seed", "--crew": "crew", "--from": "carried", "--at": "at", "--set": "values"}
_SAVE_OPTIONS = {"--transcript": "transcript", "--export-save": "export_save", "--import-save": "import_save"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("adventure", nargs="?", metavar="ADVENTURE", help="a path, or an id from `lantern list`")
    front = parser.add_mutually_exclusive_group()
    front.add_argument("--plain", action="store_true", help="numbered menus and no drawing, for screen readers")
    front.add_argument("--json", action="store_true", help="play by the JSON protocol")
    parser.add_argument("--screen", action="store_true", help="with --json, add all that a front end would draw")
    parser.add_argument("--language", metavar="LANG", help="play a translation, such as fr. A save plays in any")
    parser.add_argument("--dice", choices=("seeded", "physical"), help="with physical, you roll and type the faces")
    about = "ask every question of the rules, as --json does, and not only those worth weighing"
    parser.add_argument("--ask-all", action="store_true", help=about)
    parser.add_argument("--slot", metavar="NAME", help="the save to continue and to write; auto unless given")
    parser.add_argument(
        "--transcript", metavar="FILE", help="write that save's transcript as Markdown, and do not play"
    )
    about = "write that save with its history as one file, for a web page or another computer, and do not play"
    parser.add_argument("--export-save", metavar="FILE", help=about)
    about = "play on from such a file, or from a web page's download; the slot's game is kept under another name"
    parser.add_argument("--import-save", metavar="FILE", help=about)

    new = parser.add_argument_group("a new game", "The game that was in the slot is kept under another name.")
    new.add_argument("--new", action="store_true", help="start again")
    new.add_argument("--seed", type=_seed, metavar="N", help="the same number gives the same dice")
    new.add_argument("--iron", action="store_true", help="no undo, and one save; continues an iron game")
    add_crew_options(new)

    author = parser.add_argument_group("for authors", "All but --record leave saves alone, unless --slot is given.")
    add_jump_options(author)
    author.add_argument("--watch", action="store_true", help="reload the adventure whenever you save it")
    author.add_argument("--replay", metavar="FILE", help="run a walkthrough, then play on from where it stops")
    author.add_argument("--record", metavar="FILE", help="on leaving, write the game out as a walkthrough")


def check(arguments: argparse.Namespace) -> None:
    conflicts = [option for option in _new_game_options(arguments) if option != "--seed"] + ["--iron"] * arguments.iron
    if arguments.replay is not None and conflicts:
        raise CommandError(
            _("a walkthrough says how its game begins, so --replay cannot go with {option}.", option=conflicts[0])
        )
    if arguments.screen and not arguments.json:
        raise CommandError(_("--screen adds to the replies of --json, so give that too."))
    about_a_save = [option for option, name in _SAVE_OPTIONS.items() if getattr(arguments, name) is not None]
    is_another_game = wants_new_game(arguments) or is_authoring(arguments) or len(about_a_save) > 1
    if about_a_save and about_a_save[0] != "--import-save" and (is_another_game or arguments.record):
        raise CommandError(
            _(
                "{option} writes out a saved game, and takes only --slot, --saves and --language.",
                option=about_a_save[0],
            )
        )
    if arguments.import_save is not None and (is_another_game or arguments.iron):
        raise CommandError(_("--import-save goes on with the game in its file, and so cannot start another."))


def wanted_adventure(arguments: argparse.Namespace) -> str:
    """With none named, an author in an adventure's folder means that one, and anyone else the first bundled."""
    named: str | None = arguments.adventure
    if named is not None:
        return named
    return os.curdir if is_authoring(arguments) and holds_adventure(Path()) else next(iter(bundled_adventures()))


def wants_new_game(arguments: argparse.Namespace) -> bool:
    return arguments.new or bool(_new_game_options(arguments))


def is_authoring(arguments: argparse.Namespace) -> bool:
    return arguments.watch or any(given is not None for given in (arguments.at, arguments.values, arguments.replay))


def _new_game_options(arguments: argparse.Namespace) -> list[str]:
    return [option for option, name in _NEW_GAME_OPTIONS.items() if getattr(arguments, name) is not None]


def _seed(text: str) -> int:
    if not _SEED.fullmatch(text):
        raise argparse.ArgumentTypeError(_("a seed is a whole number of at most 100 digits"))
    return int(text)
