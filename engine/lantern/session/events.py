"""The events that a session adds to the machine's."""

from lantern.machine.events import Event, RuleEvent, Told

Events = tuple[Event, ...]


class Notice(Event, frozen=True):
    """Something about the game rather than in it, such as a failed save. It is no part of the transcript."""

    code: str
    text: str


class Taught(Event, frozen=True):
    """A rule, the first time that it matters."""

    lesson: str
    title: str
    text: str


class Retold(RuleEvent, frozen=True):
    """An event of the rules as the history keeps it: in its own words, which need no rule system to read back."""

    words: Told

    def told(self) -> Told:
        return self.words
