"""Follows an adventure's `renamed` from the ids in a save to the ids of today."""

from collections.abc import Container, Mapping

from lantern.machine.adventure import Adventure

Renamed = Mapping[str, Mapping[str, str]]


class Renaming:
    """`followed` is the `renamed` that was in force when the save was made.

    Those entries are not applied a second time, so an old id can be given to something new, and two can swap.
    """

    def __init__(self, adventure: Adventure, followed: Renamed) -> None:
        self._adventure = adventure
        self._followed = followed

    def scene(self, old: str) -> str:
        return self._follow(old, self._adventure.scenes, "scenes")

    def routine(self, old: str) -> str:
        return self._follow(old, self._adventure.routines, "routines")

    def item(self, old: str) -> str:
        return self._follow(old, self._adventure.items, "items")

    def ending(self, old: str) -> str:
        return self._follow(old, self._adventure.endings, "endings")

    def value(self, old: str) -> str:
        """A variable or a clock: they share their names."""
        return self._follow(old, {*self._adventure.variables, *self._adventure.clocks}, "vars", "clocks")

    def shared_choice(self, old: str) -> str:
        return self._follow(old, self._adventure.shared_choices, "choices")

    def place(self, old: str) -> str:
        """Renames the owner and the choice that a place starts with. The rest may still have moved."""
        head, slash, rest = old.partition("/")
        owner, _, choice = head.partition(":")
        section, _, old_id = owner.partition(".")
        follow = {"scenes": self.scene, "routines": self.routine, "clocks": self.value}
        new_id = follow.get(section, self.shared_choice)(old_id)
        head = f"{section}.{new_id}"
        if choice:
            head += ":" + self._choice(head, (old_id, new_id), choice)
        return head + slash + rest

    def _choice(self, owner: str, owner_ids: tuple[str, str], choice: str) -> str:
        """An entry without an owner is for the owners that have lost that choice."""
        table = self._adventure.renamed.get("choices", {})
        keys = [f"{owner_id}.{choice}" for owner_id in owner_ids]
        choice = next((table[key] for key in keys if self._is_fresh("choices", key)), choice).rpartition(".")[2]
        for _ in table:
            if f"{owner}:{choice}" in self._adventure.choices:
                break
            keys = [*(f"{owner_id}.{choice}" for owner_id in owner_ids), choice]
            choice = next((table[key] for key in keys if key in table), choice).rpartition(".")[2]
        return choice

    def _follow(self, name: str, known: Container[str], *sections: str) -> str:
        table = {old: new for section in sections for old, new in self._adventure.renamed.get(section, {}).items()}
        if any(self._is_fresh(section, name) for section in sections) and (sections != ("choices",)):
            name = table[name]
        for _ in table:
            if name in known or name not in table:
                break
            name = table[name]
        return name

    def _is_fresh(self, section: str, old: str) -> bool:
        return old in self._adventure.renamed.get(section, {}) and old not in self._followed.get(section, {})
