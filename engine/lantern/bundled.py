"""Where the adventures and schemas that ship with Lantern are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def checkout() -> Path | None:
    """The repository that this code runs from, or None when it runs from a wheel."""
    return None if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent.parent


def bundled(folder: str) -> Path:
    """A wheel holds `adventures` and `schemas` inside the package; a checkout holds them beside `engine`."""
    return (checkout() or _PACKAGE) / folder
