"""The disk, as the editor's unsaved text would leave it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from lantern.editor.text import BYTE_ORDER_MARK
from lantern.loader.filesystem import DISK, File, Memory
from lantern.loader.limits import MOST_BYTES
from lantern.loader.sources import decoded


class Buffers:
    """One moment of it. Nothing is ever written: the editor makes every change."""

    def __init__(self, texts: Mapping[Path, str]) -> None:
        self.open = dict(texts)
        self._saved: dict[Path, str] = {}

    def with_texts(self, texts: Mapping[Path, str]) -> "Buffers":
        return Buffers({**self.open, **texts})

    def text(self, path: Path | str) -> str:
        """Empty if there is no such file."""
        path = Path(path)
        return self.open[path].removeprefix(BYTE_ORDER_MARK) if path in self.open else self.saved_text(path)

    def saved_text(self, path: Path) -> str:
        if path not in self._saved:
            self._saved[path] = ""
            with suppress(OSError, ValueError):
                self._saved[path] = decoded(DISK.read(path, MOST_BYTES + 1)) if path.is_file() else ""
        return self._saved[path]

    def read(self, path: Path, most: int) -> bytes:
        if path not in self.open:
            return DISK.read(path, most)
        return self.open[path][:most].encode()[:most]

    def size(self, path: Path) -> int:
        return len(self.read(path, MOST_BYTES + 1)) if path in self.open else DISK.size(path)

    def find(self, folder: Path, pattern: str) -> Iterator[File]:
        yield from DISK.find(folder, pattern)
        yield from self._never_saved.find(folder, pattern)

    @cached_property
    def _never_saved(self) -> Memory:
        return Memory({str(path): "" for path in self.open if not os.path.exists(path)})
