"""The files that `include` names, none of which may lie outside the adventure's folder."""

import re
import unicodedata
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath

from lantern.loader.diagnostics import Reporter, did_you_mean
from lantern.loader.filesystem import File, FileSystem, file_named
from lantern.loader.limits import MOST_FILES
from lantern.loader.locating import WALKTHROUGHS, hides_yaml
from lantern.loader.suggestions import nearest
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.spelling import natural

_YAML_SUFFIX = re.compile(r"\.(ya?ml)\Z")


def included_files(files: FileSystem, main: Path, include: Node, reporter: Reporter) -> list[Path] | None:
    """In the order listed, each once. None if some could not be found, since their ids would all seem missing."""
    own = file_named(files, main.parent, main.name)
    paths = {own.target if own else None: main}
    complete = True
    for node in include.each():
        matches = _matches(files, main.parent, node, reporter) if isinstance(node.value, str) else None
        complete &= matches is not None
        for file in matches or ():
            paths.setdefault(file.target, file.path)
        if len(paths) > MOST_FILES:
            reporter.report("limit", node.at, f"this makes more than {MOST_FILES:,} files", "put more in each file")
            return None
    return list(paths.values())[1:] if complete else None


def _matches(files: FileSystem, folder: Path, node: Node, reporter: Reporter) -> list[File] | None:
    pattern = node.text().replace("\\", "/")
    outside = f"{quoted(pattern)} leads outside the adventure's folder", "move the file into the folder"
    if PureWindowsPath(pattern).anchor or ".." in PurePosixPath(pattern).parts:
        reporter.report("bad-include", node.at, *outside)
        return None
    found = [named] if (named := file_named(files, folder, pattern)) else _globbed(files, folder, pattern)
    if not all(file.target for file in found):
        reporter.report("bad-include", node.at, *outside)
        return None
    texts = (file.path for file in _globbed(files, folder, f"{pattern}.txt"))
    hidden = [path for path in texts if not file_named(files, path.parent, path.stem)]
    if found and (misnamed := next(filter(hides_yaml, hidden), None)):
        message = f"{quoted(misnamed.name)} is left out, because its name ends in .txt"
        reporter.report("misnamed-file", node.at, message, f"rename it to {misnamed.stem}, or remove it")
        return None
    if not found:
        meant = nearest(pattern, [file.path.name for file in _globbed(files, folder, "*.y*ml")])
        advice = did_you_mean(node.text(), meant) if meant else "name a file, or a glob such as acts/*.yaml"
        if hidden:
            advice = f"take .txt off the name of {quoted(hidden[0].name)}"
        reporter.report("bad-include", node.at, f"no file matches {quoted(pattern)}", advice)
        return None
    return found


def _globbed(files: FileSystem, folder: Path, pattern: str) -> list[File]:
    """A glob passes over walkthroughs, and the hidden files that editors leave about."""

    def is_story(file: File) -> bool:
        parts = file.path.relative_to(folder).parts
        return parts[:1] != (WALKTHROUGHS,) and not any(part.startswith(".") for part in parts)

    pattern = _YAML_SUFFIX.sub(lambda suffix: "." + "".join(f"[{it}{it.upper()}]" for it in suffix[1]), pattern)
    # A Mac may store a name with its accents apart.
    forms = dict.fromkeys([pattern, unicodedata.normalize("NFD", pattern)])
    matches = (file for form in forms for file in files.find(folder, form))
    return sorted(islice(filter(is_story, matches), MOST_FILES + 1), key=lambda file: [*map(natural, file.path.parts)])
