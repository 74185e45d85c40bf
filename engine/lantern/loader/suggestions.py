"""The name that an author probably meant."""

from bisect import bisect
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property
from itertools import accumulate, islice

from lantern.loader.diagnostics import did_you_mean
from lantern.loader.synonyms import our_word_for
from lantern.story.patterns import deferred
from lantern.story.wording import alternatives

_MOST_LISTED = 40
_LONGEST_LIST = 400
_LONGEST_WORD = 100
_SURELY_A_SLIP = 0.8
_MOST_COMPARED = 100
_NEIGHBOURS = 8
_RUN_TOGETHER = deferred(r"(\w+) *[:=] *(.+)")


class Vocabulary(Collection[str]):
    """Names that many words will be looked for in. Each word is compared with only a few of them."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = names if isinstance(names, dict) else dict.fromkeys(names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    @cached_property
    def by_lower_case(self) -> dict[str, str]:
        return {name.lower(): name for name in self._names if len(name) <= _LONGEST_WORD}

    @cached_property
    def _sorted(self) -> dict[int, list[str]]:
        return {step: sorted(name[::step] for name in self.by_lower_case) for step in (1, -1)}

    def alike(self, word: str) -> Collection[str]:
        """In lower case. A slip leaves the start or the end of a name as it was."""
        if len(self) <= _MOST_COMPARED:
            return self.by_lower_case
        swapped = (word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :] for at in range(len(word)))
        shortened = (word[:at] + word[at + 1 :] for at in range(len(word)))
        found = {name for name in (*swapped, *shortened) if name in self.by_lower_case}
        for step, names in self._sorted.items():
            place = bisect(names, word[::step])
            found.update(name[::step] for name in names[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS])
        return found


def nearest(word: str, known: Collection[str]) -> str | None:
    meant = _nearest_in_any_case(word[:_LONGEST_WORD].lower(), known)
    if not meant:
        return None
    # Of `they` and `They`, the one that starts as the word does.
    alike = (meant[0].upper() if word[:1].isupper() else meant[0].lower()) + meant[1:]
    return alike if alike in known else meant


def _nearest_in_any_case(word: str, known: Collection[str]) -> str | None:
    known = known if isinstance(known, Vocabulary) else Vocabulary(known)
    by_lower_case = known.by_lower_case
    close = get_close_matches(word, known.alike(word), n=1, cutoff=0.65)
    if close and SequenceMatcher(None, close[0], word).ratio() >= _SURELY_A_SLIP:
        return by_lower_case[close[0]]
    return our_word_for(word, known) or (by_lower_case[close[0]] if close else None)


class Vocabularies:
    """One for each collection that is asked about, which must not change afterwards."""

    def __init__(self) -> None:
        self._made: dict[int, tuple[Collection[str], Vocabulary]] = {}

    def of(self, names: Collection[str]) -> Collection[str]:
        if len(names) <= _MOST_COMPARED or isinstance(names, Vocabulary):
            return names
        if id(names) not in self._made:
            self._made[id(names)] = names, Vocabulary(names)
        return self._made[id(names)][1]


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
        return did_you_mean(word, meant)
    if not known:
        return "declare it first, or check its spelling"
    names = [name[:_LONGEST_WORD] for name in islice(known, _MOST_LISTED)]
    names = names[: sum(length <= _LONGEST_LIST for length in accumulate(map(len, names)))]
    left_out = len(known) - len(names)
    return "choose from " + alternatives([*names, f"{left_out} more"] if left_out else names)
