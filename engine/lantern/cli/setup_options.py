"""The options that say how a game begins."""

import argparse

from lantern.cli.failure import AT_FAULT, WRONG_CALL, CommandError
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.saves import Saves
from lantern.session.setup import Setup, first_state

_FAULTS_OF_FILES = {"damaged-save", "newer-save", "nothing-fits", "bad-walkthrough", "save-failed"}


def add_saves_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--saves", metavar="DIR", help="the folder of saves (or set LANTERN_SAVES)")


def add_crew_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--crew", type=_ids, metavar="ID,ID", help="who comes along; `new` makes a character")
    parser.add_argument(
        "--from",
        dest="carried",
        metavar="CREW",
        help="bring the crew of a finished game: that adventure's id, a name from `lantern list`, or a crew file",
    )
    add_saves_option(parser)


def add_jump_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--at", metavar="SCENE", help="start at this scene")
    parser.add_argument(
        "--set",
        dest="values",
        type=_setting,
        action="append",
        metavar="NAME=VALUE",
        help="start with a variable, a clock, credits, has.ITEM or visited.SCENE set; may be repeated",
    )


def setup_from(arguments: argparse.Namespace, adventure: Adventure) -> Setup:
    try:
        carried = None if arguments.carried is None else Saves.at(arguments.saves).crew(arguments.carried)
        known = [*adventure.rules.roster, *([*carried.names, *carried.dead] if carried else ())]
        setup = Setup(
            crew=arguments.crew and tuple(_spelt(who, known) for who in arguments.crew),
            at=arguments.at,
            values=dict(arguments.values or ()),
            carried=carried,
        )
        first_state(adventure, setup)
    except RefusedError as error:
        raise command_error(error) from None
    return setup


def command_error(error: RefusedError) -> CommandError:
    return CommandError(error.message, AT_FAULT if error.code in _FAULTS_OF_FILES else WRONG_CALL)


def _spelt(typed: str, known: list[str]) -> str:
    """A player types a name, such as Kit, for the id `kit`."""
    return typed if typed in known else next((who for who in known if who.lower() == typed.lower()), typed)


def _ids(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as NAME=VALUE, such as alarm=2")
    return name.strip(), value.strip().strip("'\"")
