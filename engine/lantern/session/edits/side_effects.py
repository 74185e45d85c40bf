"""What would matter if it ran twice, named by the keys that an author writes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import assert_never

from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Draw, Menu, ProcedureStep, Repeat, Steps
from lantern.story.edges import subtree
from lantern.story.effects import (
    Achieve,
    Add,
    Assign,
    Charge,
    Give,
    Join,
    Leave,
    Note,
    Pay,
    Reset,
    RuleEffect,
    Take,
    Tick,
)
from lantern.story.expressions import Actor, Constant, Credits, Expression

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
            case None | Menu() | Branch() | Steps() | Repeat():
                pass
            case BuiltInStep(repeatable=True):
                pass
            case Call() | Draw() | ProcedureStep():
                yield inner.step_key
            case _:
                assert_never(inner.step)


def _of_effects(block: Block) -> Iterator[str]:
    """Without the names that they act on, which the same edit may have changed."""
    yield from block.rule_effect_keys
    for effect in block.effects:
        match effect:
            case Add():
                yield from (_named("add", amount) for _name, amount in effect.amounts)
            case Tick():
                yield from (_named("tick", amount) for _name, amount in effect.amounts)
            case Pay():
                yield _named("credits", effect.amount)
            case Charge():
                for purse, amount in effect.amounts:
                    yield _named("credits" if isinstance(purse, Credits) else "add", amount, "-")
            case Assign():
                yield from ("set" for _name, value in effect.values if not isinstance(value, Constant | Actor))
            case Reset():
                yield "reset"
            case Give() | Take() | Note() | Join() | Leave() | Achieve():
                pass  # Twice is the same as once.
            case RuleEffect():
                pass  # Counted above, by its key.
            case _:
                assert_never(effect)


def _named(key: str, amount: Expression, sign: str = "") -> str:
    return f"{key} {sign}{amount.value}" if isinstance(amount, Constant) else key
