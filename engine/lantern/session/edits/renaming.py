"""Follows an adventure's `renamed` from the ids in a save to the ids of today."""

import re
from collections.abc import Container, Iterable, Mapping

from lantern.machine.adventure import Adventure


def owner_of(place: str) -> str:
    return re.split("[/:]", place)[0]


class Renaming:
    """`followed` is the `renamed` that was in force when the save was made.

    Those entries are not applied a second time, so an old id can be given to something new, and two can swap.
    """

    def __init__(self, adventure: Adventure, followed: Mapping[str, Mapping[str, str]]) -> None:
        self._adventure = adventure
        self._followed = followed

    def scene(self, old: str) -> str:
        return self._follow("scenes", old, self._adventure.scenes) or old

    def routine(self, old: str) -> str:
        return self._follow("routines", old, self._adventure.routines) or old

    def item(self, old: str) -> str:
        return self._follow("items", old, self._adventure.items) or old

    def ending(self, old: str) -> str:
        return self._follow("endings", old, self._adventure.endings) or old

    def achievement(self, old: str) -> str:
        return self._follow("achievements", old, self._adventure.achievements) or old

    def deck(self, old: str) -> str:
        return self._follow("decks", old, self._adventure.decks) or old

    def cards(self, deck: str, olds: Iterable[str]) -> tuple[str, ...]:
        """`deck` is today's id."""
        return tuple(dict.fromkeys(self._card(deck, old) for old in olds))

    def value(self, old: str) -> str:
        """A variable or a clock: they share their names."""
        adventure = self._adventure
        return self._follow("vars", old, adventure.variables) or self._follow("clocks", old, adventure.clocks) or old

    def place(self, old: str) -> str:
        """Renames the owner and the choice that a place starts with. The rest may still have moved."""
        head, slash, rest = old.partition("/")
        owner, _, choice = head.partition(":")
        section, _, old_id = owner.partition(".")
        old_deck, _, old_card = old_id.partition(".")
        if section == "decks" and old_card:
            return self._in_card(old_deck, old_card, choice) + slash + rest
        follow = {"scenes": self.scene, "routines": self.routine, "clocks": self.value, "decks": self.deck}
        new_id = follow.get(section, self._shared_choice)(old_id)
        head = f"{section}.{new_id}"
        if choice:
            head += ":" + self._choice(head, [f"{old_id}.{choice}", f"{new_id}.{choice}"], choice)
        return head + slash + rest

    def former_ids(self) -> dict[str, str]:
        """For each id that has changed since the save was made, what it was then."""
        return {
            new: old.rpartition(".")[2]
            for section, entries in self._adventure.renamed.items()
            for old, new in reversed([*entries.items()])
            if old not in self._followed.get(section, {})
        }

    def _in_card(self, old_deck: str, old_card: str, choice: str) -> str:
        """A card is both an owner and that owner's outermost choice."""
        card = self._card(deck := self.deck(old_deck), old_card)
        owner = f"decks.{deck}.{card}"
        if not choice:
            return owner
        keys = [f"{each}.{name}.{choice}" for each in (old_deck, deck) for name in (old_card, card)]
        return f"{owner}:{card if choice == old_card else self._choice(owner, keys, choice)}"

    def _card(self, deck: str, old: str) -> str:
        earlier = [name for name in self._adventure.renamed.get("decks", {}) if self.deck(name) == deck]
        return self._choice(f"decks.{deck}.{old}", [f"{name}.{old}" for name in (*earlier, deck)], old)

    def _shared_choice(self, old: str) -> str:
        return self._choice(f"shared_choices.{old}", [f"{old}.{old}"], old)

    def _choice(self, owner: str, keys: list[str], old: str) -> str:
        """An entry that names no owner is only for the owners that have lost that choice."""
        still_there = f"{owner}:{old}" in self._adventure.choices
        for key in keys:
            if new := self._follow("choices", key, keys if still_there else ()):
                return new
        return old if still_there else self._adventure.renamed.get("choices", {}).get(old, old)

    def _follow(self, section: str, old: str, known: Container[str]) -> str | None:
        if old in known and old in self._followed.get(section, {}):
            return None
        return self._adventure.renamed.get(section, {}).get(old)


def endings_in(adventure: Adventure, found: Iterable[str]) -> set[str]:
    """Those that were found in any version of it, and that it still has."""
    return adventure.endings.keys() & map(Renaming(adventure, adventure.renamed).ending, found)


def achievements_in(adventure: Adventure, found: Iterable[str]) -> set[str]:
    return adventure.achievements.keys() & map(Renaming(adventure, adventure.renamed).achievement, found)
