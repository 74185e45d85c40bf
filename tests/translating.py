"""Short ways for tests to translate an adventure."""

from pathlib import Path

import polib

from lantern.analysis.translations.writing import po_text
from lantern.loader.filesystem import Memory
from lantern.loader.translations.loading import in_language
from tests.kit import load_files, playable, whole


def filled(text, table):
    """A PO file with the table's translations, by their originals. A plural's is a list."""
    file = polib.pofile(text, wrapwidth=0)
    assert table.keys() <= {entry.msgid for entry in file}
    for entry in file:
        if isinstance(words := table.get(entry.msgid, entry.msgstr), list):
            entry.msgstr_plural = dict(enumerate(words))
        else:
            entry.msgstr = words
    return str(file)


def fill(path, table):
    Path(path).write_text(filled(Path(path).read_text(encoding="utf-8"), table), encoding="utf-8")


def with_file(story, content, code="fr"):
    """Loaded in that language, from a PO file with this content."""
    files = {"adventure.yaml": whole(story), f"translations/{code}.po": content}
    return in_language(load_files(files), code, Memory(files))


def blank(story, code="fr"):
    return po_text(load_files({"adventure.yaml": whole(story)}), code, None)


def translation(story, table, code="fr"):
    return playable(with_file(story, filled(blank(story, code), table), code))
