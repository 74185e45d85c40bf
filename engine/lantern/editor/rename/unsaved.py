"""An editor does not tell the server of every file that it holds: a PO file, say.

After a rename such a file has unsaved changes, and another rename's edits would land in the wrong places.
"""

from collections.abc import Iterable
from pathlib import Path

from lantern.editor.rename.refusal import RenameError
from lantern.editor.text import Edit
from lantern.editor.workspace import Document
from lantern.loader.index import Symbol


class UnsavedFiles:
    def __init__(self) -> None:
        self._edited: dict[Path, tuple[str, Symbol]] = {}
        """For each file that was not open: its text before a rename, and the symbol that the rename made."""

    def admit(self, edits: Iterable[Edit], made: Symbol, document: Document) -> None:
        """Raises `RenameError` if an earlier rename has changed the story, and not yet one of these files."""
        buffers, index = document.buffers, document.reading.current.index
        closed = sorted({Path(edit.span.file) for edit in edits} - buffers.open.keys())
        for path in closed:
            text, earlier = self._edited.get(path, (None, None))
            if text == buffers.text(path) and index and earlier in index.occurrences:
                raise RenameError(f"Save {path.name} first: the last rename changed it.")
        self._edited |= {path: (buffers.text(path), made) for path in closed}
