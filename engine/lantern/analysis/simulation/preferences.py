"""The story choices that a simulated player goes for."""

from collections import Counter
from collections.abc import Sequence

from lantern.analysis.simulation.offers import Offer, Offers
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.story.blocks import Repeat

PATIENCE = 3
"""How often one game prefers the same choice. Without a limit, a choice that leads back would be taken for ever."""
PATIENCE_IN_A_LOOP = 20
"""The same inside a `repeat`, and counted afresh in each scene, since one routine may run every fight."""

Ranks = dict[Offer, int]
"""The lowest is wanted most."""


def rank_choices(adventure: Adventure, wanted: Sequence[str]) -> Ranks:
    if not wanted:
        return {}
    offers = Offers(adventure)
    ranks: Ranks = {}
    for rank, name in enumerate(wanted):
        if not (matches := offers.matching(name)):
            raise RefusedError("unknown-option", f'there is no choice "{name}" to prefer; {offers.advice(name)}')
        for offer in matches:
            ranks.setdefault(offer, rank)
    return ranks


class Preferences:
    """One game's use of the ranks."""

    def __init__(self, ranks: Ranks) -> None:
        self._ranks = ranks
        self._taken: Counter[tuple[str, Offer]] = Counter()

    def pick(self, game: Game, ids: Sequence[str]) -> str | None:
        place = game.stack[-1].place
        offers = [(place, id_) for id_ in ids if (place, id_) in self._ranks]
        scene, patience = (game.scene, PATIENCE_IN_A_LOOP) if offers and _is_in_a_loop(game) else ("", PATIENCE)
        wanted = [offer for offer in offers if self._taken[scene, offer] < patience]
        if not wanted:
            return None
        best = min(wanted, key=self._ranks.__getitem__)
        self._taken[scene, best] += 1
        return best[1]


def _is_in_a_loop(game: Game) -> bool:
    for frame in game.stack:
        block = game.adventure.blocks.get(frame.place)
        while block := game.adventure.blocks[block.parent] if block and block.parent else None:
            if isinstance(block.step, Repeat):
                return True
    return False
