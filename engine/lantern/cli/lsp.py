"""`lantern lsp`."""

import argparse
import gc
import sys
import threading
from importlib import import_module
from importlib.util import find_spec

from lantern.cli.extras import needs_extra
from lantern.cli.failure import CommandError, warn

_STACK_BYTES = 64 * 2**20
"""A thread gets half a megabyte on macOS, which a deeply nested story would overflow."""
_SECONDS_BETWEEN_SWITCHES = 0.0005
"""A message changes threads several times, and at Python's 5 ms for each it would wait long behind a load."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="ignored: some editors add it, and it is the only way")


def run(arguments: argparse.Namespace) -> int:
    if not find_spec("pygls"):
        raise CommandError(needs_extra("the language server", "pygls"))
    from lantern.editor.features import server

    if sys.stdin.isatty():
        warn("this is for an editor to start: see docs/editors.md. Ctrl+D leaves.")
    import_module("jsonschema")  # The loader would wait for it at the first mistake.
    gc.freeze()
    threading.stack_size(_STACK_BYTES)
    sys.setswitchinterval(_SECONDS_BETWEEN_SWITCHES)
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:  # pygls closes what it writes to.
        server.start_io(stdout=output)
    return 0
