"""Picks the front end that suits where the game is being played."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lantern.ui.front_end import FrontEnd, QuitError
from lantern.ui.plain import Plain


@contextmanager
def open_front_end(plain: bool = False) -> Iterator[FrontEnd]:
    """A player who quits leaves the block early, and quietly."""
    with suppress(QuitError):
        if plain or not _can_draw():
            yield Plain(sys.stdin, sys.stdout)
            return
        # prompt_toolkit is slow to import, and writes escapes even to a pipe.
        from lantern.ui.terminal.front_end import terminal

        with terminal() as front:
            yield front


def _can_draw() -> bool:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    return is_terminal and sys.stdout.encoding.lower().startswith("utf")
