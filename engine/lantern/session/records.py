"""What is written down about a game. `schemas/save.schema.json` describes the same for other programs."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from lantern.machine import events
from lantern.session.events import Retold, Taught
from lantern.session.landmarks import Landmark
from lantern.session.setup import Setup

KeptEvent = (
    events.SceneEntered
    | events.Narration
    | events.Chose
    | events.Picked
    | events.ClockMoved
    | events.ItemGained
    | events.ItemLost
    | events.CreditsChanged
    | events.Noted
    | events.TableRolled
    | events.Resolved
    | events.EndingReached
    | events.Unasked
    | Retold
    | Taught
)


class Snapshot(Struct, frozen=True, kw_only=True):
    """One moment of a game, with what it takes to find that moment again in an edited adventure."""

    digest: str
    """Of the adventure as it then was."""
    rules: str
    state: dict[str, Any]
    counts: dict[str, int]
    """How often each roll has been made, and each varying passage told."""
    taught: tuple[str, ...]
    landmarks: tuple[Landmark | None, ...]
    """One for each frame of the stack. The rule system's own procedures need none."""
    renamed: dict[str, dict[str, str]]
    """The renamings that its ids already follow."""


class TurnSummary(Struct, frozen=True, kw_only=True):
    """One input and all that followed from it."""

    previous: str | None
    answers: tuple[dict[str, Any], ...]
    """The player's, then each seeded roll."""
    events: tuple[KeptEvent, ...]


class Turn(TurnSummary, frozen=True, kw_only=True):
    after: Snapshot


class Save(Struct, frozen=True, kw_only=True):
    adventure: str
    title: str
    path: str
    """Where the adventure was, so that the title menu can open it again. Empty for a bundled one."""
    scene: str
    """The title of the scene, or of the last that had one. Like `crew` and `ending`, it is here for lists of saves."""
    crew: tuple[str, ...]
    ending: str | None
    saved_at: Annotated[datetime, Meta(tz=True)]
    game: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    """Names the game's history file."""
    turn: str
    setup: Setup
    snapshot: Snapshot
