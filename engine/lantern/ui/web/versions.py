"""An adventure on a page, in each of its languages. Nothing is read or assembled until it is wanted."""

from collections.abc import Mapping

import msgspec

from lantern.i18n.english import ENGLISH, Language
from lantern.loader.assembly.adventure import assemble
from lantern.loader.assembly.original import Original
from lantern.loader.diagnostics import Reporter
from lantern.loader.portable import decoded, from_json
from lantern.loader.recursion import retried_if_deep
from lantern.loader.translations.model import Shipped, Translation, language_of, translated
from lantern.machine.adventure import Adventure


class Versions:
    def __init__(self, data: str, translations: Mapping[str, str], shipped: Shipped) -> None:
        """The `translations` are JSON, by language, with the adventure's own first. One only in English has none."""
        self._data, self._translations, self._shipped = data, translations, shipped
        self.codes = (*translations,) or (ENGLISH.code,)
        self._languages: dict[str, Language] = {} if translations else {ENGLISH.code: ENGLISH}
        self._adventures: dict[str, Adventure] = {}

    def language(self, code: str) -> Language:
        """It has the titles and names that saves hold, even before the adventure is assembled."""
        if code not in self._languages:
            original = None if code == self.codes[0] else self.language(self.codes[0])
            self._languages[code] = language_of(self._translation(code), self._shipped, original)
        return self._languages[code]

    def adventure(self, code: str) -> Adventure:
        if code not in self._adventures:
            self._adventures[code] = retried_if_deep(lambda: self._assembled(code))
        return self._adventures[code]

    def _assembled(self, code: str) -> Adventure:
        """The export has checked each translation, so nobody reads what is reported here."""
        if not self._translations:
            return from_json(self._data)
        own, language, (checked, _warnings) = self.codes[0], self.language(code), decoded(self._data)
        if code == own:
            return assemble(checked, Reporter(), Original(language), self.codes[1:]).draft
        return translated(self.adventure(own), checked, self._translation(code), language, Reporter())[0]

    def _translation(self, code: str) -> Translation:
        return msgspec.json.decode(self._translations[code], type=Translation)
