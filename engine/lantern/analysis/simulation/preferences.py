"""The story choices that a simulated player goes for."""

from collections import Counter
from collections.abc import Sequence

from lantern.analysis.parts import outcomes_of
from lantern.loader.suggestions import suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.steps.ask import Ask
from lantern.story.blocks import Block, Draw, Repeat

PATIENCE = 3
"""How often one game prefers the same choice. Without a limit, a choice that leads back would be taken for ever."""
PATIENCE_IN_A_LOOP = 20
"""The same inside a `repeat`, and counted afresh in each scene, since one routine may run every fight."""

Ranks = dict[tuple[str, str], int]
"""By the place of a waiting block and the id of a choice that it offers. The lowest is wanted most."""


def rank_choices(adventure: Adventure, wanted: Sequence[str]) -> Ranks:
    """Each of `wanted` is a choice's id, or `OWNER.ID` for the one in a certain scene, routine, clock or deck."""
    if not wanted:
        return {}
    offers: dict[str, list[tuple[str, str]]] = {}
    for block in adventure.blocks.values():
        owners = [block.owner.partition(".")[2], *([block.step.deck] if isinstance(block.step, Draw) else ())]
        for id_ in _offered_at(adventure, block):
            for name in (id_, *(f"{owner}.{id_}" for owner in owners)):
                offers.setdefault(name, []).append((block.place, id_))
    ranks: Ranks = {}
    for rank, name in enumerate(wanted):
        if name not in offers:
            alike = [known for known in offers if ("." in known) == ("." in name)]
            raise RefusedError("unknown-option", f'there is no choice "{name}" to prefer; {suggestion(name, alike)}')
        for offer in offers[name]:
            ranks.setdefault(offer, rank)
    return ranks


def _offered_at(adventure: Adventure, block: Block) -> Sequence[str]:
    """The cards of a hand and the answers to a riddle are the player's to choose. A single card is not."""
    if isinstance(block.step, Ask):
        return outcomes_of(block)
    if isinstance(block.step, Draw) and not block.step.hand:
        return ()
    return [choice.id for choice in adventure.choices_at(block.place)]


class Preferences:
    """One game's use of the ranks."""

    def __init__(self, ranks: Ranks) -> None:
        self._ranks = ranks
        self._taken: Counter[tuple[str, tuple[str, str]]] = Counter()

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
