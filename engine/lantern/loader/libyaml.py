"""PyYAML's C parser. The one in Python is slow, and refuses text that this one accepts."""

from pathlib import Path
from typing import Any

import yaml

if not yaml.__with_libyaml__:
    raise ImportError(
        "this PyYAML was built without libyaml, which Lantern reads adventures with. "
        "Install a ready-built one: pip install --force-reinstall --only-binary PyYAML PyYAML",
        name="libyaml",
    )

CParser: Any = yaml.cyaml.CParser  # type: ignore[attr-defined]


def read_own(path: Path) -> Any:
    """One of the engine's own files, with every scalar as text."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
