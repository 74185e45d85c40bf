"""What changed after format 1 in the parts of a game that every rule system shares."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from lantern.session.records import Snapshot
from lantern.story.text import Line

Json = dict[str, Any]


def migrate_turn(turn: Json) -> Json:
    """Format 1 kept the whole title of a decision that was not asked, question and all."""
    for event in turn.get("events", ()):
        if event["type"] == "unasked" and "title" in event:
            event["subject"] = event.pop("title").rpartition("?")[2].strip().rstrip(".")
    return turn


def migrate_state(snapshot: Snapshot) -> Snapshot:
    state = snapshot.state
    stack = [
        frame | {"kind": "procedure", "progress": {}} if frame["kind"] in ("pick", "table") else frame
        for frame in state["stack"]
    ]
    journal = [[Line.of(note).source, []] for note in state["journal"]]
    crew = _crew(snapshot.rules, dict(state["crew"]))
    return replace(snapshot, state=state | {"stack": stack, "journal": journal, "crew": crew})


def _crew(rules: str, crew: Json) -> Json:
    """Each system had its own way to say who was lost."""
    members = crew.pop("bandits" if rules == "star_heist" else "members")
    living = crew.pop("living", ())
    is_lost: Callable[[Json], bool] = {
        "wanderstar": lambda member: member["id"] not in living,
        "star_heist": lambda member: not member["health"],
        "wanderer": lambda member: not member["alive"],
        "space": lambda member: False,
    }[rules]
    return crew | {"members": [member | {"lost": is_lost(member)} for member in members]}
