"""Blocks that cannot bear on the course of a story. They get no edges, and their conditions are not tracked."""

from lantern.story.blocks import Block, Branch, Steps
from lantern.story.edges import children
from lantern.story.effects import Achieve, Note
from lantern.story.expressions import Expression


def is_inert(block: Block) -> bool:
    """Whether nothing but text comes of a block, as in most of an epilogue. Whatever is not named here counts."""
    if block.exit is not None or not all(isinstance(effect, Note | Achieve) for effect in block.effects):
        return False
    return block.step is None or (isinstance(block.step, Branch | Steps) and all(map(is_inert, children(block))))


def live_arms(branch: Branch) -> tuple[tuple[Expression | None, Block], ...]:
    """A branch without its last arms, where those are inert."""
    arms = [(condition.expression if condition else None, block) for condition, block in branch.arms]
    while arms and is_inert(arms[-1][1]):
        arms.pop()
    return tuple(arms)
