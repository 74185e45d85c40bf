"""What an author declares for the player's journal. An entry holds no state: the story's own says how it stands."""

from typing import Literal

from msgspec import Struct

from lantern.story.expressions import Condition
from lantern.story.text import Text

EntryKind = Literal["person", "promise", "evidence"]


class JournalEntry(Struct, frozen=True):
    kind: EntryKind
    name: str
    condition: Condition | None
    text: Text
    kept: Condition | None
    broken: Condition | None
