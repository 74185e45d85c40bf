"""The name that an author probably meant."""

from collections.abc import Collection
from difflib import get_close_matches

from lantern.story.people import listed

_FEW = 8
_LONGEST_WORD = 100


def nearest(word: str, known: Collection[str]) -> str | None:
    by_lower_case = {name.lower(): name for name in known if len(name) <= _LONGEST_WORD}
    close = get_close_matches(word[:_LONGEST_WORD].lower(), by_lower_case, n=1, cutoff=0.65)
    return by_lower_case[close[0]] if close else None


def suggestion(word: str, known: Collection[str]) -> str:
    """`did you mean "x"?`, or else what there is to choose from."""
    if meant := nearest(word, known):
        return f'did you mean "{meant}"?'
    if not known:
        return "declare it first, or check its spelling"
    names = [name[:_LONGEST_WORD] for name, _ in zip(known, range(_FEW), strict=False)]
    return "choose from " + listed([*names, f"{len(known) - _FEW} more"] if len(known) > _FEW else names, "or")
