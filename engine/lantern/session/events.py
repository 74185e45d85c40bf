"""The events that a session adds to the machine's."""

from lantern.machine.events import Event, Tone

Events = tuple[Event, ...]


class Notice(Event, frozen=True, tag="notice"):
    """Something about the game rather than in it, such as a failed save. It is no part of the transcript."""

    code: str
    text: str
    tone: Tone = "plain"


class Taught(Event, frozen=True, tag="taught"):
    """A rule, the first time that it matters."""

    lesson: str
    title: str
    text: str
