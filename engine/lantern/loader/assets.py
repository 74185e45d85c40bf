"""Finds the files that an adventure shows, such as pictures. None may lie outside its folder."""

import re
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath

from lantern.loader.diagnostics import did_you_mean
from lantern.loader.filesystem import File, FileSystem, file_named
from lantern.loader.suggestions import Vocabulary, nearest
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.spelling import normal

_ADDRESS = deferred(r"[A-Za-z][A-Za-z0-9+.-]+:/|data:|//|www\.[^/]+/")


class AssetError(Exception):
    def __init__(self, message: str, advice: str, past_limit: bool = False) -> None:
        self.message, self.advice, self.past_limit = message, advice, past_limit


class Assets:
    """`noun` and `example` word its errors: `picture`, `pictures/map.png`."""

    def __init__(self, files: FileSystem, folder: Path, noun: str, example: str) -> None:
        self._files, self._folder, self._noun = files, folder, noun
        self._move_it = f"put the {noun} in the adventure's folder, and give its path from there, such as {example}"
        self._listings: dict[str, dict[str, File]] = {}
        self._names: dict[str, Vocabulary] = {}

    def read(self, name: str, named_in: Path, most: int, largest: int) -> tuple[bytes, int]:
        """At most that many bytes from its start, and its size. Raises `AssetError`."""
        self._check_path(name)
        file = self._find(name, named_in.parent)
        try:
            size = self._files.size(file.path)
            if size > largest:
                message = f"{quoted(name)} is larger than {largest // 10**6} MB"
                raise AssetError(message, "save it at a smaller size", past_limit=True)
            return self._files.read(file.path, min(most, size)), size
        except OSError as error:
            raise AssetError(f"{quoted(name)} cannot be read: {error.strerror}", "check its permissions") from None

    def elsewhere(self, name: str) -> str | None:
        """For a file that is not there: one with its name at the top of the folder, or one level down."""
        path = PurePosixPath(name)
        if ".." in path.parts or path.is_absolute() or name in self._listing(str(path.parent)):
            return None
        return self._near_the_top.get(path.name)

    @cached_property
    def _near_the_top(self) -> dict[str, str]:
        return {PurePosixPath(name).name: name for parent in ("*", ".") for name in sorted(self._listing(parent))}

    def _check_path(self, name: str) -> None:
        if name == ".":
            raise AssetError(f"this names no {self._noun}", self._move_it)
        if _ADDRESS.match(name):
            raise AssetError(f"this is an address, and a {self._noun} must be a file", self._move_it)
        if PureWindowsPath(name).anchor or name.startswith("~/") or ".." in PureWindowsPath(name).parts:
            raise AssetError(f"{quoted(name)} is not a path inside the adventure's folder", self._move_it)
        if "\\" in name:
            message = f"{quoted(name)} has a backslash, which only Windows takes between folders"
            raise AssetError(message, f"write {quoted(PureWindowsPath(name).as_posix(), 200)}")

    def _find(self, name: str, source: Path) -> File:
        """By a listing, so that a disk that ignores case gives the same answer as one that does not."""
        parent = str(PurePosixPath(name).parent)
        listed = self._listing(parent)
        if name in listed:
            return listed[name]
        if (file := file_named(self._files, self._folder, name)) and not file.target:
            raise AssetError(f"{quoted(name)} is a link that leads outside the adventure's folder", self._move_it)
        if spelt := next((other for other in listed if other.casefold() == name.casefold()), None):
            message = f"there is no file {quoted(name)}: its capital letters differ from those of {quoted(spelt)}"
            raise AssetError(message, f"write {quoted(spelt, 200)}, since most computers tell the two apart")
        raise AssetError(f"there is no file {quoted(name)}", self._advice(name, parent, source))

    def _advice(self, name: str, parent: str, source: Path) -> str:
        path = PurePosixPath(name)
        if source != self._folder and source.is_relative_to(self._folder):
            beside = source.relative_to(self._folder).as_posix() / path
            if str(beside) in self._listing(str(beside.parent)):
                return f"a path starts from the adventure's folder: write {quoted(str(beside), 200)}"
        stem = path.name.partition(".")[0].casefold()
        namesakes = (it for it in self._listing(parent) if it.rpartition("/")[2].partition(".")[0].casefold() == stem)
        meant = next((it for it in namesakes if not it.endswith(("yaml", "yml"))), None)
        meant = meant or self.elsewhere(name) or nearest(name, self._names[parent])
        return did_you_mean(name, meant) if meant else self._move_it

    def _listing(self, parent: str) -> dict[str, File]:
        """By their paths, the files in that folder, whatever the case of its name and however accents are stored."""
        if parent not in self._listings:
            found = self._files.find(self._folder, "*" if parent == "." else f"{_in_any_case(parent)}/*")
            inside = {normal(file.path.relative_to(self._folder).as_posix()): file for file in found if file.target}
            self._listings[parent], self._names[parent] = inside, Vocabulary(inside)
        return self._listings[parent]


def _in_any_case(path: str) -> str:
    """A glob. What is not a plain letter or digit may be stored in more than one way, or mean something in a glob."""
    loose = re.sub(r"[^A-Za-z0-9/ _.-]+", "*", path)
    return re.sub(r"[A-Za-z]", lambda letter: f"[{letter[0].lower()}{letter[0].upper()}]", loose)
