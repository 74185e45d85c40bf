"""Reads a walkthrough's file, and checks the names in it against the adventure."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lantern.analysis.walkthroughs.model import Step, Walkthrough
from lantern.bundled import bundled
from lantern.loader.diagnostics import Findings, quoted
from lantern.loader.documents import read_document
from lantern.loader.loading import Loaded
from lantern.loader.suggestions import suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew, read_crew
from lantern.session.envelope import from_bytes
from lantern.session.setup import Setup, first_state
from lantern.story.model import Ending, Scene
from lantern.story.source import Node


@cache
def walkthrough_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((bundled("schemas") / "walkthrough.schema.json").read_bytes())
    return schema


def read_walkthrough(path: Path, loaded: Loaded, findings: Findings) -> Walkthrough | None:
    """None if `findings` has been told of an error."""
    adventure = loaded.adventure
    assert adventure is not None
    root = read_document(path, walkthrough_schema(), findings)
    if root is None:
        return None
    setup = _setup(root, path.parent, adventure, findings)
    steps = tuple(_step(node, loaded, adventure, findings) for node in root["steps"].each())
    ending = _name(root["ending"], adventure.endings, "ending", findings)
    return None if findings.has_errors else Walkthrough(setup, steps, ending, root)


def _word(node: Node) -> str | None:
    return node.value if isinstance(node.value, str) else None


def _words(node: Node) -> tuple[str, ...]:
    return tuple(element.text() for element in node.each())


def _name(node: Node, known: Mapping[str, Scene | Ending], what: str, findings: Findings) -> str | None:
    name = _word(node)
    if name is None or name in known:
        return name
    titled = (id_ for id_, place in known.items() if place.title.casefold() == name.casefold())
    advice = suggestion(next(titled, name), known)
    findings.report(f"unknown-{what}", node.at, f"there is no {what} {quoted(name)}", advice)
    return None


def _step(node: Node, loaded: Loaded, adventure: Adventure, findings: Findings) -> Step:
    if not node.value and not node.rejected:
        findings.report("wrong-type", node.at, "this step is empty", "give the id of a choice, or remove the step")
    if not node.is_mapping:
        return Step(choose=_word(node))
    # An id that names nothing is never on offer, so `not_offered` would pass whatever the game did.
    known = {choice.id: None for choice in adventure.choices.values()} if node["not_offered"] else {}
    for unwanted in node["not_offered"].each():
        if unwanted.text() not in known:
            fault = f"there is no choice {quoted(unwanted.text())}"
            findings.report("unknown-name", unwanted.at, fault, suggestion(unwanted.text(), known))
    return Step(
        aside=_word(node["aside"]),
        choose=_word(node["choose"]),
        text=_word(node["text"]),
        dice=tuple(face.number() for face in node["dice"].each()) or None,
        outcome=_word(node["outcome"]),
        scene=_name(node["scene"], adventure.scenes, "scene", findings),
        expect=tuple(filter(None, (loaded.condition(each, findings) for each in node["expect"].each()))),
        see=_words(node["see"]),
        not_see=_words(node["not_see"]),
        offered=_words(node["offered"]),
        not_offered=_words(node["not_offered"]),
    )


def _setup(root: Node, folder: Path, adventure: Adventure, findings: Findings) -> Setup:
    """Adds one key at a time, so that a refusal can point at the key that caused it."""
    crew = tuple(" ".join(_words(root["crew"])).replace(",", " ").split()) or None
    setup = Setup(at=_name(root["at"], adventure.scenes, "scene", findings))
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
        findings.report("walkthrough-failed", node.heading, "the game cannot start like this", refusal.message)
    return setup


def _carried(root: Node, folder: Path) -> KeptCrew | None:
    file, text = _word(root["from"]), _word(root["kept_crew"])
    if file and text:
        raise RefusedError("bad-setup", "Give `from` or `kept_crew`, not both.")
    if file:
        return read_crew(folder / file)
    try:
        return from_bytes(text.encode(), KeptCrew) if text else None
    except RefusedError as refusal:
        raise RefusedError(refusal.code, f"This crew {refusal.message}.") from None
