"""The article that a foe's name may start with, in any language that has them."""

import re
import unicodedata

from lantern.i18n import pgettext
from lantern.story.wording import FORMS_APART, capitalised

_ELISIONS = ("'", "’")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _parted(name: str, articles: str) -> tuple[str, str]:
    """Its article, with the space after it, and the rest."""
    for article in filter(None, map(str.strip, articles.split(FORMS_APART))):
        opening = article if article.endswith(_ELISIONS) else f"{article} "
        first, rest = name[: len(opening)], name[len(opening) :]
        if _plain(first) == _plain(opening) and re.match(r"\w", rest):
            return first, rest
    return "", name


def without_article(name: str) -> str:
    article, rest = _parted(name, pgettext("articles that give way to a number, as in Guard 2", "a|an|the"))
    return capitalised(rest) if article else name


def mid_sentence(name: str) -> str:
    """`The guard` is `the guard`, but `The Warden` is a name."""
    article, rest = _parted(name, pgettext("articles that lose their capital inside a sentence", "the"))
    return article.lower() + rest if article[1:] == article[1:].lower() and rest[:1].islower() else name


def contracted(sentence: str, name: str) -> str:
    """Runs the article of `name` into the word before it, where the language does."""
    pairs = pgettext("words that run into an article, as de le=du|à le=au", "none").split(FORMS_APART)
    for apart, _equals, together in (pair.strip().partition("=") for pair in pairs):
        word, _space, article = apart.partition(" ")
        if together and name.startswith(f"{article} "):
            sentence = sentence.replace(f" {word} {name}", f" {together}{name.removeprefix(article)}")
    return sentence
