"""The entry of `renamed` by which players' saves follow a new id."""

from pathlib import Path

from lantern.editor.buffers import Buffers
from lantern.editor.entries import with_entry
from lantern.editor.homes import has_key
from lantern.editor.rename.refusal import RenameError
from lantern.editor.text import Edit
from lantern.loader.index import SECTIONS, Symbol
from lantern.loader.loading import Loaded
from lantern.story.quoting import quoted


def recorded(symbol: Symbol, new: str, loaded: Loaded, buffers: Buffers) -> list[Edit]:
    """Earlier entries that lead to the symbol are uses of it, and are renamed with the rest."""
    assert loaded.checked and loaded.draft
    if symbol.kind == "condition":
        return []  # It is worked out afresh, so no save holds it.
    section = "choices" if symbol.kind in ("choice", "card", "shared choice") else SECTIONS[symbol.kind]
    owner = f"{symbol.owner.partition('.')[2]}." if symbol.owner else ""
    old, became = owner + symbol.name, loaded.draft.renamed.get(section, {})
    if became.get(old) == symbol.name:
        return []
    if old in became:
        raise RenameError(
            f"`renamed` says that an earlier {quoted(old)} became {quoted(became[old])}, so saves could not tell the "
            "two apart. Remove that entry once no player needs it."
        )
    if became.get(owner + new) == symbol.name:  # It is getting back the id that it had.
        at = loaded.checked.sections[f"renamed.{section}"][owner + new].heading
        if span := loaded.sources.span(at, owner + new, len(owner), len(owner + new)):
            return [Edit(span, symbol.name)]
    files: list[Path] = loaded.sources.files
    path = next((path for path in files if has_key(buffers.text(path), "renamed")), files[0])
    if not (edit := with_entry(path, buffers, {"renamed": {section: {old: new}}})):
        raise RenameError(f"There is no room for the old id in the `renamed` of {path.name}. Write it as keys.")
    return [edit]
