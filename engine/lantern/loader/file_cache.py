"""Files as they were last parsed and checked, so that after an edit only the edited one is read again."""

from collections.abc import Callable

from msgspec import Struct

from lantern.loader.diagnostics import Diagnostic, Reporter
from lantern.loader.limits import Quota
from lantern.loader.syntax.composer import Tree
from lantern.loader.syntax.recovery import parse
from lantern.story.source import Node


class _Entry(Struct, frozen=True):
    key: tuple[str, object]
    root: Node
    diagnostics: list[Diagnostic]
    values: int
    characters: int


class FileCache:
    """Nothing after the schema changes a node, so loads can share them."""

    def __init__(self) -> None:
        self._entries: dict[str, _Entry] = {}

    def root_of(
        self, file: str, text: str, reporter: Reporter, quota: Quota, check: Callable[[Tree], None], setting: object
    ) -> Node | None:
        """None if it is not YAML. `setting` is all that `check` depends on, apart from the file."""
        known = self._entries.get(file)
        fits = known and known.values < quota.values and known.characters < quota.characters
        if known and fits and known.key == (text, setting):
            reporter.extend(known.diagnostics)
            quota.values -= known.values
            quota.characters -= known.characters
            return known.root
        count, values, characters = reporter.count, quota.values, quota.characters
        if (tree := parse(file, text, reporter, quota)) is None:
            return None
        check(tree)
        found = reporter.since(count)
        # Error recovery tells the reporter more than its diagnostics.
        if all(diagnostic.code != "yaml-syntax" for diagnostic in found):
            spent = values - quota.values, characters - quota.characters
            self._entries[file] = _Entry((text, setting), tree.root, found, *spent)
        return tree.root
