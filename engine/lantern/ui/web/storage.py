"""Saves as a page keeps them. The Worker cannot reach the browser's storage, so it hands over each change."""

from collections.abc import Iterable
from pathlib import PurePath

from msgspec import Struct

from lantern.session.storage.memory import MemoryStorage


class Change(Struct, frozen=True, omit_defaults=True):
    """A file's new text, or more of it. None removes the file."""

    path: str
    text: str | None
    append: bool = False


class PageStorage(MemoryStorage):
    def __init__(self) -> None:
        super().__init__()
        self._changes: list[Change] = []

    def write(self, path: PurePath, content: bytes, *, durably: bool = True) -> None:
        self._make(Change(str(path), content.decode()))

    def append(self, path: PurePath, content: bytes) -> int:
        return self._make(Change(str(path), content.decode(), append=True))

    def remove(self, path: PurePath) -> None:
        self._make(Change(str(path), None))

    def follow(self, changes: Iterable[Change]) -> None:
        """Takes in what the browser holds, which an earlier visit or another tab wrote."""
        for change in changes:
            self._apply(change)

    def take_changes(self) -> list[Change]:
        changes, self._changes = self._changes, []
        return changes

    def folders(self) -> list[PurePath]:
        return sorted({PurePath(path.parts[0]) for path in self._contents})

    def _make(self, change: Change) -> int:
        self._changes.append(change)
        return self._apply(change)

    def _apply(self, change: Change) -> int:
        path = PurePath(change.path)
        if not change.append:
            self._contents.pop(path, None)
        return 0 if change.text is None else super().append(path, change.text.encode(errors="replace"))
