"""The name that an author probably meant."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches
from itertools import accumulate, islice

from lantern.loader.synonyms import our_word_for
from lantern.story.wording import listed

_MOST_LISTED = 40
_LONGEST_LIST = 400
_LONGEST_WORD = 100
_SURELY_A_SLIP = 0.8
_RUN_TOGETHER = re.compile(r"(\w+) *[:=] *(.+)")


def nearest(word: str, known: Collection[str]) -> str | None:
    word = word[:_LONGEST_WORD].lower()
    by_lower_case = {name.lower(): name for name in known if len(name) <= _LONGEST_WORD}
    close = get_close_matches(word, by_lower_case, n=1, cutoff=0.65)
    if close and SequenceMatcher(None, close[0], word).ratio() >= _SURELY_A_SLIP:
        return by_lower_case[close[0]]
    return our_word_for(word, known) or (by_lower_case[close[0]] if close else None)


def run_together(word: str) -> tuple[str, str] | None:
    """The key and value in `gold:1` or `gold = 1`, which YAML reads as one key."""
    pair = _RUN_TOGETHER.fullmatch(word[:_LONGEST_WORD])
    return (pair[1], pair[2]) if pair else None


def suggestion(word: str, known: Collection[str]) -> str:
    """`did you mean "x"?`, or else what there is to choose from."""
    if (pair := run_together(word)) and pair[0] in known:
        return f"write `{pair[0]}: {pair[1]}`, with a colon and then a space"
    if "," in word and all(part.strip() in known for part in word.split(",")):
        return "write one name; where several are allowed, they go between [ ]"
    if meant := nearest(word, known):
        return f'did you mean "{meant}"?'
    if not known:
        return "declare it first, or check its spelling"
    names = [name[:_LONGEST_WORD] for name in islice(known, _MOST_LISTED)]
    names = names[: sum(length <= _LONGEST_LIST for length in accumulate(map(len, names)))]
    left_out = len(known) - len(names)
    return "choose from " + listed([*names, f"{left_out} more"] if left_out else names, "or")
