"""The loop that a game is in, which tells a walkthrough's `repeat` when a round has been cut short."""

from lantern.machine.game import Game
from lantern.story.blocks import Repeat

MOST_ROUNDS = 1_000

Loop = tuple[str, ...]
"""A scene, the places that wait under the loop, such as the call of its routine, and the loop's own."""


def loops_around(game: Game) -> list[Loop]:
    """Outermost first. The scene counts as one, since it may be a hub or come back to itself."""
    blocks, places = game.adventure.blocks, [frame.place for frame in game.stack]
    loops: list[Loop] = [(game.scene,)] if game.ending is None else []
    for height, place in enumerate(places):
        block, around = blocks.get(place), []
        while block and block.parent is not None:
            block = blocks[block.parent]
            if isinstance(block.step, Repeat):
                around.append((game.scene, *places[:height], block.place))
        loops += reversed(around)
    return loops
