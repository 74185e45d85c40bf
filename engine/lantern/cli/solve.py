"""`lantern solve`."""

import argparse
import os
from pathlib import Path, PurePath

from lantern.analysis.walkthroughs.solving import from_a_save, from_the_start
from lantern.cli.failure import FAILURE, CommandError
from lantern.cli.loading import open_adventure
from lantern.cli.setup_options import add_crew_options, add_jump_options, command_error, setup_from
from lantern.cli.status_line import status_line
from lantern.cli.this_folder import add_adventure, named_or_here
from lantern.loader.locating import MAIN_FILE, bundled_adventures, home_of
from lantern.loader.suggestions import suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.storage.memory import MemoryStorage
from lantern.story.quoting import quoted
from lantern.story.spelling import normal

_STARTS = {"crew": "--crew", "carried": "--from", "at": "--at", "values": "--set"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_adventure(parser)
    parser.add_argument("ending", type=normal, metavar="ENDING", help="the id of the ending")
    parser.add_argument("--slot", metavar="NAME", help="go on from this saved game, which is left as it is")
    add_crew_options(parser)
    add_jump_options(parser)


def run(arguments: argparse.Namespace) -> int:
    given = [option for name, option in _STARTS.items() if getattr(arguments, name) is not None]
    if arguments.slot is not None and given:
        raise CommandError(f"a saved game has begun already, so --slot cannot go with {given[0]}.")
    ending, named = arguments.ending, arguments.adventure
    if named is None and not home_of(Path(MAIN_FILE)) and (os.path.exists(ending) or ending in bundled_adventures()):
        named, ending = ending, ""
    path, adventure = open_adventure(named_or_here(named))
    if ending not in adventure.endings:
        written = [name for name, it in adventure.endings.items() if it.at] or [*adventure.endings]
        fault = f"there is no ending {quoted(ending)}" if ending else "name an ending too"
        raise CommandError(f"{fault}: {suggestion(ending, written)}")
    try:
        with status_line(f"Looking for a way to {ending}") as progress:
            if arguments.slot is None:
                found = from_the_start(adventure, ending, setup_from(arguments, adventure), progress)
            else:
                found = from_a_save(_saved(arguments, adventure, path), ending, progress)
    except RefusedError as error:
        raise command_error(error) from None
    start = " from that save" if arguments.slot is not None else " from that start" if given else ""
    if found == "none exists":
        raise CommandError(f"there is no way to {quoted(ending)}{start}: none exists.", FAILURE)
    if found == "none found":
        advice = "Starting nearer to it, with --at and --set, may find one."
        raise CommandError(f"no way to {quoted(ending)}{start} was found, though one may exist. {advice}", FAILURE)
    print(found.walkthrough, end="")
    return 0


def _saved(arguments: argparse.Namespace, adventure: Adventure, path: Path) -> Session:
    """It plays on in memory, so that nothing is written."""
    own_path = None if path in bundled_adventures().values() else path
    slot = Saves.at(arguments.saves).folder_for(adventure, own_path, arguments.slot).slot_to_read(arguments.slot)
    return Session.resume(adventure, slot, into=SaveFolder(MemoryStorage(), PurePath(adventure.id)).slot())
