"""Reads `renamed`, by which players' saves follow the ids that an author has changed."""

from collections.abc import Collection, Iterator

from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.index import SECTIONS, Symbol
from lantern.story.blocks import Choice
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
    symbols: dict[str, list[Symbol]] = {}
    for choice in reader.choices.values():
        symbols.setdefault(choice.id, []).append(_symbol(choice))
    for old, entry in nodes.items():
        node = _latest(nodes, old, symbols)
        if not (new := reader.name(node, symbols, "choice")):
            continue
        yield old, new
        owner_id = old.rpartition(".")[0]
        named = [symbol for symbol in symbols[new] if owner_id == _holder(symbol)]
        for symbol in named:
            _index_owner(reader, symbol.owner or f"shared_choices.{new}", Node(old, entry.heading))
        for symbol in named or symbols[new]:
            reader.index.add(symbol, "renamed", node)


def _symbol(choice: Choice) -> Symbol:
    owner = choice.block.owner
    if owner == f"shared_choices.{choice.id}":
        return Symbol("shared choice", choice.id)
    around, _, last = owner.rpartition(".")
    is_card = around.startswith("decks.") and last == choice.id
    return Symbol("card", choice.id, around) if is_card else Symbol("choice", choice.id, owner)


def _holder(symbol: Symbol) -> str:
    """What an entry writes before the id: `hall`, or `night.wake` for a choice inside a card."""
    return symbol.owner.partition(".")[2] or symbol.name


def _index_owner(reader: BlockReader, owner: str, key: Node) -> None:
    section, name, *card = owner.split(".")
    reader.index.add(Symbol(_KINDS[section], name), "renamed", key, 0, len(name))
    if card:
        start = len(name) + 1
        reader.index.add(Symbol("card", card[0], f"decks.{name}"), "renamed", key, start, start + len(card[0]))
