"""The options that say how a game begins."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from lantern.cli.failure import FAILURE, USAGE_ERROR, CommandError, warn
from lantern.i18n import _
from lantern.loader.file_names import as_stored
from lantern.loader.loading import load
from lantern.loader.locating import YAML_SUFFIXES, bundled_adventures, heading, holds_adventure, looks_like_adventure
from lantern.loader.suggestions import nearest
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.saves.lost_crews import restore_crews
from lantern.session.saves.root import Saves
from lantern.session.setup import Setup, first_state
from lantern.story.quoting import shell_word
from lantern.story.spelling import normal
from lantern.story.values import as_typed
from lantern.story.wording import listed

_FILE_ERRORS = {"damaged-save", "newer-save", "nothing-fits", "bad-walkthrough", "save-failed"}


def add_saves_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--saves", metavar="DIR", help="the folder of saves (or set LANTERN_SAVES)")


def add_crew_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--crew", type=_ids, metavar="ID,ID", help="who comes along; `new` makes a character")
    parser.add_argument(
        "--from",
        dest="carried",
        metavar="CREW",
        help="bring a finished game's crew: that adventure's id or path, a name from `lantern list`, or a crew file",
    )
    add_saves_option(parser)


def add_jump_options(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--at", type=normal, metavar="SCENE", help="start at this scene")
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
        carried = None if arguments.carried is None else _kept_crew(Saves.at(arguments.saves), arguments.carried)
        known = [*adventure.rules.roster, *([*carried.names, *carried.dead] if carried else ())]
        setup = Setup(
            crew=arguments.crew and tuple(_member_id(who, known) for who in arguments.crew),
            at=arguments.at,
            values=dict(arguments.values or ()),
            carried=carried,
        )
        first_state(adventure, setup)
    except RefusedError as error:
        raise command_error(error) from None
    if carried and adventure.id not in bundled_adventures():
        _note_missing_facts(adventure, carried)
    if setup.at is not None:
        _note_skipped_stats(adventure, setup.at, {*setup.values, *(adventure.inherits if carried else ())})
    return setup


def _kept_crew(saves: Saves, name: str) -> KeptCrew:
    if not (name and _is_adventure(path := as_stored(Path(name)))):
        return saves.crew(name)
    if (adventure := load(path).adventure) is None:
        return saves.crew(heading(path).id)  # Its mistakes are no fault of the crew that finished it.
    save_folder = saves.folder_for(adventure, path)
    restore_crews(save_folder, path)
    if kept := save_folder.last_crew():
        return kept
    advice = _("A game started with --at, --set, --watch or --replay keeps one only if it has a --slot.")
    if not (adventure.rules.has_characters or adventure.passes_on):
        advice = _("A story with no rules keeps one only if it has `passes_on`.")
    fault = _('No crew has finished "{adventure}".', adventure=name)
    raise RefusedError("unknown-crew", f"{fault} {advice}")


def _is_adventure(path: Path) -> bool:
    if os.path.isdir(path):
        return holds_adventure(path)
    return os.path.isfile(path) and path.suffix.lower() in YAML_SUFFIXES and looks_like_adventure(path)


def _note_missing_facts(adventure: Adventure, carried: KeptCrew) -> None:
    """Nothing else would tell an author that two adventures disagree about a name."""
    spare = [name for name in carried.vars if name not in adventure.inherits]
    brought = adventure.inherited(carried.vars)
    for name in adventure.inherits:
        if name not in brought:
            meant = nearest(name, spare)
            advice = f'It brings "{meant}".' if meant else f"{carried.title} would list it under `passes_on`."
            warn(f'this crew does not bring "{name}", which keeps its starting value. {advice}')


def _note_skipped_stats(adventure: Adventure, at: str, given: set[str]) -> None:
    from lantern.analysis.opening import skipped_stats

    if missing := [name for name in skipped_stats(adventure, at) if name not in given]:
        they = "It keeps its `start`" if len(missing) == 1 else "They keep their `start`"
        example = " ".join(_as_opened(adventure, missing)) or f"--set {missing[0]}=VALUE"
        warn(f"--at skips the opening, which sets {listed(missing)}. {they} unless you add, say, {example}")


def _as_opened(adventure: Adventure, names: list[str]) -> Iterator[str]:
    """The options that set those which the opening has settled before any choice or dice."""
    state = first_state(adventure, Setup())
    start, opened = dict(state.values), Game.opening(adventure, state).values
    for name in names:
        if opened[name] != start[name]:
            yield f"--set {name}={shell_word(as_typed(opened[name]))}"


def command_error(error: RefusedError) -> CommandError:
    return CommandError(error.message, FAILURE if error.code in _FILE_ERRORS else USAGE_ERROR)


def _member_id(typed: str, known: list[str]) -> str:
    """A player types a name, such as Kit, for the id `kit`."""
    return typed if typed in known else next((who for who in known if who.lower() == typed.lower()), typed)


def _ids(text: str) -> tuple[str, ...]:
    return tuple(normal(text).replace(",", " ").split())


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = normal(text).partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as NAME=VALUE with no spaces, such as alarm=2 or has.key=true")
    value = value.strip()
    return name.strip(), value[1:-1] if value[:1] in ("'", '"') and value.endswith(value[0]) else value
