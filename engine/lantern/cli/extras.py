"""What to do about a library that only authors need."""

import json
import sys
from pathlib import Path

from lantern.bundled import checkout
from lantern.story.quoting import shell_word

_NAME = "cold-lantern"
_INSTALLERS = {"pipx_metadata.json": "pipx install --force", "uv-receipt.toml": "uv tool install --force"}
"""By the file that each leaves in its environment."""


def needs_extra(what: str, library: str) -> str:
    """It is always `author`, since pipx and uv would take away any extra that is not named."""
    return f"{what} needs {library}, which comes with Lantern's tools for authors. To add them, run:\n  {_command()}"


def _command() -> str:
    own = (command for file, command in _INSTALLERS.items() if Path(sys.prefix, file).exists())
    installer = next(own, f"{shell_word(sys.executable)} -m pip install")
    if folder := checkout():
        return f"{installer} --editable {shell_word(f'{folder}[author]')}"
    from importlib.metadata import distribution  # It is slow to import, and few runs come here.

    origin = json.loads(distribution(_NAME).read_text("direct_url.json") or "{}")
    address = f" @ {'git+' * ('vcs_info' in origin)}{origin['url']}" if origin else ""
    return f"{installer} {shell_word(f'{_NAME}[author]{address}')}"
