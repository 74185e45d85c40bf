"""What a front end can do. Every feature is written against this, once, and so exists in the terminal and in plain."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from lantern.i18n import _, pgettext
from lantern.machine.prompts import LONGEST_TEXT
from lantern.machine.views import Board
from lantern.story.scripts import plain_digits
from lantern.story.source import number_in
from lantern.ui.words.paragraphs import Paragraph
from lantern.ui.words.prompts import Entry
from lantern.ui.words.status import StatusBar

ESCAPE = "escape"


class QuitError(Exception):
    """The player has left, or their input has ended."""


class Action(StrEnum):
    """The id of a command, which is the same in every language. That of an aside is the aside's own."""

    ABOUT = auto()
    ASK = auto()
    AUTO = auto()
    BACK = auto()
    CREW = auto()
    DEBUG = auto()
    DICE = auto()
    FINISH = auto()
    HELP = auto()
    INTERRUPT = auto()
    JOURNAL = auto()
    LANGUAGE = auto()
    LOAD = auto()
    MENU = auto()
    NOTE = auto()
    ONLY = auto()
    QUIT = auto()
    RETRY = auto()
    SAVE = auto()
    STATUS = auto()
    TRANSCRIPT = auto()
    UNDO = auto()
    WALKTHROUGH = auto()
    WHO = auto()


class Command(Struct, frozen=True):
    """Something to do instead of answering: a key in the terminal, a word in plain."""

    id: str
    key: str
    word: str
    purpose: str
    label: str = ""
    """If there is one, it has a place in the menu of commands."""
    hint: str = ""
    """If there is one, it is shown with the question."""
    pinned: bool = False
    """It is worth a place in a status bar."""
    argument: str = ""
    """What can follow the word, such as `NAME`."""


class Invocation(Struct, frozen=True):
    """The id of a command that was given, what was typed after its word, and the id of the highlighted entry."""

    command: str
    argument: str = ""
    highlighted: str = ""


INTERRUPTED = Invocation(Action.INTERRUPT)


def back_command() -> Command:
    return Command(Action.BACK, ESCAPE, pgettext("typed", "back"), _("Go back"), hint=pgettext("hint", "back"))


def quit_command() -> Command:
    return Command(Action.QUIT, "q", pgettext("typed", "quit"), _("Stop playing for now"), _("Quit"))


class Controls(Struct, frozen=True):
    """What surrounds a question. `interrupt` is polled while it waits, and ends the wait by returning true."""

    commands: tuple[Command, ...] = ()
    bar: StatusBar | None = None
    board: Board | None = None
    interrupt: Callable[[], bool] | None = None


class Menu(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]
    default: str | None = None
    """The entry that Enter takes."""
    highlighted: str | None = None
    """Where a highlight starts, if not on the default."""
    detail: str = ""
    """Follows the title, less boldly."""
    stakes: str = ""
    """What hangs on all of its entries alike."""


def numbered(menu: Menu, typed: str) -> Entry | None:
    number = number_in(plain_digits(typed).rstrip(".")) or 0
    return menu.entries[number - 1] if 1 <= number <= len(menu.entries) else None


class TextField(Struct, frozen=True):
    """A line to fill in. Where it wants only digits, letters are free to be commands."""

    label: str
    digits: bool = False
    detail: str = ""
    longest: int = LONGEST_TEXT


class FrontEnd(Protocol):
    """`choose`, `ask` and `page` raise `QuitError` when the input ends."""

    def show(self, paragraphs: Iterable[Paragraph]) -> None:
        """Adds to the story."""

    def page(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        """Shows something to look at that is no part of the story."""

    def flash(self, text: str) -> None:
        """A short reply to what the player just did, such as why it cannot be done."""

    def choose(self, menu: Menu, controls: Controls) -> str | Invocation:
        """The id of an enabled entry."""

    def ask(self, field: TextField, controls: Controls) -> str | Invocation:
        """What was typed."""

    def keys(self, commands: Sequence[Command]) -> list[Paragraph]:
        """How to choose and how to give these commands, for the help."""
