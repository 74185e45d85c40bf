"""One line on a terminal that says what a slow command is doing, and is gone when it ends."""

import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from lantern.story.text import printable

QUIET_SECONDS, _SECONDS_BETWEEN_UPDATES = 1.0, 0.25
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def status_line(task: str) -> Iterator[Callable[[str], None]]:
    """Gives a function to tell of each stage. Nothing is shown for the first second, or if stderr is not a terminal."""
    if not sys.stderr.isatty():
        yield lambda stage: None
        return
    stages, over, began = [""], threading.Event(), monotonic()

    def show() -> None:
        if over.wait(QUIET_SECONDS):
            return
        while not over.is_set():
            line = " ".join(printable(f"{task} ({monotonic() - began:.0f} s){stages[-1] and ': '}{stages[-1]}").split())
            # Half the width, since each character may take two columns, and a line that wraps cannot be erased.
            room = shutil.get_terminal_size().columns // (1 if line.isascii() else 2) - 1
            print(_ERASE_LINE + line[:room], end="", file=sys.stderr, flush=True)
            over.wait(_SECONDS_BETWEEN_UPDATES)
        print(_ERASE_LINE, end="", file=sys.stderr, flush=True)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield stages.append
    finally:
        over.set()
        thread.join()
