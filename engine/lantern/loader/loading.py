"""Loads an adventure: parses its files, checks their shapes and assembles them."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from lantern.i18n import language
from lantern.i18n.codes import base_of
from lantern.i18n.english import ENGLISH, Language
from lantern.loader.assembly.adventure import assemble
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.original import Original
from lantern.loader.checked import Checked, written_in
from lantern.loader.checking import check
from lantern.loader.diagnostics import Diagnostic, Reporter
from lantern.loader.file_cache import FileCache
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.index import Index
from lantern.loader.locating import main_file
from lantern.loader.pictures import check_pictures
from lantern.loader.portable import to_json
from lantern.loader.recursion import retried_if_deep
from lantern.loader.sources import Sources
from lantern.loader.translations.finding import translation_files
from lantern.machine.adventure import Adventure
from lantern.story.expressions import Condition
from lantern.story.source import Node


class Loaded(Struct, frozen=True):
    diagnostics: tuple[Diagnostic, ...]
    sources: Sources
    adventure: Adventure | None = None
    """None if there is any error."""
    draft: Adventure | None = None
    """As much as could be read, errors or not. Its ids may name nothing, so it cannot be played."""
    index: Index | None = None
    """Of the draft."""
    checked: Checked | None = None
    expressions: ExpressionReader | None = None
    pictures: tuple[str, ...] = ()
    """The path of each, the cover among them."""
    style: str = ""
    """Its stylesheet, with the files that it names put into it."""
    translations: Mapping[str, Path] = {}
    """By language. One for the adventure's own language has only the engine's lines."""

    @property
    def whole_draft(self) -> Adventure | None:
        """The draft, unless it lacks a file."""
        return self.draft if self.checked and self.checked.complete else None

    def condition(self, node: Node, reporter: Reporter) -> Condition | None:
        """Reads a condition about this adventure from somewhere else, such as a walkthrough."""
        return retried_if_deep(
            lambda: self.expressions.parse_condition(node, reporter)[0] if self.expressions else None
        )

    def to_json(self) -> bytes:
        """For `portable.from_json`."""
        if not self.adventure or not self.checked:
            raise ValueError("an adventure with errors cannot be written as JSON")
        return to_json(self.checked, self.diagnostics)


def load(path: Path) -> Loaded:
    """`path` is an adventure's file or folder on the disk."""
    return load_from(DISK, main_file(path))


def load_from(files: FileSystem, main: Path, known: FileCache | None = None) -> Loaded:
    """Whatever is in the files, this gives diagnostics and never raises."""
    with language(ENGLISH):
        return retried_if_deep(lambda: _load(files, main, known or FileCache()))


def _load(files: FileSystem, main: Path, known: FileCache) -> Loaded:
    reporter = Reporter()
    checked = check(files, main, reporter, known)
    if checked is None:
        return Loaded(reporter.diagnostics, reporter.sources)
    # All that a missing file declares would seem unknown, so nothing that assembly finds without it is reported.
    found, own = translation_files(files, main, checked.header["id"].text()), written_in(checked)
    assembly = assemble(
        checked,
        reporter if checked.complete else Reporter(reporter.sources),
        Original(_own_language(files, own, found.get(own), reporter)),
        tuple(code for code in found if code != own),
    )
    check_pictures(files, main.parent, assembly.images, reporter)
    style = ""
    if name := assembly.draft.edition.stylesheet:
        from lantern.loader.stylesheets import read_stylesheet  # Few adventures need a CSS parser.

        style = read_stylesheet(files, main.parent, name, checked.header["stylesheet"].at, reporter)
    adventure = assembly.draft if checked.complete and not reporter.has_errors else None
    return Loaded(
        reporter.diagnostics,
        reporter.sources,
        adventure,
        assembly.draft,
        assembly.index,
        checked,
        assembly.expressions,
        tuple(dict(assembly.images)),
        style,
        found,
    )


def _own_language(files: FileSystem, code: str, path: Path | None, reporter: Reporter) -> Language:
    if base_of(code) == ENGLISH.code:
        return ENGLISH
    from lantern.loader.translations.model import Translation, language_of  # An English game goes without these.
    from lantern.loader.translations.reading import read_translation, shipped

    return language_of((path and read_translation(files, path, code, reporter)) or Translation(code), shipped)
