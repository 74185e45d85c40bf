"""Showing the rules' own words in the player's language, while an author's stay as they were written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ParamSpec

from lantern.i18n import translated
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.story.wording import listed, spoken

Details = ParamSpec("Details")


def term(names: Mapping[str, str], id_: str, otherwise: Callable[[str], str] = spoken) -> str:
    """`names` are marked with `N_`. An id that has none is an author's."""
    return translated(names[id_]) if id_ in names else otherwise(id_)


def translator(messages: Iterable[str]) -> Callable[[str], str]:
    """For text that a sheet stores, in the source language, and that may be either a catalogue's or an author's."""
    known = frozenset(messages) - {""}
    return lambda text: translated(text) if text in known else text


def chained(names: Sequence[str]) -> str:
    """`Blade and Bow and Law`, for an entry of a list whose commas are taken."""
    return listed([chained(names[:-1]), names[-1]]) if len(names) > 1 else "".join(names)


class Deferred(RuleEvent, frozen=True):
    """An event that is worded when it is read, which in a simulation is never."""

    word: Callable[..., Message]
    arguments: tuple[object, ...]
    keywords: Mapping[str, object]

    def message(self) -> Message:
        return self.word(*self.arguments, **self.keywords)


def event(word: Callable[Details, Message]) -> Callable[Details, RuleEvent]:
    """Turns a function that words a message into one that makes an event of it."""
    return lambda *arguments, **keywords: Deferred(word, arguments, keywords)


@event
def report(source: str, tone: Tone = "plain", /, *lessons: str, **arguments: object) -> Message:
    """An event that is only a sentence. `source` is marked with `N_`."""
    return Message(translated(source, **arguments), tone, lessons)
