"""What to write in place of `{you.are}`, `{you.her}` or `{you.need}`."""

from collections.abc import Collection
from difflib import SequenceMatcher

from lantern.loader.suggestions import nearest, suggestion
from lantern.story.people import PRONOUN_WORDS
from lantern.story.verbs import plain_form

_ALIKE = 0.75
_OURS = {
    "are": "is",
    "am": "is",
    "be": "is",
    "were": "was",
    "have": "has",
    "do": "does",
    "she": "they",
    "he": "they",
    "him": "them",
    "her": "them",
    "his": "their",
    "hers": "theirs",
    "herself": "themself",
    "himself": "themself",
}


def word_advice(who: str, word: str) -> str | None:
    """For another form of a word that there is."""
    if word in ("es", "ies"):
        return f"write the whole verb and then `{{{who}.s}}`, which spells the ending: `go{{{who}.s}}`"
    if not (ours := _OURS.get(word.lower())):
        return None
    if word[0].isupper() and ours.capitalize() in PRONOUN_WORDS:
        ours = ours.capitalize()
    owning = f", or `{{{who}.their}}` for what is hers" * (word.lower() == "her")
    return f"write `{{{who}.{ours}}}`{owning}: it changes to suit the pronouns"


def verb_advice(who: str, word: str) -> str:
    """For any other word after a `pronouns` variable."""
    if word in ("name", "full_name"):
        return "this holds only pronouns. Keep a name in a variable of its own, with `type: text`"
    if is_slip(word, PRONOUN_WORDS):
        return suggestion(word, PRONOUN_WORDS)
    return (
        f"for a verb, write `{with_ending(who, word)}`. "
        "The other words are they, them, their, theirs, themself, is, was, has and does"
    )


def with_ending(who: str, verb: str) -> str:
    return f"{plain_form(verb[:40])}{{{who}.s}}"


def is_slip(word: str, known: Collection[str]) -> bool:
    meant = nearest(word, known)
    return meant is not None and SequenceMatcher(None, meant, word[:100]).ratio() >= _ALIKE
