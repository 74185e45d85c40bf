"""Makes the standard streams behave alike on every platform, and whoever is at their other end."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from pathlib import Path
from typing import Any

_LOOK_ALIKES = str.maketrans("−–—‘’“”›×·█", "---''\"\">x.#") | str.maketrans({"→": "->", "≥": ">=", "≤": "<="})
_TRANSLITERATE = "lantern-transliterate"
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Output(io.FileIO):
    """A pipe or a file. Once a write has failed, the rest is dropped, so that Python's last flush is quiet."""

    needs_reader = False
    _has_failed = False

    def write(self, data: Any, /) -> int:
        try:
            return len(data) if self._has_failed else super().write(data)
        except OSError as error:
            self._has_failed = True
            if error.errno not in _READER_GONE:
                raise
            if self.needs_reader:
                raise BrokenPipeError from None
            return len(data)


def prepare() -> None:
    """What is redirected is UTF-8. A command outlives its reader, as in `| head`, so its status is the true one."""
    codecs.register_error(_TRANSLITERATE, _transliterate)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # The shell has closed it, as with `<&-`.
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
        elif not isinstance(stream, io.TextIOWrapper):
            continue
        elif name == "stdin":
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8-sig", errors="replace")
        elif stream.isatty() or stream is not getattr(sys, f"__{name}__"):
            stream.reconfigure(errors=_TRANSLITERATE)
        else:
            stream.flush()
            buffer = io.BufferedWriter(_Output(stream.fileno(), "w", closefd=False))
            by_line = stream.line_buffering or stream.write_through
            setattr(sys, name, io.TextIOWrapper(buffer, "utf-8", "replace", line_buffering=by_line))


def stop_when_unread() -> None:
    """A game must not play on, and save, with nobody to see it. From now on, that raises `BrokenPipeError`."""
    if isinstance(raw := getattr(getattr(sys.stdout, "buffer", None), "raw", None), _Output):
        raw.needs_reader = True


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that lacks a character. `?2` would hide that a bonus is negative."""
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_LOOK_ALIKES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end
