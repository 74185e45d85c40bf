"""The names by which `--prefer` and a plan know the choices that a player may be offered."""

import re
from collections.abc import Sequence
from fnmatch import translate

from lantern.analysis.parts import outcomes_of
from lantern.loader.diagnostics import did_you_mean
from lantern.loader.suggestions import nearest, suggestion
from lantern.machine.adventure import Adventure
from lantern.steps.ask import Ask
from lantern.story.blocks import Block, Draw

Offer = tuple[str, str]
"""The place of a waiting block, and the id of a choice that it offers."""


class Offers:
    """A name is a choice's id, or `OWNER.ID` for the one in a certain scene, routine, clock, deck or card."""

    def __init__(self, adventure: Adventure) -> None:
        self._named: dict[str, list[Offer]] = {}
        for block in adventure.blocks.values():
            for id_ in _offered_at(adventure, block):
                names = [id_, f"{block.owner.partition('.')[2]}.{id_}"]
                if isinstance(block.step, Draw) and id_ in adventure.decks[block.step.deck].cards:
                    names.append(f"{block.step.deck}.{id_}")
                for name in names:
                    self._named.setdefault(name, []).append((block.place, id_))

    def matching(self, pattern: str) -> list[Offer]:
        """A `*` never takes in a dot, or `buy_*` would be every choice in a scene called `buy_fuel`."""
        if "*" not in pattern:
            return self._named.get(pattern, [])
        return [offer for name in self._fitting(pattern) for offer in self._named[name]]

    def advice(self, pattern: str) -> str:
        """For one that matches nothing."""
        if fuller := self._fitting(f"*.{pattern}"):
            return did_you_mean(pattern, f"{fuller[0].partition('.')[0]}.{pattern}")
        if self._fitting(f"{pattern}.*"):
            return f'for every choice there, write "{pattern}.*"'
        alike = self._with_dots_of(pattern) or list(self._named)
        if pattern.endswith("*") and (stem := pattern[:-1]):
            # The start of a name is compared with the starts of the others.
            cut = (name[: end.end()] for name in alike for end in re.finditer(r"[._]|$", name))
            if meant := nearest(stem, dict.fromkeys(it for it in cut if it.count(".") == stem.count("."))):
                return did_you_mean(pattern, f"{meant}*")
        return suggestion(pattern, alike)

    def _fitting(self, pattern: str) -> list[str]:
        fits = re.compile(translate(re.sub(r"[?\[]", r"[\g<0>]", pattern))).match
        return list(filter(fits, self._with_dots_of(pattern)))

    def _with_dots_of(self, pattern: str) -> list[str]:
        dots = pattern.count(".")
        return [name for name in self._named if name.count(".") == dots]


def _offered_at(adventure: Adventure, block: Block) -> Sequence[str]:
    """The cards of a hand and the answers to a riddle are the player's to choose. A single card is not."""
    if isinstance(block.step, Ask):
        return outcomes_of(block)
    if isinstance(block.step, Draw) and not block.step.hand:
        return ()
    return [choice.id for choice in adventure.choices_at(block.place)]
