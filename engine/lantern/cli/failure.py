"""How a command complains, and gives up."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from lantern.session.storage.interface import reason
from lantern.story.text import printable

FAILURE = 1
"""The adventure, a walkthrough or a save is at fault."""
USAGE_ERROR = 2


class CommandError(Exception):
    def __init__(self, message: str, status: int = USAGE_ERROR) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def writing(what: str, where: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"could not write the {what} to {where}: {reason(error)}.", FAILURE) from None


def warn(message: str) -> None:
    print(f"lantern: {printable(message)}", file=sys.stderr)
