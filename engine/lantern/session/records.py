"""What is written down about a game. `schemas/save.schema.json` describes the same for other programs."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, DecodeError, Meta, Struct, UnsetType, field, json

from lantern.machine import events
from lantern.session.diffs import Change
from lantern.session.envelope import Sealed
from lantern.session.events import Taught
from lantern.session.setup import Setup

KeptEvent = (
    events.SceneEntered
    | events.Narration
    | events.Chose
    | events.Answered
    | events.Picked
    | events.ClockMoved
    | events.ItemGained
    | events.ItemLost
    | events.CreditsChanged
    | events.Noted
    | events.TableRolled
    | events.Rolled
    | events.VariableChanged
    | events.Achieved
    | events.MemberJoined
    | events.MemberLeft
    | events.Resolved
    | events.EndingReached
    | events.AutoChosen
    | events.Worded
    | Taught
)


SNAPSHOT_FORMAT = 2


class Landmark(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How to find a waiting block again: see `edits.landmarks`."""

    kind: str
    """Its step's key, with `choices` for any menu, or `tick` if it is waiting for the clocks that it filled."""
    routine: str | None = None
    deck: str | None = None
    choices: tuple[str, ...] = ()
    lookalikes: tuple[str, ...] = ()
    """The fingerprint of each block that the rest of the landmark fits, this one among them."""
    index: int = 0
    side_effects: dict[str, tuple[int, int]] = field(default_factory=dict, name="deeds")
    """The tally of what has already run on the way here."""


class Snapshot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One moment of a game, with what it takes to find that moment again in an edited adventure."""

    format: int = 1
    """Its own, because a history keeps each snapshot as it was written. See `migrations`."""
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
    aliases: dict[str, str] = {}
    """For each varying passage that has been moved or reworded: the key under which it is counted."""
    texts: tuple[str, ...] = ()
    """The variables that held text, which a value alone does not tell from an id."""


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One input and all that followed from it."""

    previous: str | None
    answers: tuple[dict[str, Any], ...]
    """The player's, then each seeded roll, each draw and each decision that was settled for them."""
    events: tuple[KeptEvent, ...]
    number: int | None = None
    """How many turns came before it, if that is known."""
    fixed: int = 0
    """How many of its draws, from the first, were given and not left to the seed."""
    language: str = "en"
    """The `edition` of the language that its events are worded in. Nothing else in a game depends on that."""


class StoredSnapshot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a turn left the game: a whole snapshot, or how that differs from the one before."""

    after: dict[str, Any] | None = None
    changes: tuple[Change, ...] | None = None


class _Worded(Struct):
    language: str = "en"


class Save(Sealed, frozen=True, kw_only=True):
    """A save in format 1 has none of the fields that have defaults."""

    FORMAT = 2
    VERBATIM = ("path", "last_turn", "history")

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
    """As the history has it for that turn, which may be from before an edit."""
    last_turn: str = ""
    """That turn as the history has it, so that a torn last line costs nothing."""
    digest: str = ""
    """Of the adventure as it was last played."""
    sketch: str = ""
    """Tells this adventure from another with the same id: see `saves.minhash`."""
    checkpoint: bool | None = None
    """It is a moment that the player saved under a name, and so is never played over."""
    crew_file: Annotated[str, Meta(pattern=r"\A[^./\\\0][^/\\\0]*\Z")] | None = None
    """The stem of the crew that this game left when it last ended."""
    history: tuple[str, ...] | UnsetType = UNSET
    """The turns that led here, each like `last_turn`. Only a save that travels by itself has them."""

    @property
    def language(self) -> str:
        """The code of the one that its last turn was read in."""
        with suppress(DecodeError):
            return json.decode(self.last_turn, type=_Worded).language.partition(" ")[0]
        return _Worded().language

    @classmethod
    def newer_format(cls, data: dict[str, Any]) -> int | None:
        match data:
            case {"snapshot": {"format": int(number)}} if number > SNAPSHOT_FORMAT:
                return number
        return super().newer_format(data)
