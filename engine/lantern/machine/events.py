"""What happened, as typed data. Front ends put the story's events into words; a rule system words its own."""

import re
from typing import Literal

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.prompts import Option
from lantern.story.text import Order, Prose

Tone = Literal["plain", "good", "bad"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, gc=False, tag=_snake_case, tag_field="type"):
    pass


class Told(Struct, frozen=True):
    """A line for the player. `lessons` are the rules it brings into play: keys of `Rules.lessons`."""

    text: str
    tone: Tone = "plain"
    lessons: tuple[str, ...] = ()


class RuleEvent(Event, frozen=True):
    def told(self) -> Told:
        raise NotImplementedError


class SceneEntered(Event, frozen=True):
    scene: str
    title: str


class Narration(Event, frozen=True):
    prose: Prose


class VariedNarration(Event, frozen=True):
    """The session picks the variant, so that varying text never touches the state or the dice."""

    key: str
    order: Order
    variants: tuple[tuple[Prose, ...], ...]


class Chose(Event, frozen=True):
    """One of the author's choices was taken."""

    place: str
    label: str


class Unasked(Event, frozen=True):
    """A decision with one possible answer was settled without asking."""

    about: str
    title: str
    option: Option
    lessons: tuple[str, ...]


class Picked(Event, frozen=True):
    who: str
    name: str


class ClockMoved(Event, frozen=True):
    clock: str
    name: str
    change: int
    filled: int
    size: int


class ItemGained(Event, frozen=True):
    item: str
    name: str


class ItemLost(Event, frozen=True):
    item: str
    name: str


class CreditsChanged(Event, frozen=True):
    change: int
    credits: int


class Noted(Event, frozen=True):
    note: str


class TableRolled(Event, frozen=True):
    name: str
    faces: Faces


class Resolved(Event, frozen=True):
    """The procedure at `place` finished, or a random table there chose the row named `outcome`."""

    place: str
    outcome: str


class EndingReached(Event, frozen=True):
    ending: str
    title: str
