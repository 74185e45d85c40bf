"""Which scene leads to which. It reads a draft, whose ids may name nothing."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from lantern.analysis.naming import as_written, place_name
from lantern.analysis.parts import is_chance_node, outcome_blocks, outcomes_of
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.file_names import relative
from lantern.loader.sources import Sources
from lantern.machine.adventure import Adventure
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block, Deck, Draw, End, Goto, Return
from lantern.story.edges import Nested, edges, references, target
from lantern.story.model import CREW_LOST
from lantern.story.source import Position

Kind = Literal["scene", "ending", "clock", "deck", "missing"]


class Edge(Struct, frozen=True):
    """An exit, a draw or a tick. `choice` is the label of the last choice before it, and `outcome` the last outcome."""

    to: str
    choice: str = ""
    outcome: str = ""
    by_chance: bool = False
    roll: str = ""
    """Whose outcome that is, if it could be taken for another's."""
    fills: bool = False
    """It ticks a clock, and goes nowhere by itself."""


class Node(Struct):
    """A box on the map. A `missing` one is named by an exit or a draw, and written nowhere."""

    kind: Kind
    name: str
    title: str
    at: Position | None
    block: Block | None = None
    exits: list[Edge] = []
    rolls: list[str] = []
    """The keys of the steps in it that throw dice: `test`, `fight`."""
    asks: bool = False
    faults: list[Diagnostic] = []

    @property
    def id(self) -> str:
        return node_id(self.kind, self.name)


class Graph(Struct, frozen=True):
    adventure: Adventure
    nodes: dict[str, Node]
    files: dict[str, list[Node]]
    """By the file's name within the adventure. Nodes that are written nowhere are under the empty name."""
    faults: Sequence[Diagnostic]

    @property
    def start(self) -> str:
        return node_id("scene", self.adventure.start)


def node_id(kind: str, name: str) -> str:
    """Safe as a name in Mermaid, DOT and HTML, whatever the draft's id holds."""
    return f"{kind}_{re.sub('[^A-Za-z0-9_]', lambda odd: f'__{ord(odd[0]):x}', name)}"


def graph_of(adventure: Adventure, sources: Sources, faults: Sequence[Diagnostic]) -> Graph:
    nodes = [Node("scene", name, s.title or name, s.block.at, s.block) for name, s in adventure.scenes.items()]
    nodes += [Node("clock", name, c.name, c.at, c.when_full) for name, c in adventure.clocks.items()]
    nodes += [Node("deck", name, name, deck.at) for name, deck in adventure.decks.items()]
    missing: dict[str, None] = {}
    for node in nodes:
        _find_exits(adventure, node, missing)
    nodes = _without_idle_clocks(nodes)
    reached = {edge.to for node in nodes for edge in node.exits}
    for name, ending in adventure.endings.items():
        if ending.at or node_id("ending", CREW_LOST) in reached:
            nodes.append(Node("ending", name, ending.title, ending.at))
    nodes += [Node("missing", name, name, None) for name in missing]
    _place_faults(nodes, sources, faults)
    folder = sources.files[0].parent
    files: dict[str, list[Node]] = {}
    for node in nodes:
        files.setdefault(str(relative(node.at.file, folder)) if node.at else "", []).append(node)
    return Graph(adventure, {node.id: node for node in nodes}, files, faults)


def _without_idle_clocks(nodes: list[Node]) -> list[Node]:
    """A clock has a box if filling it changes the scene, even by way of another clock."""
    idle = {node.id: node for node in nodes if node.kind == "clock"}
    while busy := [name for name, clock in idle.items() if any(edge.to not in idle for edge in clock.exits)]:
        for name in busy:
            del idle[name]
    for node in nodes:
        node.exits = [edge for edge in node.exits if edge.to not in idle]
    return [node for node in nodes if node.id not in idle]


def _find_exits(adventure: Adventure, node: Node, missing: dict[str, None]) -> None:
    """A routine or a shared choice counts as part of each scene that uses it, and of each choice."""
    waiting = [(node.block, Edge(""), node.block.owner)] if node.block else []
    if node.kind == "deck":
        waiting = [
            (block, Edge("", name, by_chance=True), block.owner)
            for name, block in reversed(deck_blocks(adventure.decks[node.name]))
        ]
    visited = set()
    while waiting:
        block, way, home = waiting.pop()
        if block.place in adventure.choices:
            label = as_written(adventure.choices[block.place].label)
            way, home = Edge("", label or way.choice, by_chance=node.kind == "deck"), block.owner
        if (block.place, way.choice) in visited:
            continue
        visited.add((block.place, way.choice))
        asks = isinstance(block.step, Ask)
        rolls = isinstance(block.step, DiceRoll) or (bool(outcomes_of(block)) and not asks)
        node.asks |= asks
        if rolls and block.step_key not in node.rolls:
            node.rolls.append(block.step_key)
        for kind, name in _destinations(adventure, block):
            if kind == "missing":
                missing[name] = None
            node.exits.append(replace(way, to=node_id(kind, name), fills=kind == "clock"))
        named = {inner.place: name for name, inner in outcome_blocks(block).items()} if is_chance_node(block) else {}
        for inner in reversed(list(_inside(adventure, block))):
            onward = way
            if inner.place in named:
                roll = _roll_name(block, is_elsewhere=block.owner != home) if way.outcome or block.owner != home else ""
                onward = Edge("", way.choice, _outcome_name(block, named[inner.place]), way.by_chance or rolls, roll)
            waiting.append((inner, onward, home))


def _roll_name(block: Block, is_elsewhere: bool) -> str:
    name = block.step.name if isinstance(block.step, DiceRoll | RandomTable) else None
    return (name and as_written(name)) or (place_name(block.owner) if is_elsewhere else "")


def _outcome_name(block: Block, outcome: str) -> str:
    label = block.step.labels.get(outcome) if isinstance(block.step, RandomTable) else None
    return (label and as_written(label)) or outcome


def deck_blocks(deck: Deck) -> list[tuple[str, Block]]:
    """Each card by its id, and then the `otherwise`."""
    cards = [(name, card.choice.block) for name, card in deck.cards.items()]
    return cards + ([("otherwise", deck.otherwise)] if deck.otherwise else [])


def _destinations(adventure: Adventure, block: Block) -> Iterator[tuple[Kind, str]]:
    for reference in references(block):
        if reference.section == "clocks" and reference.name in adventure.clocks:
            yield "clock", reference.name
    if isinstance(block.step, Draw):
        yield "deck" if block.step.deck in adventure.decks else "missing", block.step.deck
    match way_out := block.exit:
        case Goto(scene):
            yield "scene" if scene in adventure.scenes else "missing", scene
        case End(ending):
            yield "ending" if ending in adventure.endings else "missing", ending
        case Return() | None:
            pass
        case _:
            assert_never(way_out)


def _inside(adventure: Adventure, block: Block) -> Iterator[Block]:
    """A clock or a deck has a box of its own."""
    for edge in edges(block):
        if (isinstance(edge, Nested) or edge.section not in ("clocks", "decks")) and (inner := target(adventure, edge)):
            yield inner


def _place_faults(nodes: Sequence[Node], sources: Sources, faults: Sequence[Diagnostic]) -> None:
    """A fault belongs to the last node that begins before it, unless a line further left has closed that node."""
    written = sorted(((node.at, node) for node in nodes if node.at), key=itemgetter(0))
    closed_at: dict[str, int] = {}
    for fault in faults:
        index = bisect(written, _rightmost(fault.at), key=itemgetter(0))
        if index and written[index - 1][0].file == fault.at.file:
            at, node = written[index - 1]
            if node.id not in closed_at:
                closed_at[node.id] = _closing_line(at, sources.lines(at.file))
            if fault.at.line < closed_at[node.id]:
                node.faults.append(fault)


def _closing_line(at: Position, lines: Sequence[str]) -> int:
    margins = ((number, lines[number - 1][: at.column].strip()) for number in range(at.line + 1, len(lines) + 1))
    return next((number for number, margin in margins if margin and margin[0] != "#"), len(lines) + 1)


def _rightmost(at: Position) -> Position:
    return Position(at.file, at.line, at.column + 1)
