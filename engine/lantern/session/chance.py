"""Where seeded dice and varying text come from."""

from collections.abc import Mapping
from hashlib import blake2b

from lantern.machine.decks import dealt
from lantern.machine.events import VariedNarration
from lantern.machine.prompts import Deal, Dealt, Dice, Roll
from lantern.story.text import Prose

TEXT = "text "
"""Starts the key of each count that is a varying passage's."""


class SeededRandom:
    """Each result depends only on the seed, on where it is asked for, and on how often it has been asked for there.

    So undoing, reloading or rolling for something else first changes nothing. `counts` is all there is to save.
    """

    def __init__(
        self, seed: int, counts: Mapping[str, int] | None = None, aliases: Mapping[str, str] | None = None
    ) -> None:
        self.seed = seed
        self.counts = dict(counts or {})
        self.aliases = dict(aliases or {})
        """The key that a passage had when it was first told, by the key that an edit has given it."""

    def roll(self, place: str, roll: Roll) -> Dice:
        """Each die is drawn by itself, so paying for a third leaves the first two as they were."""
        key = f"{place} {roll.about}"
        turn = self._count(key)
        return Dice(tuple(1 + self._draw(key, turn, die) % roll.sides for die in range(roll.count)))

    def deal(self, place: str, deal: Deal) -> Dealt:
        key = f"{place} draw"
        turn = self._count(key)
        return dealt(deal, lambda index, tickets: self._draw(key, turn, index) % tickets)

    def vary(self, narration: VariedNarration) -> tuple[Prose, ...]:
        """Random variants are dealt like cards: every one is seen before any comes round again."""
        key, variants = self.counter_of(narration), narration.variants
        turn = self._count(key)
        if narration.order == "sequence":
            return variants[min(turn, len(variants) - 1)]
        deal, card = divmod(turn, len(variants))
        if narration.order == "random":
            card = sorted(range(len(variants)), key=lambda index: self._draw(key, deal, index))[card]
        return variants[card]

    def counter_of(self, narration: VariedNarration) -> str:
        return TEXT + self.aliases.get(narration.key, narration.key)

    def _count(self, key: str) -> int:
        before = self.counts.get(key, 0)
        self.counts[key] = before + 1
        return before

    def _draw(self, key: str, turn: int, index: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed} {key} {turn} {index}".encode(), digest_size=8).digest())
