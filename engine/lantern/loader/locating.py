"""Finds adventures, by path or by the id of a bundled one."""

import os
import re
from pathlib import Path

from msgspec import Struct

from lantern.bundled import bundled
from lantern.loader.diagnostics import Findings
from lantern.loader.documents import read_file
from lantern.loader.limits import Allowance
from lantern.rules import DEFAULT_RULES
from lantern.story.source import Node, Position, rule_word

MAIN_FILE = "adventure.yaml"
WALKTHROUGHS = "walkthroughs"

_HEADER_LINE = re.compile(r'(?:\{? *"|\{ *)?(?:format"? *: *[0-9]|start"? *:)')


class Heading(Struct, frozen=True):
    id: str
    title: str
    summary: str
    rules: str
    open_crew: bool


def main_file(path: Path) -> Path:
    return path / MAIN_FILE if os.path.isdir(path) else path


def bundled_adventures() -> dict[str, Path]:
    """Each is in a folder named after its id. Those in `order.txt` come first, and the first is the default."""
    folder = bundled("adventures")
    found = {main.parent.name: main.parent for main in sorted(folder.glob(f"*/{MAIN_FILE}"))}
    return {name: found[name] for name in (folder / "order.txt").read_text("utf-8").split() if name in found} | found


def find(text: str) -> Path | None:
    """A path to an adventure wins over a bundled adventure of the same name."""
    return Path(text) if text and os.path.isfile(main_file(Path(text))) else bundled_adventures().get(text)


def home_of(path: Path) -> Path | None:
    """The folder of the adventure that this file or folder lies within."""
    within = (folder for folder in Path(os.path.abspath(path)).parents if os.path.isfile(folder / MAIN_FILE))
    return next((Path(os.path.relpath(folder)) for folder in within), None)


def shown_path(path: str | Path) -> str:
    """A bundled adventure's file goes by its id, so that a report is the same wherever Lantern is installed."""
    return str(path).removeprefix(f"{bundled('adventures')}{os.sep}")


def heading(path: Path) -> Heading:
    """What a list of adventures shows, without the time it takes to load one."""
    tree = read_file(main_file(path), Findings(), Allowance())
    root = tree.root if tree else Node(None, Position(str(path), 1, 1))
    title, summary = (" ".join(root[key].text().split()) for key in ("title", "summary"))
    rules = rule_word(root["rules"].text(DEFAULT_RULES))
    return Heading(root["id"].text(), title, summary, rules, root["open_crew"].flag())


def adventures_under(folder: Path) -> list[Path]:
    """Folders that hold an `adventure.yaml`, and other YAML files that have a `format` or `start` key."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != WALKTHROUGHS)
        if MAIN_FILE in files:
            found.append(Path(parent))
            folders.clear()
            continue
        paths = (Path(parent, name) for name in sorted(files) if name.endswith((".yaml", ".yml")) and name[0] != ".")
        found += [path for path in paths if path.is_file() and not path.is_symlink() and looks_like_adventure(path)]
    return found


def looks_like_adventure(path: Path) -> bool:
    """Judged by its lines, so that an adventure too broken to parse is still found."""
    findings = Findings()
    read_file(path, findings, Allowance())
    return any(map(_HEADER_LINE.match, findings.sources.lines(str(path))))
