"""The terminal itself: keys in, rows out, and everything put back afterwards."""

import asyncio
import os
import re
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from itertools import groupby

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.styles import Attrs, Style

from lantern.story.text import printable
from lantern.ui.front_end import QuitError
from lantern.ui.terminal.rows import Row
from lantern.ui.words.paragraphs import one_line

ENTER = "enter"
BACKSPACE = "backspace"
REDRAW = "c-l"

_NAMES = {"c-m": ENTER, "c-j": ENTER, "c-h": BACKSPACE}
_ESCAPE_SECONDS = 0.015
"""Esc is also how an arrow key begins. If no more has come by then, it was Esc."""
_POLL_SECONDS = 0.1
_LONGEST_PASTE = 1000
"""More than any line holds. Each character costs a frame."""
_SPACE = re.compile(r"\s+")
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_KILLED = 128


class Device:
    def __init__(self, keyboard: Input, output: Output, loop: asyncio.AbstractEventLoop) -> None:
        self._keyboard, self._output, self._loop = keyboard, output, loop
        self._keys: deque[str] = deque()
        self._timeout = _POLL_SECONDS
        self._painted: Sequence[Row] = ()
        self._signal: int | None = None

    @property
    def size(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._output.get_size()

    def stop(self, number: int, _: object) -> None:
        """A signal takes effect at the next wait for a key, so it never cuts a save short."""
        self._signal = number

    @property
    def typed_ahead(self) -> str | None:
        """The next key, if it has already been pressed."""
        self._take(self._keyboard.read_keys())
        return self._keys[0] if self._keys else None

    def key(self) -> str | None:
        """The next key: a character, or a name such as `up`. None after a short wait with no key."""
        if not self._keys:
            if self._loop.run_until_complete(self._readable(self._timeout)):
                self._take(self._keyboard.read_keys())
                self._timeout = _ESCAPE_SECONDS
            else:
                self._take(self._keyboard.flush_keys())
                self._timeout = _POLL_SECONDS
        if self._signal is not None:
            raise SystemExit(_KILLED + self._signal)
        key = self._keys.popleft() if self._keys else None
        if key == "c-c":
            raise KeyboardInterrupt
        if key == "c-z" and hasattr(signal, "SIGTSTP"):
            self._suspend()
            return REDRAW
        if key == "c-d" or (key is None and self._keyboard.closed):
            raise QuitError
        return key

    def _suspend(self) -> None:
        self.release()
        with self._keyboard.cooked_mode():
            os.killpg(0, signal.SIGTSTP)
        self.claim()

    def claim(self) -> None:
        """Sends what the shell had on the screen up into the scrollback."""
        self._output.write("\r\n" * (self.size[0] - 1))

    def release(self) -> None:
        self._output.disable_bracketed_paste()
        self._output.show_cursor()
        self._output.flush()

    def _take(self, presses: Sequence[KeyPress]) -> None:
        for press in presses:
            name = press.key.value if isinstance(press.key, Keys) else press.key
            if press.key == Keys.BracketedPaste:
                self._keys.extend(printable(_SPACE.sub(" ", press.data))[:_LONGEST_PASTE])
            elif not name.startswith("<") or name == "<":
                self._keys.append(_NAMES.get(name, name))

    async def _readable(self, seconds: float) -> bool:
        ready = asyncio.Event()
        with self._keyboard.attach(ready.set), suppress(TimeoutError):
            await asyncio.wait_for(ready.wait(), seconds)
        return ready.is_set()

    def forget(self) -> None:
        """The screen may no longer hold what was painted."""
        self._painted = ()

    def paint(self, rows: Sequence[Row], caret: tuple[int, int] | None = None) -> None:
        """Fills the screen from the top. Rows beyond its height push the first ones into the scrollback."""
        output, height = self._output, self.size[0]
        output.hide_cursor()
        # Terminals disagree about the width of emoji. With wrapping off, a row is one row whatever they think.
        output.disable_autowrap()
        output.cursor_goto(0, 0)
        for index, row in enumerate(rows):
            output.write("\r\n" if index else "")
            if index >= len(self._painted) or row != self._painted[index]:
                self._write(row)
        if len(rows) < height:
            output.erase_down()
        if caret:
            output.write("\r")
            output.cursor_up(len(rows) - 1 - caret[0])
            output.cursor_forward(caret[1])
            output.show_cursor()
            # Otherwise a pasted line break would answer, and the next line be taken for commands.
            output.enable_bracketed_paste()
        else:
            output.disable_bracketed_paste()
        output.enable_autowrap()
        output.flush()
        self._painted = rows[-height:]

    def _write(self, row: Row) -> None:
        depth = self._output.get_default_color_depth()
        for style, fragments in groupby(row, key=lambda fragment: fragment[0]):
            self._output.set_attributes(_attributes(style), depth)
            self._output.write(one_line("".join(text for _, text in fragments)))
        self._output.reset_attributes()
        self._output.erase_end_of_line()


@cache
def _attributes(style: str) -> Attrs:
    return Style([]).get_attrs_for_style_str(style)


@contextmanager
def open_device() -> Iterator[Device]:
    """Raw mode lasts for the whole game, so a key typed ahead is neither echoed nor lost."""
    keyboard = create_input()
    with ExitStack() as stack:
        device = Device(keyboard, create_output(), stack.enter_context(closing(asyncio.new_event_loop())))
        for number in _SIGNALS:
            stack.callback(signal.signal, number, signal.signal(number, device.stop))
        stack.enter_context(keyboard.raw_mode())
        device.claim()
        try:
            yield device
        finally:
            # After a hang-up there is no terminal left to put right.
            with suppress(OSError):
                device.release()
