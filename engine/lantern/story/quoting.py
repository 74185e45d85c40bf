"""Quoting someone's words: in a message, or in a command that Lantern suggests."""

import re
import shlex
import sys

from lantern.story.text import printable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def shell_word(name: object) -> str:
    """cmd.exe takes only double quotes, which PowerShell takes too. No file's name on Windows holds one."""
    text = str(name)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if _PLAIN_ON_WINDOWS.fullmatch(text) else '"' + text.replace('"', '""') + '"'


def quoted(text: str, longest: int = 60) -> str:
    """An author's words, fit to stand in a one-line message."""
    shown = " ".join(printable(text[:longest]).split("\n"))
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'
