"""Where seeded dice, draws and varying text come from."""

from collections.abc import Mapping
from hashlib import blake2b
from heapq import nsmallest
from math import log

from lantern.machine.events import VariedNarration
from lantern.machine.prompts import Deal, Dealt, Dice, Roll
from lantern.story.text import Prose

TEXT = "text "
"""Starts the key of each count that is a varying passage's."""
_DRAWS = 2**64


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

    def roll(self, place: str, roll: Roll, term: int = 0) -> Dice:
        """Each term and each die is drawn by itself, so paying for a third die leaves the others as they were."""
        key = f"{place} {roll.about} {term}" if term else f"{place} {roll.about}"
        turn = self._count(key)
        return Dice(tuple(1 + self._draw(key, turn, die) % roll.sides for die in range(roll.count)))

    def deal(self, place: str, deal: Deal) -> Dealt:
        """The cards run an exponential race at their weights (Efraimidis and Spirakis), and the first home are dealt.

        Each has its own luck, so one that is added or hidden changes no deal that it is not in.
        """
        key = f"{place} draw"
        turn = self._count(key)
        times = {
            card: -log((self._draw(key, turn, card) + 1) / _DRAWS) / weight
            for card, weight in zip(deal.cards, deal.weights, strict=True)
        }
        return Dealt(tuple(nsmallest(deal.count, times, key=times.__getitem__)))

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

    def _draw(self, key: str, turn: int, index: int | str) -> int:
        return int.from_bytes(blake2b(f"{self.seed} {key} {turn} {index}".encode(), digest_size=8).digest())
