"""A hash of what the author wrote for a block, apart from where and how it is laid out."""

import msgspec

from lantern.session.envelope import checksum
from lantern.story.blocks import Block
from lantern.story.source import Node, flag_in, number_in

_SURROUNDINGS = {"if", "label", "once", "needs", "why", "cost", "hide_odds", "title"}
"""These belong to the choice, arm or scene that the block is."""


def fingerprint(block: Block) -> str:
    own = {key: _canonical(part) for key, part in block.written.entries().items() if key not in _SURROUNDINGS}
    return checksum(msgspec.json.encode(own, order="sorted"))[:8]


def _canonical(node: Node) -> object:
    if isinstance(node.value, str):
        text = " ".join(node.value.split())
        return next((value for value in (flag_in(text), number_in(text)) if value is not None), text or None)
    if isinstance(node.value, list):
        parts = [_canonical(part) for part in node.value]
        return parts[0] if len(parts) == 1 else parts or None
    return {key: _canonical(part) for key, part in node.entries().items()} or None
