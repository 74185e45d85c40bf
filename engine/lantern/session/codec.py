"""A state as JSON data, and back."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from lantern.machine.adventure import Adventure
from lantern.machine.state import AnyFrame, InProcedure, State

LONG_LISTS = ("visited", "spent", "journal")
"""The parts of a state that grow for as long as a game lasts. Each is as JSON would give it back."""


def encode_state(state: State, earlier: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """An `earlier` state of the same game, as this gave it, only saves time."""
    data: dict[str, Any] = msgspec.to_builtins(replace(state, **dict.fromkeys(LONG_LISTS)))
    del data["absentees"]
    data["values"] = dict(state.values)
    data["visited"] = _sorted(state.visited, earlier["visited"] if earlier else [])
    data["spent"] = _sorted(state.spent, earlier["spent"] if earlier else [])
    data["journal"] = [[note.source, list(note.substitutions)] for note in state.journal]
    return data


def _sorted(names: frozenset[str], earlier: list[str]) -> list[str]:
    """A list that is nearly in order sorts in one pass."""
    nearly = [*earlier, *names.difference(earlier)]
    return sorted(nearly if len(nearly) == len(names) else names)


def decode_state(adventure: Adventure, data: Mapping[str, Any]) -> State:
    """Raises `msgspec.ValidationError` if the data is not a state of this adventure as it now stands."""
    return decode_rules_part(adventure, decode_story_part(data))


def decode_story_part(data: Mapping[str, Any]) -> State:
    """The story's part of a state. Its crew, and the progress of its procedures, are still JSON data."""
    values = msgspec.convert(data.get("values"), dict[str, Any])
    return msgspec.convert({**data, "values": tuple(values.items())}, State)


def decode_rules_part(adventure: Adventure, state: State) -> State:
    """Reads the parts of such a state that belong to the rule system."""
    return replace(
        state,
        crew=msgspec.convert(state.crew, adventure.rules.crew_type),
        stack=tuple(_with_progress(adventure, frame) for frame in state.stack),
    )


def _with_progress(adventure: Adventure, frame: AnyFrame) -> AnyFrame:
    if not isinstance(frame, InProcedure):
        return frame
    procedure = adventure.procedure_at(frame.place)
    if procedure is None:
        raise msgspec.ValidationError(f"nothing is played at {frame.place}")
    return InProcedure(frame.place, msgspec.convert(frame.progress, procedure.progress_type))
