"""Blocks that are written in one order and run in another, where that changes what happens."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import combinations

from lantern.loader.assembly.footprints import Footprint, footprints, names_read
from lantern.loader.assembly.ordering import topological_order
from lantern.loader.checked import Keywords
from lantern.loader.diagnostics import Reporter
from lantern.story.blocks import Block, Call, Menu
from lantern.story.edges import children, references
from lantern.story.effects import Add, Assign, Tick
from lantern.story.expressions import Constant
from lantern.story.model import Story
from lantern.story.quoting import quoted

_MOST_KEYS_COMPARED = 100


def check_order(story: Story, keywords: Keywords, reporter: Reporter) -> None:
    ranks = {key: rank for rank, key in enumerate(keywords.story_effects)}

    @cache
    def swapped(keys: tuple[str, ...], step_key: str) -> list[tuple[str, str]]:
        typed = [key for key in keys if key in ranks or key == step_key]
        run = sorted(typed, key=lambda key: ranks.get(key, len(ranks)))
        return [pair for pair in combinations(typed, 2) if run.index(pair[0]) > run.index(pair[1])]

    checker = _Checker(story, reporter)
    for block in story.blocks.values():
        written = block.written.entries()
        if len(written) > 1 and (pairs := swapped(tuple(written), block.step_key)):
            checker.check(block, pairs)
        for effect in block.effects:
            if isinstance(effect, (Assign, Add, Tick)):
                _check_values(block, effect, reporter)


class _Checker:
    def __init__(self, story: Story, reporter: Reporter) -> None:
        self._story, self._reporter = story, reporter
        self._bits: dict[str, int] = {}

    def check(self, block: Block, pairs: list[tuple[str, str]]) -> None:
        """Of each pair of keys, the `lower` is written below the `upper` and runs before it."""
        parts, reported = footprints(block), set[str]()
        for upper, lower in sorted(pairs, key=lambda pair: pair[0] != block.step_key):
            if upper not in parts or lower not in parts or lower in reported:
                continue
            for code, clash in self._clashes(block, upper, lower, parts):
                reported.add(lower)
                message = f"`{lower}` runs before the `{upper}` above it, so {clash}"
                self._reporter.report(code, block.written[lower].heading, message, _advice(block, upper, lower))
                break

    def _clashes(
        self, block: Block, upper: str, lower: str, parts: Mapping[str, Footprint]
    ) -> Iterator[tuple[str, str]]:
        above, below, is_step = parts[upper], parts[lower], upper == block.step_key
        too_soon = below.reads & above.changes
        if is_step and lower == "add":
            too_soon |= below.changes & above.changes
        for name in sorted(too_soon):
            yield "used-too-soon" if is_step else "out-of-order", f"it uses the old value of {quoted(name)}"
        for name in sorted(below.changes & above.reads):
            yield "out-of-order", f"the `{upper}` uses the new value of {quoted(name)}"
        for name in sorted(below.changes & above.changes):
            yield "out-of-order", f"the `{upper}` has the last word on {quoted(name)}"
        if is_step and (below.reads or below.changes):
            reads, changes = _joined(self._in_all[inner.place] for inner in self._run_by(block))
            for name in self._among(below.reads, changes):
                yield "out-of-order", f"it uses the old value of {quoted(name)}"
            for name in self._among(below.changes - self._arguments(block), reads):
                yield "out-of-order", f"the `{upper}` uses the new value of {quoted(name)}"

    def _arguments(self, block: Block) -> set[str]:
        """A `set` below a `call` may well be meant for it, unless it puts a variable back as it started."""
        if not isinstance(block.step, Call):
            return set()
        starts = self._story.variables
        given = (pair for effect in block.effects if isinstance(effect, Assign) for pair in effect.values)
        return {name for name, value in given if name not in starts or value != Constant(starts[name].start)}

    @cached_property
    def _in_all(self) -> dict[str, tuple[int, int]]:
        """What each block reads and changes, with all that it can run. As bits, since sets would grow quadratically."""
        blocks = self._story.blocks
        runs = {place: [block.place for block in self._run_by(blocks[place])] for place in blocks}
        found: dict[str, tuple[int, int]] = {}
        for place in topological_order(runs)[0]:
            own = [(self._mask(it.reads), self._mask(it.changes)) for it in footprints(blocks[place]).values()]
            found[place] = _joined([*own, *(found.get(inner, (0, 0)) for inner in runs[place])])
        return found

    def _run_by(self, block: Block) -> list[Block]:
        elsewhere = (self._story.block_of(it.owner) for it in references(block) if it.section != "clocks")
        return [*children(block), *filter(None, elsewhere)]

    def _mask(self, names: Iterable[str]) -> int:
        return sum(1 << self._bits.setdefault(name, len(self._bits)) for name in names)

    def _among(self, names: set[str], mask: int) -> list[str]:
        return sorted(name for name in names if self._mask([name]) & mask)


def _joined(masks: Iterable[tuple[int, int]]) -> tuple[int, int]:
    reads = changes = 0
    for read, changed in masks:
        reads, changes = reads | read, changes | changed
    return reads, changes


def _advice(block: Block, upper: str, lower: str) -> str:
    if upper == block.step_key and isinstance(block.step, Menu) and block.step.hub:
        return f"move it above `{upper}`, or into the choices that it should follow"
    return (
        f"to run them as written, make each a part of `steps`:\nsteps:\n  - {upper}: ...\n  - {lower}: ...\n"
        f"If `{lower}` is meant to come first, move it above `{upper}`."
    )


def _check_values(block: Block, effect: Assign | Add | Tick, reporter: Reporter) -> None:
    values = effect.values if isinstance(effect, Assign) else effect.amounts
    if not 1 < len(values) <= _MOST_KEYS_COMPARED or all(isinstance(value, Constant) for _, value in values):
        return
    key = "set" if isinstance(effect, Assign) else "add" if isinstance(effect, Add) else "tick"
    uses = {name: names_read([value]) for name, value in values}
    for earlier, later in combinations(uses, 2):
        # Values that go round in a circle are a swap, for which the old ones are wanted.
        if earlier in uses[later] and later not in _reached(earlier, uses):
            message = f"this uses the value that {quoted(earlier)} had before this `{key}`"
            advice = (
                f"for the new value, make each a part of `steps`:\nsteps:\n  - {key}: {{{earlier}: ...}}\n"
                f"  - {key}: {{{later}: ...}}\nIf the old value is meant, write `{later}` before `{earlier}`."
            )
            reporter.report("old-value", block.written[key][later].at, message, advice)
            return


def _reached(start: str, uses: Mapping[str, set[str]]) -> set[str]:
    found, waiting = set[str](), [start]
    while waiting:
        fresh = uses.get(waiting.pop(), set()) - found
        found |= fresh
        waiting += fresh
    return found
