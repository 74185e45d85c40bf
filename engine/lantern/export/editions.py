"""What the page shows of an adventure in one language before the engine has started, or without asking it."""

from msgspec import Struct

from lantern.export.words import page_words
from lantern.i18n import _, language
from lantern.machine.adventure import Adventure
from lantern.story.source import single_spaced
from lantern.story.text import printable


class Edition(Struct, frozen=True):
    language: str
    direction: str
    name: str
    """The language's own, if there is a choice."""
    title: str
    byline: str
    summary: str
    cover_alt: str
    words: dict[str, str]

    @classmethod
    def of(cls, story: Adventure) -> "Edition":
        code = story.language.code if story.original else story.edition.language
        with language(story.language):
            byline = _("By {author}", author=story.author) if story.author else ""
            title, byline, summary, alt = map(tidied, (story.title, byline, story.summary, story.edition.cover_alt))
            direction = "rtl" if story.language.is_right_to_left else "ltr"
            name = _name_of(code) if len(story.languages) > 1 else ""
            return cls(code, direction, name, title, byline, summary, alt, page_words())


def tidied(text: str) -> str:
    return single_spaced(printable(text))


def _name_of(code: str) -> str:
    from lantern.i18n.localised import language_label  # An English page goes without Babel.

    return language_label(code)
