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
from lantern.ui.front_end import INTERRUPTED, Command, Controls, GivenCommand, Menu, QuitError, TextField
from lantern.ui.words.lines import Kind, Line, in_plain_words, line, needs_gap
from lantern.ui.words.prompts import Entry, board_lines, entry_lines, heading
from lantern.ui.words.status import bar_lines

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

    def show(self, lines: Iterable[Line]) -> None:
        for said in lines:
            if needs_gap(self._last, said.kind):
                print(file=self._sink)
            text = in_plain_words(said)
            if self._sink.isatty() and said.kind != "verbatim":
                text = textwrap.fill(text, max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST)))
            print(text, file=self._sink)
            self._last = said.kind

    def page(self, title: str, lines: Sequence[Line]) -> None:
        self.show([line("heading", title), *lines])

    def remark(self, text: str) -> None:
        self.show([line("notice", text)])

    def keys(self, commands: Iterable[Command]) -> list[Line]:
        return [
            line("fact", "Type its number and press Enter", label="To choose"),
            *(line("fact", command.purpose, label=_usage(command)) for command in (_STATUS, *commands)),
            line("fact", "Put / before the word, as in /undo", label="When asked for a name"),
        ]

    def choose(self, menu: Menu, controls: Controls) -> str | GivenCommand:
        self._tell_changes(controls.board)
        if any(entry.about for entry in menu.entries):
            controls = replace(controls, commands=(*controls.commands, _ABOUT))
        while True:
            self.show(entry_lines(heading(menu.title, menu.detail), menu.entries))
            numbers = [number for number, entry in enumerate(menu.entries, 1) if entry.id == menu.suggested]
            self.show(line("option", f"Enter takes {number}.") for number in numbers)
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
                self._tell_status(controls)
            elif given and given.word != _ABOUT.word:
                return given
            elif not typed and menu.suggested is not None:
                return menu.suggested
            elif entry is None:
                wanted = "1" if len(menu.entries) == 1 else f"a number from 1 to {len(menu.entries)}"
                others = [word for word in ("help", "back", "quit") if _command_in(word, controls)]
                self.remark(f"Type {wanted}, or {others[0]}.")
            elif given:
                self.page(entry.label, entry.about or [line("story", "There is no more to say.")])
            elif entry.why is not None:
                self.remark(f"That is not available: {entry.why}")
            else:
                return entry.id

    def ask(self, field: TextField, controls: Controls) -> str | GivenCommand:
        while True:
            self.show([line("question", heading(field.label, field.detail))])
            if not field.digits and _command_in("help", controls):
                self._hint({"Type your answer, or /help for what else you can do."})
            typed = self._read("Your answer: ", controls.interrupt)
            if typed is None:
                return INTERRUPTED
            given = _command_in(typed.removeprefix("/"), controls) if field.digits or typed.startswith("/") else None
            if given is None or given.word != _STATUS.word:
                return given or typed
            self._tell_status(controls)

    def _hint(self, hints: set[str]) -> None:
        """Each is given once."""
        self.show(line("option", text) for text in sorted(hints - self._hinted))
        self._hinted |= hints

    def _tell_changes(self, board: Board | None) -> None:
        known = {(row.cells, row.out) for row in self._board.rows} if self._board else set()
        self._board = board
        if board and (changed := tuple(row for row in board.rows if (row.cells, row.out) not in known)):
            self.show(board_lines(replace(board, rows=changed)))

    def _tell_status(self, controls: Controls) -> None:
        assert controls.bar
        self.page("Status", [*bar_lines(controls.bar), *(board_lines(controls.board) if controls.board else ())])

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


def _command_in(typed: str, controls: Controls) -> GivenCommand | None:
    lowered = " ".join(typed.lower().split())
    for command in (*controls.commands, *([_STATUS] if controls.bar else [])):
        if lowered and lowered in (command.word, command.key):
            return GivenCommand(command.word)
        if command.argument and lowered.startswith(f"{command.word} "):
            return GivenCommand(command.word, typed[len(command.word) :].strip())
    return None
