"""The uses of a name in walkthroughs and plans, which the loader's index does not cover."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from lantern.analysis.parts import Drew
from lantern.analysis.simulation.offers import Offers
from lantern.analysis.walkthroughs.model import Step
from lantern.analysis.walkthroughs.reading import read_walkthrough
from lantern.analysis.walkthroughs.runner import MismatchError, Runner
from lantern.editor.buffers import Buffers
from lantern.editor.homes import has_key
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import parse_file
from lantern.loader.index import Symbol, SymbolKind, owner_symbols, symbols_to
from lantern.loader.limits import Quota
from lantern.loader.loading import Loaded
from lantern.loader.locating import PLANS, WALKTHROUGHS, YAML_SUFFIXES
from lantern.loader.sources import SourceSpan
from lantern.machine.events import Chose
from lantern.machine.prompts import Answer, Choose, Decision, Prompt
from lantern.session.setup import first_state
from lantern.story.blocks import Choice, Draw
from lantern.story.source import NOWHERE, Node, Position
from lantern.story.spelling import normal

_IDS: dict[str, SymbolKind] = {
    "at": "scene",
    "scene": "scene",
    "ending": "ending",
    "crew": "character",
    "achieved": "achievement",
    "not_achieved": "achievement",
}
_CHOICES = ("choose", "draw", "offered", "not_offered")


class Use(Struct, frozen=True):
    symbol: Symbol
    span: SourceSpan


def companions_of(loaded: Loaded, buffers: Buffers, name: str) -> Iterator["Companion"]:
    """Those that have that name anywhere in them, and every plan, since a `*` can stand for it."""
    folder = loaded.sources.files[0].parent
    for kind, pattern in ((Walkthrough, f"{WALKTHROUGHS}/**/[!.]*"), (Plan, f"{PLANS}/[!.]*")):
        for path in sorted({file.path for file in buffers.find(folder, pattern) if file.target}):
            if path.suffix.lower() in YAML_SUFFIXES:
                text = buffers.text(path)
                if has_key(text, "rules") if kind is Plan else name in normal(text):
                    yield kind(path, loaded, buffers)


class Companion:
    def __init__(self, path: Path, loaded: Loaded, buffers: Buffers) -> None:
        assert loaded.draft and loaded.expressions
        self.path, self.reporter = path, Reporter()
        self._loaded, self._draft, self._expressions, self._buffers = loaded, loaded.draft, loaded.expressions, buffers
        tree = parse_file(buffers, path, self.reporter, Quota())
        self._root = tree.root if tree else Node(None, NOWHERE)

    def uses(self, name: str) -> list[Use]:
        """Of whatever has that name. One place may stand for several choices."""
        found = []
        for symbol, node, start in self._mentions(name):
            if symbol.name == name and (
                span := self.reporter.sources.span(node.at, node.text(), start, start + len(name))
            ):
                found.append(Use(symbol, span))
        return [*dict.fromkeys(found)]

    def _mentions(self, name: str) -> Iterator[tuple[Symbol, Node, int]]:
        raise NotImplementedError

    def _in_expression(self, node: Node) -> Iterator[tuple[Symbol, Node, int]]:
        return ((symbol, node, start) for symbol, start, _end in self._expressions.parse(node.text(), None)[1])


class Walkthrough(Companion):
    def _mentions(self, name: str) -> Iterator[tuple[Symbol, Node, int]]:
        alike = [symbols_to(choice)[-1] for choice in self._draft.choices.values() if choice.id == name]
        for key, value in self._entries():
            for node in value.each():
                if key in _IDS:
                    yield Symbol(_IDS[key], node.text()), node, 0
                elif key == "expect":
                    yield from self._in_expression(node)
                elif key in ("set", "vars"):
                    yield from (mention for target, _ in node.pairs() for mention in self._in_expression(target))
                elif key in _CHOICES and node.text() == name:
                    meant = self._played.get(node.at, alike if len(alike) == 1 else ())
                    yield from ((symbol, node, 0) for symbol in meant)
                elif key in _CHOICES and (part := self._draft.rules.item_in_option(node.text(), "")):
                    yield Symbol("item", node.text()[part]), node, part.start

    def _entries(self) -> Iterator[tuple[str, Node]]:
        steps = [self._root, *self._root["steps"].each()]
        for step in steps:
            steps += step["repeat"].each()
            yield from (step.entries() if step.is_mapping else {"choose": step}).items()

    @cached_property
    def _played(self) -> dict[Position, set[Symbol]]:
        """Many choices, an item and an option of the rules may have one id, and only play tells which a step means."""
        adventure = self._loaded.adventure
        written = adventure and read_walkthrough(self.path, self._loaded, Reporter(), self._buffers)
        if not adventure or not written:
            return {}
        runner = _NotingRunner(adventure, first_state(adventure, written.setup))
        runner.nodes = dict(_with_nodes(written.steps, written.document["steps"]))
        runner.noted, runner.chosen_at = {}, {}
        with suppress(MismatchError):
            for step in written.steps:
                runner.follow(step)
        return runner.noted


def _with_nodes(steps: tuple[Step, ...], written: Node) -> Iterator[tuple[int, Node]]:
    for step, node in zip(steps, written.each(), strict=True):
        yield id(step), node
        yield from _with_nodes(step.repeat, node["repeat"])


class _NotingRunner(Runner):
    nodes: dict[int, Node]
    noted: dict[Position, set[Symbol]]
    chosen_at: dict[str | None, Prompt]
    """By option, the last prompt at which it was taken."""

    def _answer(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            if isinstance(answer, Choose):
                self.chosen_at[answer.option] = self.game.prompt
            super()._answer([answer])

    def follow(self, step: Step) -> None:
        game, node = self.game, self.nodes[id(step)]
        before, adventure = len(game.events), game.adventure
        super().follow(step)
        taken = [adventure.choices[it.place] for it in game.events[before:] if isinstance(it, Chose)]
        decks = (adventure.decks[it.deck] for it in game.events[::-1] if isinstance(it, Drew)) if step.draw else ()
        waiting = adventure.choices_at(game.stack[-1].place) if game.stack else ()
        self._note(node["choose"] if node.is_mapping else node, taken[::-1], self.chosen_at.get(step.choose))
        self._note(node["draw"], [card.choice for deck in dict.fromkeys(decks) for card in deck.cards.values()])
        self._note(node["offered"], [*waiting], game.prompt)
        self._note(node["not_offered"], [*waiting], game.prompt)

    def _note(self, ids: Node, choices: list[Choice], prompt: Prompt | None = None) -> None:
        for node in ids.each():
            if choice := next((it for it in choices if it.id == node.text()), None):
                self.noted.setdefault(node.at, set()).add(symbols_to(choice)[-1])
            elif isinstance(prompt, Decision):
                if self.game.rules.item_in_option(node.text(), prompt.about):
                    self.noted.setdefault(node.at, set()).add(Symbol("item", node.text()))
                elif any(option.id == node.text() for option in prompt.options):
                    self.noted.setdefault(node.at, set())


class Plan(Companion):
    @cached_property
    def _offers(self) -> Offers:
        return Offers(self._draft)

    def matches(self) -> list[tuple[Node, int]]:
        """Each pattern, with how many offers it stands for."""
        return [(node, len(self._offers.matching(node.text()))) for node in self._patterns()]

    def _patterns(self) -> list[Node]:
        return [node for rule in self._root["rules"].each() for key in ("choose", "avoid") for node in rule[key].each()]

    def _mentions(self, name: str) -> Iterator[tuple[Symbol, Node, int]]:
        for rule in self._root["rules"].each():
            yield from self._in_expression(rule["if"])
        for node in self._patterns():
            parts = node.text().split(".")
            for place, id_ in self._offers.matching(node.text()) if name in parts else ():
                for index, symbol in enumerate(self._path(place, id_, parts[:-1])):
                    if parts[index] == name:
                        yield symbol, node, len(".".join([*parts[:index], ""]))

    def _path(self, place: str, id_: str, owners: list[str]) -> list[Symbol]:
        """A symbol for each part of a pattern. A riddle's answer has none."""
        block = self._draft.blocks[place]
        path = owner_symbols(block.owner) if owners else []
        fits = len(path) == len(owners) and all(map(fnmatchcase, (it.name for it in path), owners))
        if not fits and isinstance(block.step, Draw):
            path = [Symbol("deck", block.step.deck)]
        return path + [symbols_to(it)[-1] for it in self._draft.choices_at(place) if it.id == id_][:1]
