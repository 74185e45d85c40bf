"""Loads an adventure."""

import gc
import sys
from pathlib import Path

from msgspec import Struct

from lantern.loader.assembly.adventure import assemble
from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.assembly.conditions import Conditions
from lantern.loader.assembly.structure import check_structure
from lantern.loader.checking import read_files
from lantern.loader.diagnostics import Diagnostic, Reporter
from lantern.loader.sources import Sources
from lantern.machine.adventure import Adventure
from lantern.story.expressions import Condition
from lantern.story.source import Node, Position

# Blocks and brackets may each be nested 200 deep, and a level takes several frames to read.
_FRAMES_NEEDED = 10_000


class Loaded(Struct, frozen=True):
    diagnostics: tuple[Diagnostic, ...]
    sources: Sources
    adventure: Adventure | None = None
    """None if there is any error."""
    draft: Adventure | None = None
    """As much as could be read, errors or not. Its ids may name nothing, so it cannot be played."""
    uses: frozenset[tuple[str, str]] = frozenset()
    """What is done with each id: (`read`, `set`, `give`, `take`, `call` or `offer`, the id)."""
    conditions: Conditions | None = None
    id_at: Position | None = None

    def condition(self, node: Node, reporter: Reporter) -> Condition | None:
        """Reads a condition about this adventure from somewhere else, such as a walkthrough."""
        return self.conditions.read(node, reporter) if self.conditions else None


def load(path: Path) -> Loaded:
    """`path` is an adventure's file or folder. Whatever is in it, this gives diagnostics and never raises."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES_NEEDED))
    # Loading makes no garbage to speak of, and looking for some slows it more the larger the story is.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(path)
    finally:
        if was_collecting:
            gc.enable()


def _load(path: Path) -> Loaded:
    reporter = Reporter()
    files = read_files(path, reporter)
    if files is None:
        return Loaded(reporter.diagnostics, reporter.sources)
    reader = BlockReader(files, reporter)
    draft = assemble(reader)
    if not reporter.skipped_keys:
        reader.rules.review(reader)
    check_structure(draft, reader.damaged, reporter)
    adventure = None if reporter.has_errors else draft
    uses, id_at = frozenset(reader.uses), files.main["id"].at
    return Loaded(reporter.diagnostics, reporter.sources, adventure, draft, uses, reader.conditions, id_at)
