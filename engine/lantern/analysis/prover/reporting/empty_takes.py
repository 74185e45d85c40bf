"""Finds each `take` that play comes to, but never with its item."""

from collections import defaultdict, deque
from collections.abc import Iterator

from lantern.analysis.prover.cfg.graph import START, Edge, ItemTransfer
from lantern.analysis.prover.model import Model
from lantern.loader.diagnostics import Diagnostic
from lantern.story.effects import Give, Take
from lantern.story.expressions import Has
from lantern.story.quoting import quoted


def empty_takes(model: Model, covered: set[Edge]) -> Iterator[Diagnostic]:
    """The diagrams answer for an item that the story asks about. To track the rest would only slow the proof."""
    if not model.adventure.items:
        return
    edges = [edge for edge in model.edges if edge in covered]
    tracked = model.fields.by_key
    transfers = dict.fromkeys(transfer for edge in edges for transfer in edge.transfers)
    given = {it.effect.item for it in transfers if isinstance(it.effect, Give)}
    takes = [it for it in transfers if isinstance(it.effect, Take) and it.effect.item in given]
    untracked = {it.effect.item for it in takes if Has(it.effect.item) not in tracked}
    useful = {edge.covers for edge in edges} | (_after_a_give(edges, untracked) if untracked else set())
    for take in takes:
        if take not in useful:
            item = quoted(take.effect.item)
            help = "give it earlier, or check that this is the item you meant"
            message = f"this `take` can never take anything: no crew has {item} by then"
            yield Diagnostic("never-taken", take.block.at, message, help)


def _after_a_give(edges: list[Edge], items: set[str]) -> set[ItemTransfer]:
    """The handlings of these items that some path comes to with the item given, and not taken since."""
    bits = {item: 1 << index for index, item in enumerate(items)}
    leaving = defaultdict(list)
    for edge in edges:
        leaving[edge.source].append(edge)
    found, may_hold = set(), {START: 0}
    waiting, queued = deque([START]), {START}
    while waiting:
        queued.remove(node := waiting.popleft())
        for edge in leaving[node]:
            held = may_hold[node]
            for transfer in edge.transfers:
                bit = bits.get(transfer.effect.item, 0)
                if held & bit:
                    found.add(transfer)
                held = held | bit if isinstance(transfer.effect, Give) else held & ~bit
            before = may_hold.get(edge.target)
            may_hold[edge.target] = held | (before or 0)
            if may_hold[edge.target] != before and edge.target not in queued:
                queued.add(edge.target)
                waiting.append(edge.target)
    return found
