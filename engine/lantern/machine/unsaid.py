"""Which parts of a failure's cost the author's own label for it has left unsaid."""

import re
from collections.abc import Iterable

from lantern.i18n import _, pgettext

_IN_A_NUMBER = "[,.\u00a0\u202f]"


def unsaid(parts: Iterable[str], label: str, sums: dict[str, str]) -> list[str]:
    """`sums` gives the money in each part that is only a loss of it. In doubt, a part is kept."""
    clauses = [clause for clause in re.split(r"[,;:.] |[，；：。、]", label) if not _has(clause, _denials())]
    return [part for part in parts if not any(_has(clause, _ways_to_say(part, sums)) for clause in clauses)]


def _ways_to_say(part: str, sums: dict[str, str]) -> list[str]:
    if part == _("a fight"):
        return [part, *pgettext("words that promise a fight", "must fight|have to fight|you fight").split("|")]
    return [sums.get(part, part)]


def _denials() -> list[str]:
    return pgettext("words that deny", "no|not|never|without|cannot|can't|won't|don't").split("|")


def _has(clause: str, phrases: Iterable[str]) -> bool:
    """As whole words and whole numbers: Cr1 is not in Cr1,500."""
    whole = (rf"(?<!\w)(?<!\d{_IN_A_NUMBER}){re.escape(phrase)}(?!\w|{_IN_A_NUMBER}\d)" for phrase in phrases)
    return any(re.search(pattern, clause, re.IGNORECASE) for pattern in whole)
