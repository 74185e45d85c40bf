"""Keeps a varying passage's count when an edit moves or rewords it. Its key is its place and a hash of its words."""

from collections.abc import Callable, Hashable, Iterable

from lantern.machine.adventure import Adventure
from lantern.session.chance import TEXT
from lantern.session.edits.renaming import Renaming, owner_of
from lantern.session.records import Snapshot

_MATCH_KEYS: tuple[Callable[[str, str], Hashable], ...] = (
    lambda place, words: (place, words),
    lambda place, words: (owner_of(place), words),
    lambda place, words: place,
    lambda place, words: words,
)


def aliases_in(adventure: Adventure, snapshot: Snapshot) -> dict[str, str]:
    """The key under which the snapshot counts each of today's passages, where that is not the passage's own."""
    if snapshot.digest == adventure.digest:
        return snapshot.aliases
    renaming = Renaming(adventure, snapshot.renamed)
    last_known = {counted: key for key, counted in snapshot.aliases.items()}
    counted = (name.removeprefix(TEXT) for name in snapshot.counts if name.startswith(TEXT))
    told = {key: _renamed(renaming, last_known.get(key, key)) for key in counted}
    texts = [it.text for part in (adventure.blocks, adventure.endings, adventure.remarks) for it in part.values()]
    unmatched = {passage.key: passage.key for text in texts for passage in text if passage.order}
    aliases = {}
    for match_key in _MATCH_KEYS:
        candidates = _grouped(unmatched.items(), match_key)
        for like, olds in _grouped(told.items(), match_key).items():
            if len(olds) == len(candidates.get(like, ())):
                for old, new in zip(olds, candidates[like], strict=True):
                    aliases[new] = old
                    del told[old], unmatched[new]
    return {new: old for new, old in aliases.items() if new != old}


def _renamed(renaming: Renaming, key: str) -> str:
    place, _, words = key.rpartition("#")
    section, _, name = place.partition(".")
    return f"{f'endings.{renaming.ending(name)}' if section == 'endings' else renaming.place(place)}#{words}"


def _grouped(keys: Iterable[tuple[str, str]], match_key: Callable[[str, str], Hashable]) -> dict[Hashable, list[str]]:
    groups: dict[Hashable, list[str]] = {}
    for name, key in keys:
        place, _, words = key.rpartition("#")
        groups.setdefault(match_key(place, words), []).append(name)
    return groups
