"""What would matter if it ran twice, named by the keys that an author writes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import assert_never

from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Menu, ProcedureStep, Steps
from lantern.story.edges import subtree
from lantern.story.effects import Add, Assign, Give, Note, Pay, RuleEffect, Take, Tick

Tally = Mapping[str, tuple[int, int]]
"""For each side effect: how often a block's owner has it behind that block, and how often elsewhere."""


def tally(adventure: Adventure, block: Block, owner: Block) -> Tally:
    behind = Counter(_of_effects(block))
    while block.parent is not None:
        parent = adventure.blocks[block.parent]
        behind.update(_of_effects(parent))
        if isinstance(parent.step, Steps):
            for earlier in parent.step.sequence[: parent.step.sequence.index(block)]:
                behind.update(_within(earlier))
        block = parent
    return {name: (behind[name], total - behind[name]) for name, total in Counter(_within(owner)).items()}


def would_repeat(saved: Tally, now: Tally) -> bool:
    """Whether something that was behind the player has been moved to where they may meet it again."""
    for names, (was_behind, was_elsewhere) in saved.items():
        # Format 1 counted some keys together, and migrates to `rest|recover`.
        behind, elsewhere = map(sum, zip(*(now.get(name, (0, 0)) for name in names.split("|")), strict=True))
        if behind < was_behind and elsewhere > was_elsewhere:
            return True
    return False


def _within(block: Block) -> Iterator[str]:
    for inner in subtree(block):
        yield from _of_effects(inner)
        match inner.step:
            case None | Menu() | Branch() | Steps():
                pass
            case BuiltInStep(repeatable=True):
                pass
            case Call() | ProcedureStep():
                yield inner.step_key
            case _:
                assert_never(inner.step)


def _of_effects(block: Block) -> Iterator[str]:
    """Without the names that they act on, which the same edit may have changed."""
    yield from block.rule_effect_keys
    for effect in block.effects:
        match effect:
            case Add():
                yield f"add {effect.amount}"
            case Tick():
                yield f"tick {effect.amount}"
            case Pay():
                yield f"credits {effect.amount}"
            case Assign() | Give() | Take() | Note():
                pass  # Twice is the same as once.
            case RuleEffect():
                pass  # Counted above, by its key.
            case _:
                assert_never(effect)
