"""The `lantern` command. Each subcommand is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from lantern.cli import streams
from lantern.cli.failure import FAILURE, USAGE_ERROR, CommandError, warn
from lantern.loader.recursion import deep_stack
from lantern.story.quoting import shell_word
from lantern.story.text import printable

_COMMANDS = {
    "play": "play an adventure",
    "list": "list the bundled adventures and your saves",
    "new": "start writing an adventure",
    "validate": "check adventures, and prove that no player can get stuck",
    "test": "run an adventure's walkthroughs",
    "solve": "print a walkthrough that reaches an ending",
    "simulate": "play many games and report what happened",
    "map": "draw an adventure's scenes",
    "translate": "write or update the file in which an adventure is translated",
    "export": "write adventures as one web page, or as a manuscript to proofread",
    "lsp": "serve an editor, as a language server",
    "schema": "print the JSON Schema of the format",
    "explain": "explain a diagnostic code",
}
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Starting up makes many objects and no garbage. By default, an eighth of its time goes on looking for some."""


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="lantern",
        description="A game master for solo tabletop adventures. With no command, it opens the title menu.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--plain", action="store_true", help="the title menu, for screen readers")
    parser.add_argument("--language", metavar="LANG", help="the title menu, in a language such as fr")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose in _COMMANDS.items():
        subparser = commands.add_parser(name, help=purpose, description=purpose[0].upper() + purpose[1:] + ".")
        if name in words[:1]:
            import_module(f"lantern.cli.{name}").configure(subparser)
    arguments, extra = parser.parse_known_args(words)
    if extra:
        # The command's own usage shows the option that was left out.
        complaint = f"unrecognized arguments: {' '.join(extra)}{_advice_on(extra[0])}"
        commands.choices.get(arguments.command, parser).error(printable(complaint))
    return arguments


def _advice_on(extra: str) -> str:
    if extra.startswith("-"):
        return ""
    if "=" in extra:
        return ". Give each NAME=VALUE a --set of its own."
    return ". Put a name with spaces in quotes, and a value after its option."


def _no_such_command(word: str) -> CommandError:
    from lantern.loader.locating import find
    from lantern.loader.suggestions import suggestion

    advice = f"to play it, type `lantern play {shell_word(word)}`" if find(word) else suggestion(word, _COMMANDS)
    return CommandError(f'there is no command "{word}": {advice}')


def _run(words: Sequence[str]) -> int:
    if len(words) > 1 and words[0] == "--plain" and words[1] in _COMMANDS:
        words = [words[1], words[0], *words[2:]]
    if len(words) > 2 and words[0] == "--language" and words[2] in _COMMANDS:
        words = [words[2], *words[:2], *words[3:]]
    if words and words[0] == "help":
        words = [*words[1:2], "--help"]
    if words and words[0] not in _COMMANDS and not words[0].startswith("-"):
        raise _no_such_command(words[0])
    arguments = _parse(words)
    if arguments.version:
        print("lantern", import_module("importlib.metadata").version("cold-lantern"))
        return 0
    if arguments.command in (None, "play"):
        streams.stop_when_unread()
    status: int = import_module(f"lantern.cli.{arguments.command or 'title'}").run(arguments)
    return status


@deep_stack()
def main(words: Sequence[str] | None = None) -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Python would search every object for cycles on its way out.
    streams.prepare()
    try:
        try:
            return _run(sys.argv[1:] if words is None else words)
        finally:
            sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error), error.status)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return 0  # Only a game stops for this, and leaving one is no fault.
    except ImportError as error:
        if error.name != "libyaml":
            raise
        return _fail(str(error), USAGE_ERROR)
    except OSError as error:
        return _fail(str(error), FAILURE)


def _fail(message: str, status: int) -> int:
    warn(message)
    return status
