"""A translation as data, which an exported page carries, and the adventure that it makes of the original."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n.codes import base_of
from lantern.i18n.english import ENGLISH, Language
from lantern.i18n.messages import Catalogue
from lantern.loader.assembly.adventure import assemble
from lantern.loader.assembly.translating import TranslatedLine, Translator
from lantern.loader.checked import Checked
from lantern.loader.diagnostics import Reporter
from lantern.machine.adventure import Adventure
from lantern.story.retelling import Retellings
from lantern.story.source import single_spaced

_HEADINGS = ("title", "summary", "name", "short_name")
"""The keys whose words a list of adventures or of saves shows."""


class Translation(Struct, frozen=True):
    code: str
    lines: tuple[TranslatedLine, ...] = ()
    catalogue: Catalogue | None = None
    """Those of the engine's lines that it has."""
    digest: str = ""
    fuzzy: int = 0


Shipped = Callable[[str], Sequence[Catalogue]]
"""Gives Lantern's own catalogue for a language, if it has one."""


def language_of(translation: Translation, shipped: Shipped, original: Language | None = None) -> Language:
    """Without an `original`, it is the language that the adventure is written in."""
    if original is None and base_of(translation.code) == ENGLISH.code:
        return ENGLISH
    from lantern.i18n.localised import Localised  # An English game goes without Babel.

    own = [translation.catalogue] if translation.catalogue else []
    language = Localised(translation.code, lambda: [*own, *shipped(translation.code)], translation.digest)
    if original:
        language.original = original
        headings = (it for it in reversed(translation.lines) if it.context.rpartition(".")[2] in _HEADINGS)
        language.names.update((line.source, single_spaced(line.text)) for line in headings if line.text)
    return language


def translated(
    original: Adventure, checked: Checked, translation: Translation, language: Language, reporter: Reporter
) -> tuple[Adventure, Translator]:
    """The same story, which plays the same, in those words. The reporter is told of the original's faults too."""
    translator = Translator(checked, translation.lines, language)
    draft = assemble(checked, reporter, translator, original.languages[1:]).draft
    return replace(draft, original=original, retellings=Retellings(translator.retold)), translator
