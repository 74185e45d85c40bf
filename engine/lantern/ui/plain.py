"""The game in numbered menus and typed words, for screen readers, pipes and dumb terminals."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TextIO

from msgspec.structs import replace

from lantern.i18n import _, ngettext, pgettext
from lantern.machine.views import Board
from lantern.story.scripts import plain_digits
from lantern.story.spelling import folded
from lantern.ui.front_end import (
    INTERRUPTED,
    Action,
    Command,
    Controls,
    Invocation,
    Menu,
    QuitError,
    TextField,
    numbered,
)
from lantern.ui.words.paragraphs import Kind, Paragraph, needs_gap, paragraph
from lantern.ui.words.plain_text import as_plain_text, as_wrapped_text
from lantern.ui.words.prompts import board_paragraphs, entry_paragraphs, heading
from lantern.ui.words.status import bar_paragraphs

_POLL_SECONDS = 0.2
_WIDEST = 100


class Plain:
    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source, self._sink = source, sink
        self._last: Kind | None = None
        self._board: Board | None = None
        self._hinted: set[str] = set()
        self._awaited: SimpleQueue[str] | None = None

    def show(self, paragraphs: Iterable[Paragraph]) -> None:
        for para in paragraphs:
            if needs_gap(self._last, para.kind):
                print(file=self._sink)
            if self._sink.isatty():
                text = as_wrapped_text(para, max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST)))
            else:
                text = as_plain_text(para)
            print(text, file=self._sink)
            self._last = para.kind

    def page(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        self.show([paragraph("heading", title), *paragraphs])

    def flash(self, text: str) -> None:
        self.show([paragraph("notice", text)])

    def keys(self, commands: Sequence[Command]) -> list[Paragraph]:
        undo = next(command.word for command in commands if command.id == Action.UNDO)
        return [
            paragraph("fact", _("Type its number and press Enter"), label=_("To choose")),
            *(paragraph("fact", command.purpose, label=_usage(command)) for command in (_status_command(), *commands)),
            paragraph("fact", _("Put / before the word, as in /{undo}", undo=undo), label=_("When asked for words")),
        ]

    def choose(self, menu: Menu, controls: Controls) -> str | Invocation:
        self._show_changes(controls.board)
        commands = _commands(controls)
        if any(entry.about for entry in menu.entries):
            commands[Action.ABOUT] = _about_command()
        while True:
            self._show_menu(menu, commands)
            typed = self._read(_("Your choice:"), controls.interrupt)
            if typed is None:
                return INTERRUPTED
            given = _parse(typed.removeprefix("/"), commands.values())
            entry = numbered(menu, given.argument if given else typed)
            if given and given.command == Action.STATUS:
                self._show_status(controls)
            elif given and given.command != Action.ABOUT:
                return given
            elif not typed and menu.default is not None:
                return menu.default
            elif entry is None:
                self.flash(_how_to_choose(menu, commands))
            elif given:
                self.page(entry.label, entry.about or [paragraph("story", _("There is no more to say."))])
            elif entry.why is not None:
                self.flash(_("That is not available: {why}", why=entry.why))
            else:
                return entry.id

    def ask(self, field: TextField, controls: Controls) -> str | Invocation:
        commands = _commands(controls)
        while True:
            self.show([paragraph("question", heading(field.label, field.detail))])
            if not field.digits and (help_ := commands.get(Action.HELP)):
                self._hint("ask", _("Type your answer, or /{help} for what else you can do.", help=help_.word))
            typed = self._read(_("Your answer:"), controls.interrupt)
            if typed is None:
                return INTERRUPTED
            if typed.startswith("//"):
                return typed[1:]
            slashed = typed.startswith("/")
            given = _parse(typed.removeprefix("/"), commands.values()) if field.digits or slashed else None
            if given is None and slashed:
                # A mistyped command must not cost a guess at a riddle.
                self.flash(_("There is no such command. To start an answer with /, type it twice."))
            elif given and given.command == Action.STATUS:
                self._show_status(controls)
            else:
                return given or typed

    def _show_menu(self, menu: Menu, commands: Mapping[str, Command]) -> None:
        self.show(entry_paragraphs(heading(menu.title, menu.detail), menu.stakes, menu.entries))
        numbers = [number for number, entry in enumerate(menu.entries, 1) if entry.id == menu.default]
        self.show(paragraph("option", _("Enter takes {number}.", number=number)) for number in numbers)
        for id_, command in sorted(commands.items()):
            if command.hint:
                self._hint(id_, _("You can type {usage}: {purpose}.", usage=_usage(command), purpose=command.purpose))
        if help_ := commands.get(Action.HELP):
            self._hint("choose", _("Type a number to choose, or {help} for what else you can do.", help=help_.word))

    def _hint(self, topic: str, text: str) -> None:
        """Each is given once."""
        if topic not in self._hinted:
            self._hinted.add(topic)
            self.show([paragraph("option", text)])

    def _show_changes(self, board: Board | None) -> None:
        """Rows are counted, since two namesakes can have the same one."""
        shown = Counter((row.cells, row.out) for row in (self._board.rows if self._board else ()))
        known = self._board.objective if self._board else ""
        self._board, changed = board, []
        for row in board.rows if board else ():
            shown[row.cells, row.out] -= 1
            if shown[row.cells, row.out] < 0:
                changed.append(row)
        objective = board.objective if board and board.objective != known else ""
        if board and (changed or objective):
            self.show(board_paragraphs(replace(board, rows=tuple(changed), objective=objective)))

    def _show_status(self, controls: Controls) -> None:
        assert controls.bar
        facts = [*bar_paragraphs(controls.bar), *(board_paragraphs(controls.board) if controls.board else ())]
        self.page(_("Status"), facts or [paragraph("story", _("Nothing yet."))])

    def _read(self, cue: str, interrupt: Callable[[], bool] | None) -> str | None:
        """None if the wait was interrupted."""
        cued = self._source.isatty()
        print(f"{cue} " if cued else "", end="", file=self._sink, flush=True)
        typed = self._wait(interrupt) if interrupt or self._awaited else self._source.readline()
        if cued and not typed:
            print(file=self._sink)
        if typed == "":
            raise QuitError
        return typed and typed.strip().removeprefix("\ufeff")

    def _wait(self, interrupt: Callable[[], bool] | None) -> str | None:
        """Reads in a thread. After an interruption, that thread's line answers the next question."""
        if self._awaited is None:
            awaited = self._awaited = SimpleQueue()
            Thread(target=lambda: awaited.put(self._source.readline()), daemon=True).start()
        while not (interrupt and interrupt()):
            try:
                typed = self._awaited.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            self._awaited = None
            return typed
        return None


def _usage(command: Command) -> str:
    return f"{command.word} {command.argument}".strip()


def _how_to_choose(menu: Menu, commands: Mapping[str, Command]) -> str:
    word = next(commands[id_].word for id_ in (Action.HELP, Action.BACK, Action.QUIT) if id_ in commands)
    return ngettext("Type 1, or {word}.", "Type a number from 1 to {n}, or {word}.", len(menu.entries), word=word)


def _commands(controls: Controls) -> dict[str, Command]:
    return {command.id: command for command in (*controls.commands, *([_status_command()] if controls.bar else []))}


def _status_command() -> Command:
    return Command(Action.STATUS, "", pgettext("typed", "status"), _("Where things stand, in brief"))


def _about_command() -> Command:
    word = pgettext("typed", "about")
    return Command(Action.ABOUT, "", word, _("More on one of these"), hint=word, argument=_("NUMBER"))


def _parse(typed: str, commands: Iterable[Command]) -> Invocation | None:
    """Accents and case make no difference."""
    words = typed.split()
    for command in commands:
        length = len(command.word.split())
        if words and plain_digits(typed).strip().lower() == command.key:
            return Invocation(command.id)
        if _bare(" ".join(words[:length])) == _bare(command.word) and (command.argument or len(words) == length):
            return Invocation(command.id, "".join(typed.split(maxsplit=length)[length:]).strip())
    return None


def _bare(word: str) -> str:
    """Unlike an answer to a riddle, a command with a mark in it is another word."""
    return folded(word) if word.replace(" ", "").isalpha() else word.lower()
