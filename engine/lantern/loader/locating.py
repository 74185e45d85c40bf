"""Finds adventures, by path or by the id of a bundled one."""

import os
import re
from pathlib import Path

from msgspec import Struct

from lantern.bundled import bundled
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import parse_file, read_text
from lantern.loader.file_names import as_stored, relative
from lantern.loader.filesystem import DISK
from lantern.loader.limits import Quota
from lantern.rules import DEFAULT_RULES
from lantern.story.source import Node, Position, rule_word
from lantern.story.spelling import natural, normal

MAIN_FILE = "adventure.yaml"
WALKTHROUGHS = "walkthroughs"
PLANS = "plans"
TRANSLATIONS = "translations"
YAML_SUFFIXES = (".yaml", ".yml")

_HEADER_LINE = re.compile(r'(?:\{? *"|\{ *)?(?:format"? *: *[0-9]|start"? *:)')


class Heading(Struct, frozen=True):
    id: str
    title: str
    summary: str
    rules: str
    open_crew: bool


def bare_name(name: str) -> str:
    """A walkthrough or a plan may be named with its file's suffix or without."""
    return normal(name).removesuffix(".yaml").removesuffix(".yml")


class Survey(Struct):
    adventures: list[Path]
    misnamed: list[Path]
    """Files that were meant as adventures, under the names that editors give by default."""


def is_main_name(name: str) -> bool:
    return name.lower() in (MAIN_FILE, "adventure.yml")


def main_file(path: Path) -> Path:
    if not os.path.isdir(path):
        return path
    exact = path / MAIN_FILE
    return exact if os.path.lexists(exact) else next(filter(Path.is_file, _spelt_like_main(path)), exact)


def _spelt_like_main(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[Aa]*") if is_main_name(path.name))


def holds_adventure(folder: Path) -> bool:
    return os.path.isfile(main_file(folder))


def bundled_adventures() -> dict[str, Path]:
    """Each is in a folder named after its id. Those in `order.txt` come first, and the first is the default."""
    folder = bundled("adventures")
    found = {main.parent.name: main.parent for main in sorted(folder.glob(f"*/{MAIN_FILE}"))}
    return {name: found[name] for name in (folder / "order.txt").read_text("utf-8").split() if name in found} | found


def find(text: str) -> Path | None:
    """A path to an adventure wins over a bundled adventure of the same name."""
    path = as_stored(Path(text))
    return path if text and holds_adventure(path) else bundled_adventures().get(text)


def home_of(path: Path) -> Path | None:
    """The folder of the adventure that this file or folder lies within."""
    within = (folder for folder in Path(os.path.abspath(path)).parents if holds_adventure(folder))
    return next(map(relative, within), None)


def shown_path(path: str | Path) -> str:
    """A bundled adventure's file goes by its id, so that a report is the same wherever Lantern is installed."""
    return str(path).removeprefix(f"{bundled('adventures')}{os.sep}")


def heading(path: Path) -> Heading:
    """What a list of adventures shows, without the time it takes to load one."""
    tree = parse_file(DISK, main_file(path), Reporter(), Quota())
    root = tree.root if tree else Node(None, Position(str(path), 1, 1))
    title, summary = (" ".join(root[key].text().split()) for key in ("title", "summary"))
    rules = rule_word(root["rules"].text(DEFAULT_RULES))
    return Heading(root["id"].text(), title, summary, rules, root["open_crew"].flag())


def survey(folder: Path) -> Survey:
    """Adventures are folders that hold a main file, and other YAML files that have a `format` or `start` key."""
    found = Survey([], [])
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted((name for name in folders if name[0] != "." and name != WALKTHROUGHS), key=natural)
        paths = [Path(parent, name) for name in sorted(files, key=natural) if name[0] != "."]
        main = main_file(Path(parent))
        if main in paths:
            found.adventures.append(main.parent)
            paths.remove(main)
        if MAIN_FILE in files:
            folders.clear()
            paths = [path for path in paths if path.name.lower().startswith("adventure.")]
        for path in paths:
            if path.is_file() and not path.is_symlink():
                found.adventures += [path] * _is_loose_adventure(path)
                found.misnamed += [path] * _is_misnamed(path)
    return found


def _is_loose_adventure(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and (is_main_name(path.name) or looks_like_adventure(path))


def _is_misnamed(path: Path) -> bool:
    if hides_yaml(path):
        return is_main_name(path.stem) or looks_like_adventure(path)
    return path.name.lower() == "adventure.txt" and looks_like_adventure(path)


def hides_yaml(path: Path) -> bool:
    """Some editors add .txt or .rtf to a name, and then do not show it."""
    return path.suffix.lower() in (".txt", ".rtf") and path.stem.lower().endswith(YAML_SUFFIXES)


def looks_like_adventure(path: Path) -> bool:
    """Judged by its lines, so that an adventure too broken to parse is still found."""
    reporter = Reporter()
    read_text(DISK, path, reporter, Quota())
    return any(map(_HEADER_LINE.match, reporter.sources.each_line(str(path))))
