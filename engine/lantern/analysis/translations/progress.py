"""Checks an adventure's translations, and counts how much of each is done."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.analysis.translations.engine_lines import engine_entries, is_lacking
from lantern.i18n.messages import key_of
from lantern.loader.diagnostics import Diagnostic, Reporter
from lantern.loader.filesystem import DISK
from lantern.loader.loading import Loaded
from lantern.loader.translations.loading import Translated, read_language
from lantern.loader.translations.reading import engine_context, read_translation
from lantern.story.wording import counted


class Progress(Struct, frozen=True):
    """In lines. The engine's are counted only for a language that Lantern lacks."""

    language: str
    lines: int = 0
    translated: int = 0
    fuzzy: int = 0
    missing: int = 0
    """Those that the file has no entry for, since the adventure was edited."""
    engine_lines: int = 0
    engine_translated: int = 0

    @property
    def summary(self) -> str:
        parts = []
        if self.lines:
            share = 100 * self.translated // self.lines
            parts.append(f"{self.translated:,} of {counted(self.lines, 'line')} translated ({share}%)")
        parts += [f"{self.fuzzy:,} fuzzy"] * bool(self.fuzzy)
        if self.engine_lines:
            parts.append(f"{self.engine_translated:,} of Lantern's own {counted(self.engine_lines, 'line')} translated")
        stale = f". Its file lacks {counted(self.missing, 'line')}: run `lantern translate`" * bool(self.missing)
        return f"{self.language}: {', '.join(parts) or 'nothing is left to translate'}{stale}"


def checked_translations(loaded: Loaded) -> Iterator[tuple[tuple[Diagnostic, ...], Progress | None]]:
    """The adventure has no errors. A file that is broken has no progress."""
    assert loaded.adventure is not None
    own, *others = loaded.adventure.languages
    if is_lacking(own):
        yield (), progress_of(loaded, own)
    for code in others:
        found = read_language(loaded, code)
        yield found.diagnostics, _progress(loaded, code, found) if found.translation else None


def progress_of(loaded: Loaded, code: str) -> Progress:
    assert loaded.adventure is not None
    if code != loaded.adventure.edition.language:
        return _progress(loaded, code, read_language(loaded, code))
    path = loaded.translations.get(code)
    translation = read_translation(DISK, path, code, Reporter()) if path else None
    return _progress(loaded, code, Translated((), translation=translation))


def _progress(loaded: Loaded, code: str, found: Translated) -> Progress:
    assert loaded.adventure is not None
    translation = found.translation
    listed = {(line.context, line.source) for line in translation.lines} if translation else set()
    done = translation.catalogue.forms if translation and translation.catalogue else {}
    engine = [*engine_entries(loaded.adventure)] if is_lacking(code) else []
    return Progress(
        code,
        len(found.segments),
        sum(segment.is_translated for segment in found.segments),
        translation.fuzzy if translation else 0,
        sum(not it.is_translated and (it.context, it.source) not in listed for it in found.segments),
        len(engine),
        sum(key_of(engine_context(entry.msgctxt or "") or "", entry.msgid) in done for entry in engine),
    )
