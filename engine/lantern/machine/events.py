"""What happened, as typed data. Front ends put the story's events into words; a rule system words its own."""

from typing import Literal

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.prompts import Option
from lantern.story.rolls import Throw
from lantern.story.text import Layout, Order, Prose
from lantern.story.values import Value

Tone = Literal["plain", "good", "bad"]


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    pass


class Message(Struct, frozen=True):
    """A line for the player. `lessons` are the rules it brings into play: keys of `Rules.lessons`."""

    text: str
    tone: Tone = "plain"
    lessons: tuple[str, ...] = ()


class RuleEvent(Event, frozen=True):
    def message(self) -> Message:
        raise NotImplementedError


class Worded(RuleEvent, frozen=True, tag="retold"):
    """One that is already in words. A history keeps them all so, since those need no rule system to read back."""

    words: Message

    def message(self) -> Message:
        return self.words


class SceneEntered(Event, frozen=True, tag="scene_entered"):
    scene: str
    title: str


class Narration(Event, frozen=True, tag="narration", omit_defaults=True):
    prose: Prose
    layout: Layout = "prose"
    image: str = ""
    """The path of a picture, which `prose` describes."""


class VariedNarration(Event, frozen=True):
    """The session picks the variant, so that varying text never touches the state or the dice."""

    key: str
    order: Order
    variants: tuple[tuple[Prose, ...], ...]


class Chose(Event, frozen=True, tag="chose"):
    """One of the author's choices was taken."""

    place: str
    label: str


class Answered(Event, frozen=True, tag="answered"):
    """The player typed `text` in answer to one of the author's questions."""

    label: str
    text: str


class AutoChosen(Event, frozen=True, tag="unasked"):
    """A decision with one possible answer was settled without asking."""

    about: str
    subject: str
    option: Option
    lessons: tuple[str, ...]


class Picked(Event, frozen=True, tag="picked"):
    who: str
    name: str


class ClockMoved(Event, frozen=True, tag="clock_moved"):
    clock: str
    name: str
    change: int
    filled: int
    size: int


class VariableChanged(Event, frozen=True, tag="variable_changed"):
    """One that the player can see."""

    variable: str
    name: str
    before: Value
    value: Value
    out_of: int | None = None
    initial: bool = False
    """It was set while still at its start, so the value is news and the difference is not."""


class Achieved(Event, frozen=True, tag="achieved"):
    achievement: str
    name: str
    description: str


class MemberJoined(Event, frozen=True, tag="joined"):
    who: str
    name: str


class MemberLeft(Event, frozen=True, tag="left"):
    who: str
    name: str


class ItemGained(Event, frozen=True, tag="item_gained"):
    item: str
    name: str


class ItemLost(Event, frozen=True, tag="item_lost"):
    item: str
    name: str


class CreditsChanged(Event, frozen=True, tag="credits_changed"):
    change: int
    credits: int


class Noted(Event, frozen=True, tag="noted"):
    note: str


class TableRolled(Event, frozen=True, tag="table_rolled"):
    name: str
    faces: Faces
    total: int | None = None
    """None in a history of format 1, where it is the sum of the faces and there is no `working`."""
    working: str = ""
    label: str = ""
    """Of the row."""


class Rolled(Event, frozen=True, tag="rolled", omit_defaults=True):
    """A `roll`, which may have one of three tests. `outcome` is empty if it has none."""

    name: str
    faces: Faces
    working: str
    total: int
    at_least: int | None = None
    at_most: int | None = None
    against: Throw | None = None
    outcome: Literal["", "success", "failure", "tie", "critical", "fumble"] = ""
    opponent: str = ""
    """Whose dice it is `against`, if the author has said."""


class Resolved(Event, frozen=True, tag="resolved"):
    """The procedure at `place` finished, or a random table there chose the row named `outcome`."""

    place: str
    outcome: str


class EndingReached(Event, frozen=True, tag="ending_reached"):
    ending: str
    title: str
