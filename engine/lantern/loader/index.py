"""Where each name of an adventure is defined, and where it is used."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from lantern.loader.sources import Sources, SourceSpan
from lantern.story.blocks import Choice
from lantern.story.source import Node, Position

SymbolKind = Literal[
    "scene", "ending", "routine", "shared choice", "choice",
    "variable", "clock", "condition", "item", "character", "foe", "vehicle", "deck", "card", "achievement",
]  # fmt: skip
SECTIONS: dict[SymbolKind, str] = {
    "scene": "scenes",
    "ending": "endings",
    "routine": "routines",
    "shared choice": "shared_choices",
    "variable": "vars",
    "clock": "clocks",
    "condition": "conditions",
    "item": "items",
    "character": "crew",
    "foe": "foes",
    "vehicle": "vehicles",
    "deck": "decks",
    "achievement": "achievements",
}
"""Where each kind is defined. A choice is defined in its menu, and a card in its deck."""
KINDS = {key: kind for kind, key in SECTIONS.items()}

Role = Literal[
    "definition", "condition", "text", "value", "who", "rules",
    "start", "pregens", "inherits", "passes_on", "renamed",
    "goto", "end", "call", "offer", "set", "add", "tick", "give", "take",
    "draw", "reset", "achieve", "into", "show", "in_reach", "cost", "decks",
]  # fmt: skip
"""`text` is between braces, `value` in any other expression, `who` wherever a character is wanted, and `rules` under
a rule system's own key. Those from `start` on are the key that the name is under."""


class Symbol(Struct, frozen=True, gc=False):
    kind: SymbolKind
    name: str
    owner: str = ""
    """For a choice or a card, whose id is its own only within `scenes.hall` or `decks.night`, say."""


def owner_symbols(owner: str) -> list[Symbol]:
    """One, or for a card its deck and itself."""
    section, name, *card = owner.split(".")
    return [Symbol(KINDS[section], name), *(Symbol("card", id_, f"decks.{name}") for id_ in card)]


def symbols_to(choice: Choice) -> list[Symbol]:
    """What it is written in, and then the choice or card itself."""
    path = owner_symbols(choice.block.owner)
    is_its_own_owner = path[-1].kind in ("card", "shared choice") and path[-1].name == choice.id
    return path if is_its_own_owner else [*path, Symbol("choice", choice.id, choice.block.owner)]


class Occurrence(Struct, frozen=True, gc=False):
    """A name at `value[start:end]`, in the scalar at `at`. `Index.span` says where in the file that is."""

    symbol: Symbol
    role: Role
    at: Position
    value: str
    start: int
    end: int


class Index:
    """Filled during assembly, and asked afterwards. A name that stands for nothing is not in it."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._added: list[Occurrence] = []
        self.misspelt: set[Symbol] = set()
        """Those that a mistaken name in a condition or text was taken to mean."""

    def define(self, symbol: Symbol, node: Node) -> None:
        """`node` is the value under its id."""
        self._added.append(Occurrence(symbol, "definition", node.heading, symbol.name, 0, len(symbol.name)))

    def add(self, symbol: Symbol, role: Role, node: Node, start: int = 0, end: int | None = None) -> None:
        value = node.text()
        self._added.append(Occurrence(symbol, role, node.at, value, start, len(value) if end is None else end))

    def add_path(self, path: list[Symbol], role: Role, node: Node, end: int | None = None) -> None:
        """For a name with dots, such as `market.gossip`, that is the last parts of that path."""
        end = len(node.text()) if end is None else end
        for symbol in reversed(path):
            if end > 0:
                self.add(symbol, role, node, end - len(symbol.name), end)
                end -= len(symbol.name) + 1

    @cached_property
    def occurrences(self) -> dict[Symbol, list[Occurrence]]:
        """What an alias repeats is there once, at its anchor."""
        found: dict[Symbol, list[Occurrence]] = {}
        for occurrence in dict.fromkeys(self._added):
            found.setdefault(occurrence.symbol, []).append(occurrence)
        return found

    def with_role(self, *roles: Role) -> set[Symbol]:
        wanted = set(roles)
        return {occurrence.symbol for occurrence in self._added if occurrence.role in wanted}

    def definitions(self, *kinds: SymbolKind) -> list[Occurrence]:
        wanted = set(kinds)
        return [it for it in self._added if it.symbol.kind in wanted and it.role == "definition"]

    def definition(self, symbol: Symbol) -> Occurrence | None:
        """None for what the engine defines: a pregenerated character, or `crew_lost`."""
        return next((it for it in self.occurrences.get(symbol, ()) if it.role == "definition"), None)

    def uses(self, symbol: Symbol) -> list[Occurrence]:
        return [it for it in self.occurrences.get(symbol, ()) if it.role != "definition"]

    def span(self, occurrence: Occurrence) -> SourceSpan | None:
        """None only where a mistake, such as `who:ada` with no space, left the name with no place of its own."""
        return self._sources.span(occurrence.at, occurrence.value, occurrence.start, occurrence.end)

    def at(self, file: str, offset: int) -> Occurrence | None:
        """The name that a cursor at that offset is in or touches."""
        line = self._sources.line_at(file, offset)
        above = [it for it in self._added if it.at.line <= line and it.at.file == file]
        # Only the last value that starts on an earlier line can run on into this one.
        first = max((it.at.line for it in above if it.at.line < line), default=line)
        spans = ((it, self.span(it)) for it in above if it.at.line >= first)
        return next((it for it, span in spans if span and span.start <= offset <= span.end), None)
