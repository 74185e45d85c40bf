"""Which of the engine's lines an adventure can show. A shipped catalogue says which file each comes from."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

import polib

from lantern.i18n.codes import base_of
from lantern.i18n.english import ENGLISH
from lantern.loader.translations.reading import ENGINE, shipped_file, shipped_languages
from lantern.machine.adventure import Adventure
from lantern.machine.throwing import DiceStep
from lantern.rules import SYSTEMS
from lantern.rules.kit.wording import AGREEING_HINT
from lantern.rules.star_heist.catalogue import TRADES
from lantern.rules.wanderer.names import CAREERS_AND_RANKS
from lantern.rules.wanderer.sheets import TITLES
from lantern.rules.wanderstar.catalogue import OUTFITS, PEOPLES

# These speak before an adventure, and so its language, is known.
_BEFORE_PLAY = ("cli/list.py", "cli/play_options.py", "cli/setup_options.py", "ui/title_menu.py")
_OF_CHARACTERS = ("rules/kit/*",)
_OF_DICE = ("ui/words/rolls.py", "ui/typed_dice.py", "steps/roll.py", "steps/table.py", "machine/unsaid.py")
_OF_FIGHTS = ("rules/*/fight*", "rules/kit/battle.py", "rules/kit/foes.py", "rules/kit/articles.py")
_OF_NEWCOMERS = ("rules/*/creation.py", "rules/*/quick_creation.py")
AGREEING = {
    *CAREERS_AND_RANKS,
    *TITLES.values(),
    *(trade.name for trade in TRADES.values()),
    *PEOPLES,
    *OUTFITS,
}
"""The lines that are said of whichever character holds them."""
_HINTS = {
    "between clauses": "With any space that goes before it and after it.",
    "typed": "A word that players type, in lower case. No two may be alike.",
    "key": "A key of the keyboard.",
    "hint": "A word or two, beside a key.",
}


def is_lacking(code: str) -> bool:
    """Whether Lantern has no lines of its own in that language."""
    return base_of(code) not in (ENGLISH.code, *shipped_languages())


def engine_entries(adventure: Adventure) -> Iterator[polib.POEntry]:
    """Blank, in the order of their files."""
    unused = [*_unused(adventure)]
    for entry in shipped_file(shipped_languages()[0]).entries:
        parsed = entry.parsed
        if any(not any(fnmatchcase(file, pattern) for pattern in unused) for file, _line in parsed.occurrences):
            yield polib.POEntry(
                msgctxt=f"{ENGINE}: {entry.context}" if entry.context else ENGINE,
                msgid=parsed.msgid,
                msgid_plural=parsed.msgid_plural,
                comment=_hint(entry.context, parsed.msgid),
            )


def _hint(context: str, message: str) -> str:
    if not context and message in AGREEING:
        return AGREEING_HINT
    if "  " in message:
        return "Keep each pair of spaces."
    if "|" in message:
        return "Any number, with | between." if context else "As subject, object, owner, what is owned, and reflexive."
    return _HINTS.get(context, "")


def _unused(adventure: Adventure) -> Iterator[str]:
    yield from _BEFORE_PLAY
    yield from (f"rules/{system}/*" for system in SYSTEMS if system != adventure.rules.name)
    blocks = adventure.blocks.values()
    if not adventure.rules.has_characters:
        yield from _OF_CHARACTERS
        yield from () if any(isinstance(block.step, DiceStep) for block in blocks) else _OF_DICE
    if all(block.step_key != "fight" for block in blocks):
        yield from _OF_FIGHTS
    if not adventure.welcomes_newcomers:
        yield from _OF_NEWCOMERS
