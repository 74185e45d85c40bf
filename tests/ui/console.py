"""The real `lantern` command on a pseudo-terminal, with pyte to say what a player would see."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios

import pyte

UP, DOWN, RIGHT, END, ENTER, ESC = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[F", "\r", "\x1b"
MORE = "Space more …"

_END_OF_FRAME = b"\x1b[?7h"
_PATIENCE_SECONDS = 60
# Settings that a player would not have. Without bytecode, every start would compile the whole program.
_UNUSUAL = ("NO_COLOR", "COLUMNS", "LINES", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


class _Screen(pyte.Screen):
    """Keeps what scrolls off the top, as a terminal's scrollback does."""

    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.scrollback = []

    def row(self, number):
        return "".join(self.buffer[number][column].data for column in range(self.columns)).rstrip()

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrollback.append(self.row(0))
        super().index()


class Console:
    def __init__(self, *arguments, saves, columns=80, rows=24, env=None, typed="", command=("-m", "lantern")):
        self.screen = _Screen(columns, rows)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self._unseen = bytearray()
        self._master, self.tty = pty.openpty()
        self._set_size(columns, rows)
        self.send(typed)
        inherited = {name: value for name, value in os.environ.items() if name not in _UNUSUAL}
        self.process = subprocess.Popen(
            [sys.executable, *command, *map(str, arguments)],
            stdin=self.tty,
            stdout=self.tty,
            stderr=self.tty,
            env=inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "LANTERN_SAVES": str(saves)} | (env or {}),
            start_new_session=True,
        )

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    @property
    def rows(self):
        self._catch_up()
        return [self.screen.row(number) for number in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def everything(self):
        """The scrollback and then the screen."""
        rows = self.rows
        return "\n".join([*self.screen.scrollback, *rows])

    def row_with(self, words):
        return next(row for row in self.rows if words in row)

    def _catch_up(self):
        self._stream.feed(self._unseen)
        self._unseen = bytearray()

    def _read(self, seconds):
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        data = os.read(self._master, 1 << 16)
        self.output += data
        self._unseen += data
        return True

    def _until(self, done):
        silent = 0
        while not done():
            if not self._read(0.1):
                silent += 0.1
                assert self.process.poll() is None or self._read(0) or done(), f"It has stopped:\n{self.text}"
                assert silent < _PATIENCE_SECONDS, f"It is waiting:\n{self.text}"

    def frame(self):
        """Waits for the screen to be painted once more."""
        before = len(self.output)
        self._until(lambda: len(self.output) > before and self.output.endswith(_END_OF_FRAME))
        return self

    def send(self, keys):
        os.write(self._master, keys.encode())

    def press(self, *keys):
        for key in keys:
            self.send(key)
            self.frame()
        return self

    def see(self, words):
        """Waits for a whole frame with these words in it."""
        self._until(lambda: self.output.endswith(_END_OF_FRAME) and words in self.text)
        return self

    def hear(self, words):
        """Waits for these words from a front end that paints no frames."""
        self._until(lambda: words in self.text)

    def read_on(self):
        while MORE in self.text:
            self.press(" ")
        return self

    def resize(self, columns, rows):
        self._catch_up()
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        return self.frame()

    def finish(self):
        """Waits for the command to end, and returns its exit status."""
        self._until(lambda: self.process.poll() is not None and not self._read(0))
        return self.process.returncode

    def hang_up(self):
        os.close(self._master)
        self._master = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self.tty)
