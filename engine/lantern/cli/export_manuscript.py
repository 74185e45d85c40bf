"""`lantern export`, to a manuscript."""

import os
from pathlib import Path

from lantern.analysis.manuscript.contents import entries_of
from lantern.analysis.manuscript.counting import words_by_file
from lantern.analysis.manuscript.markdown import markdown
from lantern.analysis.manuscript.model import Entry
from lantern.analysis.manuscript.seal import is_manuscript, is_untouched, sealed
from lantern.cli.failure import CommandError, warn, writing
from lantern.cli.loading import playable, translated_into
from lantern.cli.status_line import status_line
from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import DISK
from lantern.loader.loading import load
from lantern.loader.locating import main_file, shown_path
from lantern.loader.sources import decoded
from lantern.loader.translations.reading import read_translation
from lantern.session.storage.files import writing_over
from lantern.story.text import printable
from lantern.story.wording import counted


def write_manuscript(paths: list[Path], output: Path, language: str | None) -> None:
    distinct = {os.path.realpath(main_file(path)): path for path in paths}
    books = [_entries(path, language) for path in distinct.values()]
    with writing("manuscript", output):
        _check_nothing_is_lost(output)
        output.parent.mkdir(parents=True, exist_ok=True)
        with writing_over(output) as file:
            file.write(sealed("\n".join(map(markdown, books))).encode())
    if left := sum(entry.line.is_untranslated for book in books for entry in book if entry.line):
        warn(f'the original stands in for {counted(left, "line")}. To find each, search for "not translated".')
    total = sum(count for book in books for count in words_by_file(book).values())
    print(printable(f"Wrote {output}: {counted(total, 'word')}."))


def _entries(path: Path, language: str | None) -> list[Entry]:
    with status_line(f"Reading {shown_path(path)}"):
        loaded = load(path)
    playable(loaded)
    translation = None
    if language and (shown := playable(translated_into(language, loaded))).original:
        code = shown.language.code
        translation = read_translation(DISK, loaded.translations[code], code, Reporter(loaded.sources))
    with status_line(f"Writing {shown_path(path)}"):
        return entries_of(loaded, translation)


def _check_nothing_is_lost(output: Path) -> None:
    text = decoded(output.read_bytes()) if output.is_file() else ""
    if text.strip() and not is_untouched(text):
        fault = "has been edited since it was exported" if is_manuscript(text) else "is not a manuscript"
        raise CommandError(f"{output} {fault}, so it was left as it is. Give --output another name, or delete it.")
