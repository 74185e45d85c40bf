"""The files that `include` names, none of which may lie outside the adventure's folder."""

import os
import re
import unicodedata
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath

from lantern.loader.diagnostics import Reporter
from lantern.loader.file_names import as_stored
from lantern.loader.limits import MOST_FILES
from lantern.loader.locating import WALKTHROUGHS, hides_yaml
from lantern.loader.suggestions import nearest
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.spelling import natural

_YAML_SUFFIX = re.compile(r"\.(ya?ml)\Z")


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def included_files(main: Path, include: Node, reporter: Reporter) -> list[Path] | None:
    """In the order listed, each once. None if some could not be found, since their ids would all seem missing."""
    files = {os.path.realpath(main): main}
    complete = True
    for node in include.each():
        matches = _matches(main.parent, node, reporter) if isinstance(node.value, str) else None
        complete &= matches is not None
        for path in matches or ():
            files.setdefault(os.path.realpath(path), path)
        if len(files) > MOST_FILES:
            reporter.report("limit", node.at, f"this makes more than {MOST_FILES:,} files", "put more in each file")
            return None
    return list(files.values())[1:] if complete else None


def _matches(folder: Path, node: Node, reporter: Reporter) -> list[Path] | None:
    pattern = node.text().replace("\\", "/")
    outside = f"{quoted(pattern)} leads outside the adventure's folder", "move the file into the folder"
    if PureWindowsPath(pattern).anchor or ".." in PurePosixPath(pattern).parts:
        reporter.report("bad-include", node.at, *outside)
        return None
    try:
        found = [named] if (named := as_stored(folder / pattern)).is_file() else _globbed(folder, pattern)
        hidden = [path for path in _globbed(folder, f"{pattern}.txt") if not path.with_suffix("").exists()]
    except (OSError, ValueError, IndexError, AttributeError):  # Each Python rejects a bad glob in its own way.
        found, hidden = [], []
    if not all(is_inside(path, folder) for path in [folder / pattern, *found]):
        reporter.report("bad-include", node.at, *outside)
        return None
    if found and (misnamed := next(filter(hides_yaml, hidden), None)):
        message = f"{quoted(misnamed.name)} is left out, because its name ends in .txt"
        reporter.report("misnamed-file", node.at, message, f"rename it to {misnamed.stem}, or remove it")
        return None
    if not found:
        meant = nearest(pattern, [path.relative_to(folder).as_posix() for path in _globbed(folder, "*.y*ml")])
        advice = f'did you mean "{meant}"?' if meant else "name a file, or a glob such as acts/*.yaml"
        if hidden:
            advice = f"take .txt off the name of {quoted(hidden[0].name)}"
        reporter.report("bad-include", node.at, f"no file matches {quoted(pattern)}", advice)
        return None
    return found


def _globbed(folder: Path, pattern: str) -> list[Path]:
    """A glob passes over walkthroughs, and the hidden files that editors leave about."""

    def is_story(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        return parts[:1] != (WALKTHROUGHS,) and not any(part.startswith(".") for part in parts) and path.is_file()

    pattern = _YAML_SUFFIX.sub(lambda suffix: "." + "".join(f"[{it}{it.upper()}]" for it in suffix[1]), pattern)
    # A Mac may store a name with its accents apart.
    forms = dict.fromkeys([pattern, unicodedata.normalize("NFD", pattern)])
    matches = (path for form in forms for path in folder.glob(form))
    return sorted(islice(filter(is_story, matches), MOST_FILES + 1), key=lambda path: [*map(natural, path.parts)])
