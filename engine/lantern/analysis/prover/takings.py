"""Finds each `take` that play comes to, but never with its item."""

from collections import defaultdict, deque
from collections.abc import Iterator

from lantern.analysis.prover.graph import START, Edge, Handling
from lantern.analysis.prover.prospects import Prospects
from lantern.loader.diagnostics import Diagnostic
from lantern.story.effects import Give, Take
from lantern.story.expressions import Has
from lantern.story.quoting import quoted


def empty_takings(prospects: Prospects) -> Iterator[Diagnostic]:
    """The diagrams answer for an item that the story asks about. To remember the rest would only slow the proof."""
    edges = [edge for edge in prospects.model.edges if edge in prospects.crossed]
    tracked = prospects.model.fields.by_key
    handlings = dict.fromkeys(handling for edge in edges for handling in edge.handles)
    given = {it.effect.item for it in handlings if isinstance(it.effect, Give)}
    takings = [it for it in handlings if isinstance(it.effect, Take) and it.effect.item in given]
    untracked = {it.effect.item for it in takings if Has(it.effect.item) not in tracked}
    useful = {edge.shows for edge in edges} | (_after_a_gift(edges, untracked) if untracked else set())
    for taking in takings:
        if taking not in useful:
            item = quoted(taking.effect.item)
            help = "give it earlier, or check that this is the item you meant"
            message = f"this `take` can never take anything: no crew has {item} by then"
            yield Diagnostic("never-taken", taking.block.at, message, help)


def _after_a_gift(edges: list[Edge], items: set[str]) -> set[Handling]:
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
            for handling in edge.handles:
                bit = bits.get(handling.effect.item, 0)
                if held & bit:
                    found.add(handling)
                held = held | bit if isinstance(handling.effect, Give) else held & ~bit
            before = may_hold.get(edge.target)
            may_hold[edge.target] = held | (before or 0)
            if may_hold[edge.target] != before and edge.target not in queued:
                queued.add(edge.target)
                waiting.append(edge.target)
    return found
