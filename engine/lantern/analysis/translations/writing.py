"""The text of an adventure's PO file."""

from pathlib import Path

import polib
from babel.messages.plurals import get_plural

from lantern.analysis.translations.engine_lines import engine_entries, is_lacking
from lantern.analysis.translations.merging import merged
from lantern.i18n.localised import language_name, locale_of
from lantern.loader.assembly.translating import Segment
from lantern.loader.loading import Loaded
from lantern.loader.translations.finding import OWNER
from lantern.loader.translations.loading import segments_of
from lantern.loader.translations.po import PoFile
from lantern.loader.translations.reading import engine_context

_ADVICE = """{title}, in {language}. `lantern translate` brings this file up to date.

Write each translation as its `msgstr`. One that is empty or `fuzzy` is shown in the original.
Keep what is between braces, and translate only the words after a colon there: {{n: coin|coins}}.
To agree with a character, write {{actor.gender: masculine|feminine}}. Stars give *emphasis*."""
_HINTS = {
    (".failure.label", ".minor_consequence.label"): 'It follows "If it fails:".',
    ("edge_label", "hindrance_label"): "A phrase for what bears on a roll. It stands in brackets, or beside a number.",
    (".fled.label", ".lost.label"): "What that way out of a fight costs. It stands in brackets.",
    (".why",): "Why a choice cannot be taken.",
}
"""By the last keys of a line's place."""


def po_text(loaded: Loaded, code: str, old: PoFile | None) -> str:
    adventure = loaded.adventure
    assert adventure is not None
    file = polib.POFile(wrapwidth=0)
    file.header = old.parsed.header if old else ""
    file.header = file.header or _ADVICE.format(title=adventure.title, language=language_name(code, "en"))
    usual = get_plural(locale_of(code) or "en")
    file.metadata = {"Project-Id-Version": adventure.id, "Plural-Forms": usual.plural_forms, "MIME-Version": "1.0"}
    file.metadata |= (old.parsed.metadata if old else {}) | {
        "Language": code.replace("-", "_"),
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        OWNER: adventure.id,
    }
    folder = loaded.sources.files[0].parent
    wanted = [_entry(it, folder) for it in segments_of(loaded)] if code != adventure.edition.language else []
    olds = [*old.parsed] if old else []
    # A translator may have put a few of the engine's lines in other words than Lantern's own.
    reworded = {(it.msgctxt, it.msgid) for it in olds if engine_context(it.msgctxt or "") is not None}
    if is_lacking(code) or reworded:
        wanted += (it for it in engine_entries(adventure) if is_lacking(code) or (it.msgctxt, it.msgid) in reworded)
    has_own_forms = old is not None and "Plural-Forms" in old.parsed.metadata
    file.extend(merged(wanted, olds, old.plural_forms if old and has_own_forms else usual.num_plurals))
    return str(file)


def _entry(segment: Segment, folder: Path) -> polib.POEntry:
    place = Path(segment.at.file).relative_to(folder).as_posix().replace(" ", "_"), str(segment.at.line)
    hint = segment.hint or next((it for keys, it in _HINTS.items() if segment.context.endswith(keys)), "")
    return polib.POEntry(msgctxt=segment.context, msgid=segment.source, occurrences=[place], comment=hint)
