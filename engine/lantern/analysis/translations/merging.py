"""Brings a PO file up to date with what is to be translated, as gettext's msgmerge does. No translation is dropped."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher

import polib

from lantern.loader.translations.reading import engine_context
from lantern.story.spelling import normal

_ALIKE = 0.6
_MOST_COMPARED = 200
"""With each changed line, among those that were near it."""

Pairs = dict[int, polib.POEntry]
"""For each wanted entry that has one, by its index, the old entry that it takes over."""


def merged(wanted: Sequence[polib.POEntry], old: Sequence[polib.POEntry], plural_forms: int) -> list[polib.POEntry]:
    """The blank `wanted` entries are filled in. What is left of the translator's work follows, as obsolete."""
    spare = sorted(filter(_has_work, old), key=lambda entry: bool(entry.obsolete))
    known = {(entry.msgctxt, entry.msgid) for entry in old}
    elsewhere = {entry.msgid: entry.msgstr for entry in reversed(spare) if entry.msgstr}
    pairs: Pairs = {}
    spare = _pair_by(lambda it: (it.msgctxt, normal(it.msgid)), wanted, spare, pairs)
    spare = _pair_by(lambda it: normal(it.msgid), wanted, spare, pairs)
    spare = _pair_changed(wanted, spare, pairs)
    for index, entry in enumerate(wanted):
        if index in pairs:
            _take_over(entry, pairs[index])
        elif entry.msgid in elsewhere and not entry.msgid_plural and (entry.msgctxt, entry.msgid) not in known:
            entry.msgstr, entry.flags = elsewhere[entry.msgid], ["fuzzy"]
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(plural_forms), "") | entry.msgstr_plural
    for entry in spare:
        entry.obsolete, entry.occurrences = True, []
    return [*wanted, *spare]


def _is_translated(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


def _has_work(entry: polib.POEntry) -> bool:
    return _is_translated(entry) or bool(entry.tcomment)


def _pair_by(
    key: Callable[[polib.POEntry], Hashable], wanted: Sequence[polib.POEntry], spare: list[polib.POEntry], pairs: Pairs
) -> list[polib.POEntry]:
    """Gives those that are still spare."""
    waiting = defaultdict(list)
    for entry in reversed(spare):
        waiting[key(entry), bool(entry.msgid_plural)].append(entry)
    for index, entry in enumerate(wanted):
        if index not in pairs and (found := waiting.get((key(entry), bool(entry.msgid_plural)))):
            pairs[index] = found.pop()
    return _unpaired(spare, pairs)


def _unpaired(entries: list[polib.POEntry], pairs: Pairs) -> list[polib.POEntry]:
    taken = set(map(id, pairs.values()))
    return [entry for entry in entries if id(entry) not in taken]


def _pair_changed(wanted: Sequence[polib.POEntry], spare: list[polib.POEntry], pairs: Pairs) -> list[polib.POEntry]:
    """A line that was reworded is found among those of its place, or else among the last few that have lost theirs."""
    by_place, contexts = defaultdict(list), {entry.msgctxt for entry in wanted}
    for entry in spare:
        if not entry.obsolete:
            by_place[entry.msgctxt if entry.msgctxt in contexts else ...].append(entry)
    lacking = defaultdict(list)
    for index, entry in enumerate(wanted):
        if index not in pairs:
            lacking[entry.msgctxt].append(index)
    for place, indices in lacking.items():
        _pair_alike(wanted, indices, by_place[place], pairs)
        left, olds = [it for it in indices if it not in pairs], _unpaired(by_place[place], _among(pairs, indices))
        # The engine's lines all share one place, which says nothing of which is which.
        if len(left) == len(olds) and not _is_shared(place):
            pairs |= {
                it: old for it, old in zip(left, olds, strict=True) if not (old.msgid_plural or wanted[it].msgid_plural)
            }
    moved = [index for indices in lacking.values() for index in indices if index not in pairs]
    _pair_alike(wanted, moved[:_MOST_COMPARED], by_place[...], pairs)
    return _unpaired(spare, pairs)


def _is_shared(place: str | None) -> bool:
    return place is None or engine_context(place) is not None


def _among(pairs: Pairs, indices: Iterable[int]) -> Pairs:
    return {index: pairs[index] for index in indices if index in pairs}


def _pair_alike(wanted: Sequence[polib.POEntry], indices: list[int], olds: list[polib.POEntry], pairs: Pairs) -> None:
    scored = []
    for rank, index in enumerate(indices):
        first = max(0, min(rank - _MOST_COMPARED // 2, len(olds) - _MOST_COMPARED))
        for number, old in enumerate(olds[first : first + _MOST_COMPARED], first):
            if bool(old.msgid_plural) == bool(wanted[index].msgid_plural):
                scored.append((-_likeness(old.msgid, wanted[index].msgid), index, number))
    taken = set()
    for score, index, number in sorted(scored):
        if -score >= _ALIKE and index not in pairs and number not in taken:
            pairs[index] = olds[number]
            taken.add(number)


def _likeness(old: str, new: str) -> float:
    """By words if there are several, which is quicker than by letters."""
    are_long = min(old.count(" "), new.count(" ")) > 5
    before, after = [(text.split() if are_long else list(text))[:300] for text in (old, new)]
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    return matcher.ratio() if matcher.real_quick_ratio() >= _ALIKE and matcher.quick_ratio() >= _ALIKE else 0


def _take_over(entry: polib.POEntry, old: polib.POEntry) -> None:
    """`previous_msgid` is the text that the translation was made from."""
    entry.msgstr, entry.msgstr_plural, entry.tcomment = old.msgstr, old.msgstr_plural, old.tcomment
    entry.flags, entry.previous_msgid = [*old.flags], old.previous_msgid if old.fuzzy else None
    if normal(old.msgid) != entry.msgid and _is_translated(old):
        if entry.previous_msgid == entry.msgid:
            entry.flags, entry.previous_msgid = [flag for flag in old.flags if flag != "fuzzy"], None
        else:
            entry.flags, entry.previous_msgid = (
                [*dict.fromkeys(["fuzzy", *old.flags])],
                entry.previous_msgid or old.msgid,
            )
