"""Reads a walkthrough's file, and checks the names in it against the adventure."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lantern.analysis.walkthroughs.model import Step, Walkthrough
from lantern.bundled import bundled
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import read_document
from lantern.loader.file_names import as_stored
from lantern.loader.loading import Loaded
from lantern.loader.suggestions import Vocabulary, suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.envelope import EnvelopeError, Fault, from_bytes
from lantern.session.saves.crew_files import read_crew
from lantern.session.setup import Setup, first_state
from lantern.session.storage.disk import DISK
from lantern.story.quoting import quoted
from lantern.story.source import Node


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


def read_walkthrough(path: Path, loaded: Loaded, reporter: Reporter) -> Walkthrough | None:
    """None if `reporter` has been told of an error."""
    adventure = loaded.adventure
    assert adventure is not None
    root = read_document(path, walkthrough_schema(), reporter)
    if root is None:
        return None
    scenes = _Ids("scene", {name: scene.title for name, scene in adventure.scenes.items()}, reporter)
    choices = _Ids("choice", {choice.id: "" for choice in adventure.choices.values()}, reporter)
    endings = _Ids("ending", {name: ending.title for name, ending in adventure.endings.items()}, reporter)
    setup = _setup(Setup(at=scenes.named(root["at"])), root, path.parent, adventure, reporter)
    steps = tuple(_step(node, loaded, scenes, choices, reporter) for node in root["steps"].each())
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
        advice = suggestion(self._by_title.get(name.casefold(), name), self._known)
        code = "unknown-name" if self._what == "choice" else f"unknown-{self._what}"
        self._reporter.report(code, node.at, f"there is no {self._what} {quoted(name)}", advice)
        return None


def _step(node: Node, loaded: Loaded, scenes: _Ids, choices: _Ids, reporter: Reporter) -> Step:
    if not node.value and not node.rejected:
        reporter.report("wrong-type", node.at, "this step is empty", "give the id of a choice, or remove the step")
    if not node.is_mapping:
        return Step(choose=_word(node))
    # An id that names nothing is never on offer, so `not_offered` would pass whatever the game did.
    for unwanted in node["not_offered"].each():
        choices.named(unwanted)
    return Step(
        aside=_word(node["aside"]),
        choose=_word(node["choose"]),
        text=_word(node["text"]),
        dice=tuple(face.number() for face in node["dice"].each()) or None,
        outcome=_word(node["outcome"]),
        scene=scenes.named(node["scene"]),
        expect=tuple(filter(None, (loaded.condition(each, reporter) for each in node["expect"].each()))),
        see=_words(node["see"]),
        not_see=_words(node["not_see"]),
        offered=_words(node["offered"]),
        not_offered=_words(node["not_offered"]),
    )


def _setup(setup: Setup, root: Node, folder: Path, adventure: Adventure, reporter: Reporter) -> Setup:
    """Adds one key at a time, so that a refusal can point at the key that caused it."""
    crew = tuple(" ".join(_words(root["crew"])).replace(",", " ").split()) or None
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
