"""A scene that the story keeps coming back to, such as a shop, is headed once."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from lantern.machine.events import EndingReached, Event, SceneEntered
from lantern.session.events import Notice


class Headings:
    """Remembers the heading that the reader is under, from one turn to the next."""

    def __init__(self) -> None:
        self._latest: Event | None = None

    def of_turn(self, events: Sequence[Event]) -> list[Event]:
        """After news, such as of an undo or a load, the reader needs telling where they are."""
        if any(isinstance(event, Notice) for event in events):
            self._latest = None
        return [*self.unrepeated(events)]

    def unrepeated(self, events: Iterable[Event]) -> Iterator[Event]:
        for event in events:
            if isinstance(event, SceneEntered) and event == self._latest:
                yield replace(event, title="")
                continue
            if isinstance(event, SceneEntered | EndingReached) and event.title:
                self._latest = event
            yield event
