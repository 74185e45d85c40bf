"""Reads `renamed`, by which players' saves follow the ids that an author has changed."""

from collections.abc import Collection, Iterator

from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.index import KINDS, Symbol, symbols_to
from lantern.story.source import Node


def read_renamed(reader: BlockReader, key: str) -> dict[str, str]:
    """Each old id with the id it has today, however many times it was renamed."""
    nodes = reader.section(f"renamed.{key}")
    if key == "choices":
        return dict(_choices(reader, nodes))
    kind = KINDS[key]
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
    paths: dict[str, list[list[Symbol]]] = {}
    for choice in reader.choices.values():
        paths.setdefault(choice.id, []).append(symbols_to(choice))
    for old, entry in nodes.items():
        node = _latest(nodes, old, paths)
        if not (new := reader.name(node, paths, "choice")):
            continue
        yield old, new
        owner_id = old.rpartition(".")[0]
        # A shared choice is its own owner.
        named = [path for path in paths[new] if owner_id == ".".join(it.name for it in path[:-1] or path)]
        for path in named:
            reader.index.add_path(path[:-1] or path, "renamed", Node(old, entry.heading), len(owner_id))
        for path in named or paths[new]:
            reader.index.add(path[-1], "renamed", node)
