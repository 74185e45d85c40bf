"""Checks the files that `image` names. None may lie outside the adventure's folder."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath, PureWindowsPath

from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import File, FileSystem, file_named
from lantern.loader.limits import MOST_BYTES_IN_A_PICTURE, MOST_BYTES_IN_PICTURES
from lantern.loader.suggestions import Vocabulary, nearest
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.spelling import normal

_HEADER_BYTES = 512
_ACCEPTED = re.compile(rb"\x89PNG\r\n\x1a\n....IHDR|\xff\xd8\xff|RIFF....WEBPVP8", re.DOTALL)
_OTHER_FORMATS = {
    "empty": rb"\Z",
    "a damaged PNG": rb".{1,3}PNG",
    "a GIF": rb"GIF8[79]a",
    "a BMP": rb"BM....\0\0\0\0",
    "a TIFF": rb"II\*\0|MM\0\*",
    "an AVIF": rb"....ftypavi",
    "a HEIC": rb"....ftyp(?:he|m[is]f1)",
    "a Photoshop file": rb"8BPS",
    "a PDF": rb"%PDF",
    "a web page": rb"(?i).*<(?:!doctype )?html",
    "an SVG": rb".*<svg",
    "a Git LFS pointer": rb"version https://git-lfs",
}
_ADDRESS = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:/|data:|//|www\.[^/]+/")
_MOVE_IT = "put the picture in the adventure's folder, and give its path from there, such as pictures/map.png"


class _PictureError(Exception):
    def __init__(self, message: str, advice: str, code: str = "bad-picture") -> None:
        self.message, self.advice, self.code = message, advice, code


def check_pictures(files: FileSystem, folder: Path, images: Iterable[tuple[str, Node]], reporter: Reporter) -> None:
    """`images` has each path with the value that gives it. Only the start of a file is read."""
    pictures, faults = _Pictures(files, folder), dict[str, _PictureError | None]()
    for name, node in images:
        if name not in faults:
            try:
                _check_path(name)
                pictures.check(name, node)
                faults[name] = None
            except _PictureError as error:
                faults[name] = error
        if fault := faults[name]:
            reporter.report(fault.code, node.at, fault.message, fault.advice)
        elif pictures.bytes > MOST_BYTES_IN_PICTURES:
            message = f"with this one, the pictures come to more than {MOST_BYTES_IN_PICTURES // 10**6} MB"
            reporter.report("limit", node.at, message, "make them smaller, or use fewer")
            return


class _Pictures:
    def __init__(self, files: FileSystem, folder: Path) -> None:
        self._files, self._folder = files, folder
        self._listings: dict[str, dict[str, File]] = {}
        self._names: dict[str, Vocabulary] = {}
        self.bytes = 0

    def check(self, name: str, node: Node) -> None:
        file = self._find(name, node)
        try:
            size, header = self._files.size(file.path), self._files.read(file.path, _HEADER_BYTES)
        except OSError as error:
            raise _PictureError(f"{quoted(name)} cannot be read: {error.strerror}", "check its permissions") from None
        if size > MOST_BYTES_IN_A_PICTURE:
            message = f"{quoted(name)} is larger than {MOST_BYTES_IN_A_PICTURE // 10**6} MB"
            raise _PictureError(message, "save it at a smaller size", "limit")
        if not _ACCEPTED.match(header):
            kinds = (kind for kind, start in _OTHER_FORMATS.items() if re.match(start, header, re.DOTALL))
            message = f"{quoted(name)} is {next(kinds, 'not a picture that Lantern knows')}"
            raise _PictureError(message, "save it as a PNG, JPEG or WebP; changing its name is not enough")
        self.bytes += size

    def _find(self, name: str, node: Node) -> File:
        """By a listing, so that a disk that ignores case gives the same answer as one that does not."""
        parent = str(PurePosixPath(name).parent)
        listed = self._listing(parent)
        if name in listed:
            return listed[name]
        if (file := file_named(self._files, self._folder, name)) and not file.target:
            raise _PictureError(f"{quoted(name)} is a link that leads outside the adventure's folder", _MOVE_IT)
        if spelt := next((other for other in listed if other.casefold() == name.casefold()), None):
            message = f"there is no file {quoted(name)}: its capital letters differ from those of {quoted(spelt)}"
            raise _PictureError(message, f"write {quoted(spelt, 200)}, since most computers tell the two apart")
        raise _PictureError(f"there is no file {quoted(name)}", self._advice(name, parent, node))

    def _advice(self, name: str, parent: str, node: Node) -> str:
        source, path = Path(node.at.file).parent, PurePosixPath(name)
        if source != self._folder and source.is_relative_to(self._folder):
            beside = source.relative_to(self._folder).as_posix() / path
            if str(beside) in self._listing(str(beside.parent)):
                return f"a path starts from the adventure's folder: write {quoted(str(beside), 200)}"
        stem = path.name.partition(".")[0].casefold()
        namesakes = (it for it in self._listing(parent) if it.rpartition("/")[2].partition(".")[0].casefold() == stem)
        meant = next((it for it in namesakes if not it.endswith(("yaml", "yml"))), None)
        meant = meant or nearest(name, self._names[parent])
        return f"did you mean {quoted(meant, 200)}?" if meant else _MOVE_IT

    def _listing(self, parent: str) -> dict[str, File]:
        """By their paths, the files in that folder, whatever the case of its name and however accents are stored."""
        if parent not in self._listings:
            found = self._files.find(self._folder, "*" if parent == "." else f"{_in_any_case(parent)}/*")
            inside = {normal(file.path.relative_to(self._folder).as_posix()): file for file in found if file.target}
            self._listings[parent], self._names[parent] = inside, Vocabulary(inside)
        return self._listings[parent]


def _check_path(name: str) -> None:
    if name == ".":
        raise _PictureError("this names no picture", _MOVE_IT)
    if _ADDRESS.match(name):
        raise _PictureError("this is an address, and a picture must be a file", _MOVE_IT)
    if PureWindowsPath(name).anchor or name.startswith("~/") or ".." in PureWindowsPath(name).parts:
        raise _PictureError(f"{quoted(name)} is not a path inside the adventure's folder", _MOVE_IT)
    if "\\" in name:
        message = f"{quoted(name)} has a backslash, which only Windows takes between folders"
        raise _PictureError(message, f"write {quoted(PureWindowsPath(name).as_posix(), 200)}")


def _in_any_case(path: str) -> str:
    """A glob. What is not a plain letter or digit may be stored in more than one way, or mean something in a glob."""
    loose = re.sub(r"[^A-Za-z0-9/ _.-]+", "*", path)
    return re.sub(r"[A-Za-z]", lambda letter: f"[{letter[0].lower()}{letter[0].upper()}]", loose)
