"""The game in numbered menus and typed words, for screen readers, pipes and dumb terminals."""

import shutil
import textwrap
from collections.abc import Callable, Iterable, Sequence
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TextIO

from msgspec.structs import replace

from lantern.machine.views import Board
from lantern.story.source import number_in
from lantern.ui.front_end import INTERRUPTED, Command, Controls, Invocation, Menu, QuitError, TextField
from lantern.ui.words.paragraphs import Kind, Paragraph, needs_gap, paragraph
from lantern.ui.words.plain_text import as_plain_text
from lantern.ui.words.prompts import Entry, board_paragraphs, entry_paragraphs, heading
from lantern.ui.words.status import bar_paragraphs

_STATUS = Command("", "status", "The crew, the clocks and the fight in brief")
_ABOUT = Command("", "about", "More on one of these", hint="about", argument="NUMBER")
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
            text = as_plain_text(para)
            if self._sink.isatty() and para.kind != "verbatim":
                text = textwrap.fill(text, max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST)))
            print(text, file=self._sink)
            self._last = para.kind

    def page(self, title: str, paragraphs: Sequence[Paragraph]) -> None:
        self.show([paragraph("heading", title), *paragraphs])

    def flash(self, text: str) -> None:
        self.show([paragraph("notice", text)])

    def keys(self, commands: Iterable[Command]) -> list[Paragraph]:
        return [
            paragraph("fact", "Type its number and press Enter", label="To choose"),
            *(paragraph("fact", command.purpose, label=_usage(command)) for command in (_STATUS, *commands)),
            paragraph("fact", "Put / before the word, as in /undo", label="When asked for a name"),
        ]

    def choose(self, menu: Menu, controls: Controls) -> str | Invocation:
        self._show_changes(controls.board)
        if any(entry.about for entry in menu.entries):
            controls = replace(controls, commands=(*controls.commands, _ABOUT))
        while True:
            self.show(entry_paragraphs(heading(menu.title, menu.detail), menu.entries))
            numbers = [number for number, entry in enumerate(menu.entries, 1) if entry.id == menu.default]
            self.show(paragraph("option", f"Enter takes {number}.") for number in numbers)
            self._hint(
                {f"You can type {_usage(command)}: {command.purpose}." for command in controls.commands if command.hint}
            )
            if _command_in("help", controls):
                self._hint({"Type a number to choose, or help for what else you can do."})
            typed = self._read("Your choice: ", controls.interrupt)
            if typed is None:
                return INTERRUPTED
            given = _command_in(typed.removeprefix("/"), controls)
            entry = _numbered(menu, given.argument if given else typed)
            if given and given.word == _STATUS.word:
                self._show_status(controls)
            elif given and given.word != _ABOUT.word:
                return given
            elif not typed and menu.default is not None:
                return menu.default
            elif entry is None:
                wanted = "1" if len(menu.entries) == 1 else f"a number from 1 to {len(menu.entries)}"
                others = [word for word in ("help", "back", "quit") if _command_in(word, controls)]
                self.flash(f"Type {wanted}, or {others[0]}.")
            elif given:
                self.page(entry.label, entry.about or [paragraph("story", "There is no more to say.")])
            elif entry.why is not None:
                self.flash(f"That is not available: {entry.why}")
            else:
                return entry.id

    def ask(self, field: TextField, controls: Controls) -> str | Invocation:
        while True:
            self.show([paragraph("question", heading(field.label, field.detail))])
            if not field.digits and _command_in("help", controls):
                self._hint({"Type your answer, or /help for what else you can do."})
            typed = self._read("Your answer: ", controls.interrupt)
            if typed is None:
                return INTERRUPTED
            given = _command_in(typed.removeprefix("/"), controls) if field.digits or typed.startswith("/") else None
            if given is None or given.word != _STATUS.word:
                return given or typed
            self._show_status(controls)

    def _hint(self, hints: set[str]) -> None:
        """Each is given once."""
        self.show(paragraph("option", text) for text in sorted(hints - self._hinted))
        self._hinted |= hints

    def _show_changes(self, board: Board | None) -> None:
        known = {(row.cells, row.out) for row in self._board.rows} if self._board else set()
        self._board = board
        if board and (changed := tuple(row for row in board.rows if (row.cells, row.out) not in known)):
            self.show(board_paragraphs(replace(board, rows=changed)))

    def _show_status(self, controls: Controls) -> None:
        assert controls.bar
        self.page(
            "Status", [*bar_paragraphs(controls.bar), *(board_paragraphs(controls.board) if controls.board else ())]
        )

    def _read(self, cue: str, interrupt: Callable[[], bool] | None) -> str | None:
        """None if the wait was interrupted."""
        cued = self._source.isatty()
        print(cue if cued else "", end="", file=self._sink, flush=True)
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


def _numbered(menu: Menu, typed: str) -> Entry | None:
    number = number_in(typed.rstrip(".")) or 0
    return menu.entries[number - 1] if 1 <= number <= len(menu.entries) else None


def _usage(command: Command) -> str:
    return f"{command.word} {command.argument}".strip()


def _command_in(typed: str, controls: Controls) -> Invocation | None:
    lowered = " ".join(typed.lower().split())
    for command in (*controls.commands, *([_STATUS] if controls.bar else [])):
        if lowered and lowered in (command.word, command.key):
            return Invocation(command.word)
        if command.argument and lowered.startswith(f"{command.word} "):
            return Invocation(command.word, typed[len(command.word) :].strip())
    return None
