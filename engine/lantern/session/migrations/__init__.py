"""Brings a snapshot from an earlier format up to today's, one numbered step at a time."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from lantern.session.migrations import format_1, format_1_kit, format_1_landmarks, format_1_wanderstar
from lantern.session.records import SNAPSHOT_FORMAT, Snapshot

_STEPS: dict[int, tuple[Callable[[Snapshot], Snapshot], ...]] = {
    1: (
        format_1_landmarks.migrate_landmarks,
        format_1.migrate_state,
        format_1_kit.migrate_kit,
        format_1_wanderstar.migrate_words,
    ),
}  # fmt: skip
"""By the format that each starts from. Its parts run in order, and none changes the snapshot that it is given."""


def migrated(snapshot: Snapshot) -> Snapshot:
    while snapshot.format < SNAPSHOT_FORMAT:
        for part in _STEPS[snapshot.format]:
            snapshot = part(snapshot)
        snapshot = replace(snapshot, format=snapshot.format + 1)
    return snapshot


def migrated_turn(turn: dict[str, Any]) -> dict[str, Any]:
    return format_1.migrate_turn(turn)
