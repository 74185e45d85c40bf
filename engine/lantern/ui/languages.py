"""Choosing a language, and opening an adventure in it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lantern.i18n import _, current
from lantern.i18n.codes import closest, language_code
from lantern.i18n.english import ENGLISH, Language
from lantern.loader.diagnostics import Reporter
from lantern.loader.excerpts import render
from lantern.loader.filesystem import DISK
from lantern.loader.loading import load
from lantern.loader.locating import main_file
from lantern.loader.translations.finding import translation_files
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.story.spelling import folded
from lantern.story.wording import alternatives
from lantern.ui.dialogs import pick
from lantern.ui.front_end import FrontEnd, Menu
from lantern.ui.words.prompts import Entry


class Shelf:
    """The languages of the bundled adventures, which are written in English."""

    def __init__(self, paths: Mapping[str, Path]) -> None:
        self._files = {name: translation_files(DISK, main_file(path), name) for name, path in paths.items()}
        self.languages = [*dict.fromkeys([ENGLISH.code, *sorted(code for it in self._files.values() for code in it)])]

    def language(self, code: str) -> Language:
        """With the titles and names of all that are translated into it."""
        if code == ENGLISH.code:
            return ENGLISH
        from lantern.loader.translations.model import Translation, language_of
        from lantern.loader.translations.reading import read_translation, shipped

        read = (read_translation(DISK, it[code], code, Reporter()) for it in self._files.values() if code in it)
        translations = [*filter(None, read)]
        lines = tuple(line for translation in translations for line in translation.lines)
        catalogue = next(filter(None, (translation.catalogue for translation in translations)), None)
        return language_of(Translation(code, lines, catalogue), shipped, ENGLISH)

    def remark_on(self, name: str, code: str) -> str:
        """For an adventure that cannot be played in that language."""
        return "" if code == ENGLISH.code or code in self._files[name] else _("in English")


def pick_language(front: FrontEnd, codes: Sequence[str], typed: str = "") -> str | None:
    """Each goes by its own name, for a player who cannot read the one in force. `typed` is a code or a name."""
    from lantern.i18n.localised import language_label  # An English game goes without Babel.

    names = {code: language_label(code) for code in codes}
    if not typed:
        entries = tuple(Entry(code, name) for code, name in names.items())
        return pick(front, Menu(_("Language"), entries, highlighted=closest(current().code, codes)))
    by_name = next((code for code, name in names.items() if folded(name) == folded(typed)), None)
    if code := by_name or closest(language_code(typed) or "", codes):
        return code
    raise RefusedError("unknown-language", _("Choose {languages}.", languages=alternatives(codes)))


def open_in(path: Path, *codes: str) -> Adventure:
    """In the first of those languages that it has, or else in its own."""
    loaded = load(path)
    offered = loaded.adventure.languages if loaded.adventure else ()
    if (found := next(filter(None, (closest(code, offered) for code in codes)), None)) and found != offered[0]:
        from lantern.loader.translations.loading import in_language

        loaded = in_language(loaded, found)
    if loaded.adventure is None:
        fault = _("{path} has faults to mend.", path=path)
        raise RefusedError("bad-adventure", f"{fault}\n{render(loaded.diagnostics, loaded.sources)}")
    return loaded.adventure
