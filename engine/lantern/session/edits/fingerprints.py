"""A hash of what the author wrote for a block, apart from where and how it is laid out."""

import re
from collections.abc import Mapping

import msgspec

from lantern.session.envelope import checksum
from lantern.story.blocks import Block
from lantern.story.source import Node, flag_in, number_in

_SURROUNDINGS = {"if", "label", "once", "needs", "why", "cost", "hide_odds", "title"}
"""These belong to the choice, arm or scene that the block is."""
_PROSE = {"text", "label", "why", "note", "task", "name", "alt", "verse", "sequence", "cycle", "random"}


def fingerprint(block: Block, former: Mapping[str, str] = {}) -> str:
    """With `former` ids for those of today, it is as it was before they were renamed."""
    parts = {key: part for key, part in block.written.entries().items() if key not in _SURROUNDINGS}
    own = {key: _canonical(part, key, former) for key, part in parts.items()}
    return checksum(msgspec.json.encode(own, order="sorted"))[:8]


def _canonical(node: Node, key: str, former: Mapping[str, str]) -> object:
    if isinstance(node.value, str):
        text = " ".join(node.value.split())
        if former:
            text = re.sub(
                r"\{[^{}:]*" if key in _PROSE else ".+",
                lambda code: re.sub(r"\w+", lambda word: former.get(word[0], word[0]), code[0]),
                text,
            )
        return next((value for value in (flag_in(text), number_in(text)) if value is not None), text or None)
    if isinstance(node.value, list):
        parts = [_canonical(part, key, former) for part in node.value]
        return parts[0] if len(parts) == 1 else parts or None
    return {former.get(name, name): _canonical(part, name, former) for name, part in node.entries().items()} or None
