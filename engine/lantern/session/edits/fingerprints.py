"""What a block says and does, apart from where it is written."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import Struct

from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep, Procedure
from lantern.session.envelope import checksum
from lantern.story.blocks import Block, Call, Steps
from lantern.story.edges import subtree
from lantern.story.effects import Add, Pay, RuleEffect, Tick
from lantern.story.source import Node, Position

_WHEREABOUTS = {"place", "parent", "following", "key", "rule_effect_keys"}


def fingerprint(block: Block) -> str:
    return checksum(repr(_substance(block)).encode())[:8]


def _substance(value: object) -> object:
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, Node):
        return None
    if isinstance(value, Struct) and not isinstance(value, Position):
        fields = (field for field in value.__struct_fields__ if field not in _WHEREABOUTS)
        return [type(value).__name__, *(_substance(getattr(value, field)) for field in fields)]
    if isinstance(value, Mapping):
        return _substance(tuple(value.items()))
    if isinstance(value, tuple | list):
        return [_substance(part) for part in value]
    if isinstance(value, frozenset | set):
        return sorted(repr(_substance(part)) for part in value)
    return None


def deeds(adventure: Adventure, block: Block, owner: Block) -> dict[str, tuple[int, int]]:
    """For all that would matter if it ran twice: how often the owner has it behind this block, and elsewhere."""
    behind = Counter(_effects(block))
    while block.parent is not None:
        parent = adventure.blocks[block.parent]
        behind.update(_effects(parent))
        if isinstance(parent.step, Steps):
            for earlier in parent.step.sequence[: parent.step.sequence.index(block)]:
                behind.update(_deeds_within(earlier))
        block = parent
    return {deed: (behind[deed], total - behind[deed]) for deed, total in Counter(_deeds_within(owner)).items()}


def _deeds_within(block: Block) -> Iterator[str]:
    for inner in subtree(block):
        yield from _effects(inner)
        if isinstance(inner.step, Call | Procedure) and not isinstance(inner.step, BuiltInStep):
            yield type(inner.step).__name__


def _effects(block: Block) -> Iterator[str]:
    """Without the names that they act on, which the same edit may have changed."""
    for effect in block.effects:
        if isinstance(effect, Add | Tick | Pay):
            yield f"{type(effect).__name__} {effect.amount}"
        elif isinstance(effect, RuleEffect):
            yield type(effect).__name__
