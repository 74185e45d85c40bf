"""Makes a translation of a PO file's entries, which are an author's lines or the engine's."""

import hashlib
from collections.abc import Collection
from functools import cache
from pathlib import Path

import lantern.i18n
from lantern.i18n.codes import base_of
from lantern.i18n.messages import Catalogue, arguments_in, key_of, misfits
from lantern.loader.assembly.translating import TranslatedLine
from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.translations.model import Translation
from lantern.loader.translations.po import BAD, Entry, PoFile, read_po
from lantern.story.quoting import quoted
from lantern.story.source import Position
from lantern.story.spelling import folded
from lantern.story.wording import counted, in_english

ENGINE = "lantern"
"""The context of the engine's lines in an adventure's file. One with a context of its own has `lantern: typed`."""
CATALOGUES = Path(lantern.i18n.__file__).parent.parent / "locales"


def engine_context(context: str) -> str | None:
    """None for the place of an author's line."""
    head, _, rest = context.partition(": ")
    return rest if head == ENGINE else None


def read_translation(files: FileSystem, path: Path, code: str, reporter: Reporter) -> Translation | None:
    """None if the file cannot be read at all."""
    if (file := read_po(files, path, reporter)) is None:
        return None
    lines, forms = [], {}
    for entry in file.entries:
        if (context := engine_context(entry.context)) is None:
            lines.append(TranslatedLine(entry.context, entry.source, entry.texts[0] * entry.is_usable, entry.places[0]))
        elif entry.is_usable and fits(entry, file, reporter):
            forms[key_of(context, entry.source)] = tuple(entry.texts)
            for text, at in zip(entry.texts, entry.places, strict=False):
                optional = {"n"} if entry.parsed.msgid_plural else set()
                report_left_out(arguments_in(entry.source) - optional - arguments_in(text), at, reporter)
    _check_typed_words(file, reporter)
    catalogue = Catalogue(file.plural, forms) if forms else None
    words = "\0".join([*(line.text for line in lines), *(text for texts in forms.values() for text in texts)])
    fuzzy = sum(entry.parsed.fuzzy for entry in file.entries)
    return Translation(code, tuple(lines), catalogue, hashlib.sha256(words.encode()).hexdigest()[:8], fuzzy)


def report_left_out(names: Collection[str], at: Position, reporter: Reporter) -> None:
    if names:
        message = f"this leaves out {in_english([f'{{{name}}}' for name in sorted(names)])}, which the original inserts"
        reporter.report("lost-insertion", at, message, "put it in, with its braces and as the original spells it")


def _check_typed_words(file: PoFile, reporter: Reporter) -> None:
    first: dict[str, Entry] = {}
    for entry in (it for it in file.entries if it.is_usable and engine_context(it.context) == "typed"):
        if (other := first.setdefault(folded(entry.texts[0]), entry)) is not entry:
            message = f"{quoted(entry.texts[0])} is also what a player types for {quoted(other.source)}"
            reporter.report(BAD, entry.places[0], message, "give each command a word of its own")


def fits(entry: Entry, file: PoFile, reporter: Reporter) -> bool:
    """Whether one of the engine's lines can be filled in, as its English is."""
    faults, is_plural = reporter.count, bool(entry.parsed.msgid_plural)
    arguments = arguments_in(entry.source) | ({"n"} if is_plural else set())
    if is_plural and len(entry.texts) != file.plural_forms:
        message = f"this has {counted(len(entry.texts), 'form')}, and `Plural-Forms` says {file.plural_forms}"
        reporter.report(BAD, entry.places[0], message, "give it one `msgstr[...]` for each")
    # Of the engine's lines with bars, those with no context are sets of pronouns.
    if engine_context(entry.context) == "" and (bars := entry.source.count("|")) not in (0, entry.texts[0].count("|")):
        reporter.report(BAD, entry.places[0], f"this needs {bars + 1} forms", "put | between them, as the English does")
    for text, at in zip(entry.texts, entry.places, strict=False):
        for field in misfits(text, arguments):
            known = ", ".join(f"{{{name}}}" for name in sorted(arguments))
            advice = f"this line can insert {known}" if known else "this line inserts nothing"
            is_unknown = field[1] is not None and arguments.isdisjoint(arguments_in(field[0]))
            code, fault = ("unknown-name", "there is nothing called") if is_unknown else (BAD, "nothing can be made of")
            reporter.report(
                code, reporter.sources.within(at, text, *field.span()), f"{fault} {quoted(field[0])}", advice
            )
    return reporter.count == faults


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in CATALOGUES.glob("*.po"))


def shipped_file(code: str) -> PoFile:
    file = read_po(DISK, CATALOGUES / f"{code}.po", Reporter())
    assert file is not None, "a test reads each"
    return file


@cache
def shipped(code: str) -> list[Catalogue]:
    if base_of(code) not in shipped_languages():
        return []
    file = shipped_file(base_of(code))
    return [
        Catalogue(file.plural, {key_of(it.context, it.source): tuple(it.texts) for it in file.entries if it.is_usable})
    ]
