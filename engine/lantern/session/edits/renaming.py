"""Follows an adventure's `renamed` from the ids in a save to the ids of today."""

import re
from collections.abc import Container, Mapping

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

    def value(self, old: str) -> str:
        """A variable or a clock: they share their names."""
        adventure = self._adventure
        return self._follow("vars", old, adventure.variables) or self._follow("clocks", old, adventure.clocks) or old

    def place(self, old: str) -> str:
        """Renames the owner and the choice that a place starts with. The rest may still have moved."""
        head, slash, rest = old.partition("/")
        owner, _, choice = head.partition(":")
        section, _, old_id = owner.partition(".")
        follow = {"scenes": self.scene, "routines": self.routine, "clocks": self.value}
        new_id = follow.get(section, self._shared_choice)(old_id)
        head = f"{section}.{new_id}"
        if choice:
            head += ":" + self._choice(head, [f"{old_id}.{choice}", f"{new_id}.{choice}"], choice)
        return head + slash + rest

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
