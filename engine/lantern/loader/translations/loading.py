"""A loaded adventure in one of its translations."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n.codes import closest, language_code
from lantern.loader.assembly.braces import braces_in
from lantern.loader.assembly.tokens import names_in
from lantern.loader.assembly.translating import Segment, Translator
from lantern.loader.diagnostics import Diagnostic, Reporter, in_reading_order
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.loading import Loaded
from lantern.loader.recursion import retried_if_deep
from lantern.loader.translations.model import Translation, language_of, translated
from lantern.loader.translations.reading import read_translation, report_left_out, shipped
from lantern.machine.adventure import Adventure
from lantern.story.people import PRONOUN_WORDS
from lantern.story.quoting import quoted


class NoTranslationError(ValueError):
    """Its message says which there are."""


class Translated(Struct, frozen=True):
    diagnostics: tuple[Diagnostic, ...]
    """Those in its PO file."""
    adventure: Adventure | None = None
    """None if any of them is an error."""
    translation: Translation | None = None
    segments: tuple[Segment, ...] = ()
    """All that a player can read of the author's, in the order written. Empty if the file is broken."""


def in_language(loaded: Loaded, typed: str, files: FileSystem = DISK) -> Loaded:
    """With that translation as its `adventure`. Raises `NoTranslationError` if it has none such."""
    if loaded.adventure is None:
        return loaded
    offered = loaded.adventure.languages
    code = closest(language_code(typed) or typed, offered)
    if code is None:
        others = f", and translated into {', '.join(offered[1:])}" if offered[1:] else ", and has no translations"
        known = f"{loaded.adventure.title} is written in {offered[0]}{others}"
        raise NoTranslationError(f"there is no translation into {quoted(typed)}. {known}.")
    if code == offered[0]:
        return loaded
    found = read_language(loaded, code, files)
    diagnostics = in_reading_order((*loaded.diagnostics, *found.diagnostics))
    return replace(loaded, adventure=found.adventure, diagnostics=diagnostics)


def read_language(loaded: Loaded, code: str, files: FileSystem = DISK) -> Translated:
    """The adventure has no errors, and has a file for that language."""
    path, reporter = loaded.translations[code], Reporter(loaded.sources)
    if (translation := read_translation(files, path, code, reporter)) is None:
        return Translated(reporter.diagnostics)
    adventure, translator = _assembled(loaded, translation, reporter)
    _check_plain_words(translator, reporter)
    _check_insertions(translation, translator, reporter)
    faults = tuple(it for it in reporter.diagnostics if it.at.file == str(path))
    is_sound = all(it.severity != "error" for it in faults)
    return Translated(faults, adventure if is_sound else None, translation, _in_order(loaded, translator))


def segments_of(loaded: Loaded) -> tuple[Segment, ...]:
    """As for `Translated`."""
    assert loaded.adventure is not None
    return _in_order(loaded, _assembled(loaded, Translation(loaded.adventure.edition.language), Reporter())[1])


def _assembled(loaded: Loaded, translation: Translation, reporter: Reporter) -> tuple[Adventure, Translator]:
    original, checked = loaded.adventure, loaded.checked
    assert original and checked
    language = language_of(translation, shipped, original.language)
    return retried_if_deep(lambda: translated(original, checked, translation, language, reporter))


def _in_order(loaded: Loaded, translator: Translator) -> tuple[Segment, ...]:
    order = {str(file): number for number, file in enumerate(loaded.sources.files)}
    return tuple(sorted(translator.segments.values(), key=lambda it: (order[it.at.file], it.at.line, it.at.column)))


def _check_insertions(translation: Translation, translator: Translator, reporter: Reporter) -> None:
    """A value or a name may be told in some other way, but not dropped. A pronoun or a verb's ending may."""
    faulty = {(it.at.file, it.at.line) for it in reporter.diagnostics}
    in_use = {segment.source for segment in translator.segments.values()}
    for line in translation.lines:
        if line.text and "{" in line.source and line.source in in_use and (line.at.file, line.at.line) not in faulty:
            used = {name.partition(".")[0] for head, _is_inserted in _heads(line.text) for name in names_in(head)}
            inserted = (head for head, is_inserted in _heads(line.source) if is_inserted)
            told = (head for head in inserted if head.rpartition(".")[2] not in PRONOUN_WORDS or "." not in head)
            lost = {head for head in told if used.isdisjoint(name.partition(".")[0] for name in names_in(head))}
            report_left_out(lost, line.at, reporter)


def _heads(text: str) -> Iterator[tuple[str, bool]]:
    """The expression of each pair of braces, and whether its value is shown."""
    for braces in braces_in(text, 0, len(text)).values():
        yield text[braces.opening + 1 : braces.head_end].strip(), braces.head_end == braces.closing


def _check_plain_words(translator: Translator, reporter: Reporter) -> None:
    for source, node in translator.plain:
        text = node.text()
        for braces in () if "{" in source else braces_in(text, 0, len(text)).values():
            at = reporter.sources.within(node.at, text, braces.opening, braces.closing + 1)
            message = "nothing is inserted in this line, so players will see these braces as they are"
            reporter.report("braces-in-text", at, message, "take them out")
