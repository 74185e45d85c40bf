"""Reads a walkthrough's file, and checks the names in it against the adventure."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lantern.analysis.walkthroughs.model import ANY, Step, Walkthrough
from lantern.bundled import bundled
from lantern.loader import filesystem
from lantern.loader.assembly.tokens import names_in
from lantern.loader.diagnostics import Reporter, did_you_mean
from lantern.loader.documents import read_document
from lantern.loader.file_names import as_stored
from lantern.loader.filesystem import FileSystem
from lantern.loader.loading import Loaded
from lantern.loader.suggestions import Vocabulary, suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.envelope import EnvelopeError, Fault, from_bytes
from lantern.session.saves.crew_files import read_crew
from lantern.session.setup import Setup, first_state
from lantern.session.storage.disk import DISK
from lantern.story.expressions import Condition
from lantern.story.quoting import quoted
from lantern.story.source import Node, flag_in, number_in, single_spaced
from lantern.story.values import NOBODY, TEXT, Kind, Value


@cache
def walkthrough_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((bundled("schemas") / "walkthrough.schema.json").read_bytes())
    return schema


_CREW_FAULTS: dict[Fault, str] = {
    "foreign": "This crew is not one of Lantern's.",
    "edited": "This crew has been changed since Lantern wrote it.",
    "misshapen": "This crew is not the right kind of file ({detail}).",
    "torn": "This crew is cut short or is not JSON.",
    "newer": "This crew is in format {detail}, which needs a newer Lantern.",
}


def read_walkthrough(
    path: Path, loaded: Loaded, reporter: Reporter, files: FileSystem = filesystem.DISK
) -> Walkthrough | None:
    """None if `reporter` has been told of an error."""
    adventure = loaded.adventure
    assert adventure is not None
    root = read_document(path, walkthrough_schema(), reporter, files)
    if root is None:
        return None
    reader = _StepReader(loaded, adventure, reporter)
    endings = _Ids("ending", {name: ending.title for name, ending in adventure.endings.items()}, reporter)
    setup = _setup(Setup(at=reader.scenes.named(root["at"])), root, path.parent, adventure, reporter)
    steps = tuple(map(reader.step, root["steps"].each()))
    ending = endings.named(root["ending"])
    return None if reporter.has_errors else Walkthrough(setup, steps, ending, root)


def _word(node: Node) -> str | None:
    return node.value if isinstance(node.value, str) else None


def _words(node: Node) -> tuple[str, ...]:
    return tuple(element.text() for element in node.each())


class _Ids:
    """Those of one kind, which a walkthrough may name."""

    def __init__(self, what: str, titles: Mapping[str, str], reporter: Reporter) -> None:
        self._what, self._known, self._reporter = what, Vocabulary(titles), reporter
        self._by_title = {title.casefold(): id_ for id_, title in reversed([*titles.items()])}

    def named(self, node: Node) -> str | None:
        name = _word(node)
        if name is None or name in self._known:
            return name
        titled = self._by_title.get(name.casefold())
        advice = did_you_mean(name, titled) if titled else suggestion(name, self._known)
        code = f"unknown-{self._what}" if self._what in ("scene", "ending") else "unknown-name"
        self._reporter.report(code, node.at, f"there is no {self._what} {quoted(name)}", advice)
        return None

    def all_named(self, node: Node) -> tuple[str, ...]:
        return tuple(filter(None, map(self.named, node.each())))


class _StepReader:
    def __init__(self, loaded: Loaded, adventure: Adventure, reporter: Reporter) -> None:
        self._loaded, self._reporter, self._kinds = loaded, reporter, adventure.kinds()
        self.scenes = _Ids("scene", {name: scene.title for name, scene in adventure.scenes.items()}, reporter)
        self._choices = _Ids("choice", {choice.id: "" for choice in adventure.choices.values()}, reporter)
        self._cards = _Ids("card", {card: "" for deck in adventure.decks.values() for card in deck.cards}, reporter)
        self._variables = _Ids("variable", dict.fromkeys(self._kinds, ""), reporter)
        self._achievements = _Ids("achievement", {id_: it.name for id_, it in adventure.achievements.items()}, reporter)

    def step(self, node: Node) -> Step:
        if not node.value and not node.rejected:
            advice = "give the id of a choice, or remove the step"
            self._reporter.report("wrong-type", node.at, "this step is empty", advice)
        if not node.is_mapping:
            return Step(choose=_word(node))
        # An id that names nothing is never on offer, so `not_offered` would pass whatever the game did.
        self._choices.all_named(node["not_offered"])
        return Step(
            repeat=self._round(node["repeat"]),
            aside=_word(node["aside"]),
            choose=_word(node["choose"]),
            draw=self._draw(node),
            text=_word(node["text"]),
            dice=tuple(face.number() for face in node["dice"].each()) or None,
            outcome=_word(node["outcome"]),
            scene=self.scenes.named(node["scene"]),
            expect=tuple(filter(None, map(self._condition, node["expect"].each()))),
            vars=dict(self._values(node["vars"])),
            crew=_crew(node["crew"]) if "crew" in node else None,
            achieved=self._achievements.all_named(node["achieved"]),
            not_achieved=self._achievements.all_named(node["not_achieved"]),
            see=_words(node["see"]),
            not_see=_words(node["not_see"]),
            offered=_words(node["offered"]),
            not_offered=_words(node["not_offered"]),
        )

    def _round(self, node: Node) -> tuple[Step, ...]:
        steps = tuple(map(self.step, node.each()))
        for step, written in zip(steps, node.each(), strict=True):
            if step.repeat:
                fault, advice = "a `repeat` cannot hold another", "write them one after the other"
                self._reporter.report("conflicting-keys", written["repeat"].heading, fault, advice)
        if steps and steps[0].choose is None and not self._reporter.has_errors:
            fault, advice = "a `repeat` must begin with a choice", "it goes on for as long as that choice is on offer"
            self._reporter.report("missing-key", node.each()[0].at, fault, advice)
        return steps

    def _draw(self, step: Node) -> tuple[str, ...] | None:
        node, keys = step["draw"], list(step.entries())
        cards = (ANY,) if _words(node) == (ANY,) else self._cards.all_named(node)
        if len(set(cards)) < len(cards):
            self._reporter.report("duplicate-key", node.at, "a hand cannot hold a card twice", "name each card once")
        if _word(step["choose"]) in cards and keys.index("draw") < keys.index("choose"):
            fault, advice = "`choose` takes effect before `draw`", "to choose from this hand, do so in the next step"
            self._reporter.report("conflicting-keys", step["choose"].heading, fault, advice)
        return cards or None

    def _condition(self, node: Node) -> Condition | None:
        for name in names_in(node.text()):
            if self._kinds.get(name) == TEXT:
                fault, advice = "no condition can read text", f"check it with `vars: {{{name}: ...}}`"
                self._reporter.report("type-mismatch", node.at, fault, advice)
                return None
        return self._loaded.condition(node, self._reporter)

    def _values(self, node: Node) -> Iterator[tuple[str, Value]]:
        for key, given in node.pairs():
            if (name := self._variables.named(key)) and (typed := _word(given)) is not None:
                kind = self._kinds[name]
                value = _value(kind, typed)
                if kind.admits(value):
                    yield name, value
                else:
                    advice = suggestion(typed, kind.options) if kind.options else f"write {kind.wanted}"
                    fault = f"{name} cannot be {quoted(typed)}"
                    self._reporter.report("wrong-type", given.at, fault, "shorten it" if kind == TEXT else advice)


def _value(kind: Kind, typed: str) -> Value:
    match kind.name:
        case "flag":
            return flag_in(typed)
        case "number":
            return number_in(typed)
        case "character" if typed == NOBODY:
            return None
        case _:
            return single_spaced(typed)


def _crew(node: Node) -> tuple[str, ...]:
    return tuple(" ".join(_words(node)).replace(",", " ").split())


def _setup(setup: Setup, root: Node, folder: Path, adventure: Adventure, reporter: Reporter) -> Setup:
    """Adds one key at a time, so that a refusal can point at the key that caused it."""
    crew = _crew(root["crew"]) or None
    node = root["from"] or root["kept_crew"]
    try:
        setup = replace(setup, carried=_carried(root, folder))
        node = root["crew"] or node
        setup = replace(setup, crew=crew)
        first_state(adventure, setup)
        for name, node in root["set"].entries().items():
            setup = replace(setup, values=setup.values | {name: node.text()})
            first_state(adventure, setup)
    except RefusedError as refusal:
        reporter.report("walkthrough-failed", node.heading, "the game cannot start like this", refusal.message)
    return setup


def _carried(root: Node, folder: Path) -> KeptCrew | None:
    file, text = _word(root["from"]), _word(root["kept_crew"])
    if file and text:
        raise RefusedError("bad-setup", "Give `from` or `kept_crew`, not both.")
    if file:
        return read_crew(DISK, as_stored(folder / file))
    try:
        return from_bytes(text.encode(), KeptCrew) if text else None
    except EnvelopeError as error:
        raise error.refusal(_CREW_FAULTS) from None
