"""An author's words as Markdown that stays text. It escapes no more than it must, since many will read it raw."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from lantern.analysis.manuscript.model import Run

_MARKUP = re.compile(
    r"[\\`*\[~$]|<(?! )|&(?=#|\w+;)|_(?![^\W_])|(?<![^\W_])_"
    r"|(?<=/)/|(?<=\S)@|\.(?=[^\W\d_]{2})(?<=[^\s.]\.)|(?<=[Ww]{3})\."  # Some viewers make links of bare addresses.
)
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<!\d)[-+=#>|:]|(?<=\d)[.)](?!\S))")
_APART = "&NoBreak;"
"""Shows as nothing, and lets stars stand where Markdown would take them for text."""


def code(text: str) -> str:
    text = " ".join(text.split())
    ticks = ticks_round(text, 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"{ticks}{text}{ticks}"


def ticks_round(text: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])


def inline(runs: Iterable[Run]) -> str:
    """The runs are of one line."""
    text, was_starred = "", False
    for (emphasis, strong), group in groupby(runs, lambda run: (run.emphasis, run.strong)):
        lead, words, trail = _stripped("".join(_escaped(group)))
        stars = "*" * (emphasis + 2 * strong) if words else ""
        if was_starred and not lead and (stars or not _takes_stars(words[:1], text.rstrip("*")[-1:])):
            text += _APART
        text += lead
        if stars and not _takes_stars(text[-1:], words[0]):
            text += _APART
        text += f"{stars}{words}{stars}{trail}"
        was_starred = bool(stars) and not trail
    return text.strip()


def starting_a_row(text: str) -> str:
    """There, more marks have a meaning."""
    return _OPENS_A_BLOCK.sub(r"\1\\\2", text)


def _escaped(runs: Iterable[Run]) -> Iterator[str]:
    for is_code, group in groupby(runs, lambda run: run.role == "expression"):
        text = "".join(run.text for run in group)
        yield code(text) if is_code else _MARKUP.sub(r"\\\g<0>", text)


def _stripped(text: str) -> tuple[str, str, str]:
    """Stars must touch what they enclose."""
    return text.partition(words) if (words := text.strip()) else (text, "", "")


def _takes_stars(outside: str, inside: str) -> bool:
    """Markdown takes none between punctuation and a letter, as in `*"Go"*s`."""
    return outside != "*" and (inside.isalnum() or not outside or unicodedata.category(outside)[0] in "PZ")
