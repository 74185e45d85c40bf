"""Names as they have to be typed in a command that Lantern suggests."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def shell_word(name: object) -> str:
    """cmd.exe takes only double quotes, which PowerShell takes too. No file's name on Windows holds one."""
    text = str(name)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if _PLAIN_ON_WINDOWS.fullmatch(text) else '"' + text.replace('"', '""') + '"'
