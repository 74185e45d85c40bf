"""Reads `renamed`, by which players' saves follow the ids that an author has changed."""

from collections.abc import Collection, Iterator

from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.index import SECTIONS, Symbol
from lantern.story.source import Node

_KINDS = {key: kind for kind, key in SECTIONS.items()}


def read_renamed(reader: BlockReader, key: str) -> dict[str, str]:
    """Each old id with the id it has today, however many times it was renamed."""
    nodes = reader.section(f"renamed.{key}")
    if key == "choices":
        return dict(_choices(reader, nodes))
    kind = _KINDS[key]
    found = {old: reader.reference(_latest(nodes, old, reader.ids(kind)), kind, "renamed") for old in nodes}
    return {old: new for old, new in found.items() if new}


def _latest(nodes: dict[str, Node], old: str, known: Collection[str]) -> Node:
    owner, node, followed = old.rpartition(".")[0], nodes[old], {old}
    while node.text() not in known:
        later = next((key for key in (f"{owner}.{node.text()}", node.text()) if key in nodes), None)
        if later is None or later in followed:
            break
        followed.add(later)
        node = nodes[later]
    return node


def _choices(reader: BlockReader, nodes: dict[str, Node]) -> Iterator[tuple[str, str]]:
    """An entry for `OWNER_ID.ID` uses that owner and its choice. Any other uses every choice with the new id."""
    owners: dict[str, list[str]] = {}
    for choice in reader.choices.values():
        owners.setdefault(choice.id, []).append(choice.block.owner)
    for old, entry in nodes.items():
        node = _latest(nodes, old, owners)
        if not (new := reader.name(node, owners, "choice")):
            continue
        yield old, new
        owner_id = old.rpartition(".")[0]
        named = [owner for owner in owners[new] if owner.partition(".")[2] == owner_id]
        for owner in named:
            symbol = Symbol(_KINDS[owner.partition(".")[0]], owner_id)
            reader.index.add(symbol, "renamed", Node(old, entry.heading), 0, len(owner_id))
        for owner in named or owners[new]:
            is_shared = owner == f"shared_choices.{new}"
            reader.index.add(
                Symbol("shared choice", new) if is_shared else Symbol("choice", new, owner), "renamed", node
            )
