"""Showing the words that a game keeps, the rules' own and an author's, in the player's language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ParamSpec

from lantern.i18n import current, named, translated
from lantern.i18n.english import GENDERS
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.machine.reader import Reader
from lantern.story.source import Node
from lantern.story.wording import FORMS_APART, listed, spoken

Details = ParamSpec("Details")

AGREEING_HINT = "Said of a character. It may have a masculine, a feminine and another form, with | between."


def term(names: Mapping[str, str], id_: str, otherwise: Callable[[str], str] = spoken) -> str:
    """`names` are marked with `N_`. An id that has none is an author's."""
    return translated(names[id_]) if id_ in names else named(otherwise(id_))


def agreeing(show: Callable[[str], str], text: str, pronouns: str) -> str:
    """A rank or the like, whose translation may have a form for each gender."""
    if (shown := show(text)) == text:
        return text
    forms = shown.split(FORMS_APART)
    return (*forms, forms[0], forms[0])[GENDERS.index(current().gender(pronouns))].strip(" ")


class Stock:
    """Shows text that a sheet stores, in the original, and that may be either a catalogue's or an author's."""

    def __init__(self, messages: Iterable[str]) -> None:
        self._known = dict.fromkeys(filter(None, messages))

    def __call__(self, text: str) -> str:
        return translated(text) if text in self._known else named(text)

    def keep(self, reader: Reader, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        """A translator is not asked for what the engine's lines have already."""
        return text if text in self._known else reader.keep(text, owner, key, hint)

    def retold(self, text: str, pronouns: str) -> str:
        """For a `Fact`. The original may not be in the catalogue's language."""
        worded = current().original.message
        source = next((it for it in self._known if text in worded("", it, {}).split(FORMS_APART)), text)
        return agreeing(self, source, pronouns)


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
