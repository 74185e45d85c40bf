"""What prose needs to know about a character: names and pronouns."""

from msgspec import Struct

from lantern.i18n import N_, current, language, named, pgettext, translated
from lantern.i18n.english import ENGLISH, first_pronoun
from lantern.story.values import NOBODY

_PRONOUNS = ("they", "them", "their", "theirs", "themself")
_SETS = {
    "she": N_("she|her|her|hers|herself"),
    "he": N_("he|him|his|his|himself"),
    "it": N_("it|it|its|its|itself"),
    "they": N_("they|them|their|theirs|themself"),
}
_SET_OF = {"masculine": "he", "feminine": "she"}
USUAL_PRONOUNS = {"they": N_("they/them"), "she": N_("she/her"), "he": N_("he/him")}
GENDER = "gender"
"""Picks one of an author's forms, and is never shown."""
# The form after she, he or it, and the form after they. `s` ends a verb: "{actor.they} run{actor.s}".
_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "s": ""}

PRONOUN_WORDS = (*_PRONOUNS, *(word.capitalize() for word in _PRONOUNS), *_VERBS, GENDER)
PERSON_WORDS = ("name", "full_name", *PRONOUN_WORDS)


class Person(Struct, frozen=True):
    """`name` is what the story calls them. `pronouns` is `she/her`, `he`, or a set such as `xe/xem/xyr`."""

    name: str
    full_name: str
    pronouns: str = "they/them"

    def word(self, word: str) -> str:
        """This person's form of one of `PERSON_WORDS`."""
        if word == "name":
            return self.name
        if word == "full_name":
            return self.full_name
        if word == GENDER:
            return current().gender(self.pronouns)
        if word in _VERBS:
            return _VERBS[word] if first_pronoun(self._shown) == "they" else word
        form = self._forms()[_PRONOUNS.index(word.lower())]
        return form.capitalize() if word[0].isupper() else form

    @property
    def _shown(self) -> str:
        """A translator is given a set of the author's own with all of its forms."""
        if not current().names:
            return self.pronouns
        return shown if (shown := named(written := in_full(self.pronouns))) != written else self.pronouns

    def _forms(self) -> tuple[str, ...]:
        if stock := _SETS.get(_SET_OF.get(current().gender(self.pronouns), first_pronoun(self._shown))):
            return tuple(translated(stock).split("|"))
        return _completed(self._shown)


def _completed(pronouns: str) -> tuple[str, ...]:
    given = pronouns.lower().replace("/", " ").split() or ["they"]
    they, them, their = (given + given[-1:] * 2)[:3]
    theirs = pgettext("a pronoun, as xyrs from xyr", "{their}s", their=their)
    themself = pgettext("a pronoun, as xemself from xem", "{them}self", them=them)
    return (*given[:5], *(they, them, their, theirs, themself)[len(given) :])


def in_full(pronouns: str) -> str:
    """`xe/xem/xyr/xyrs/xemself`. It is empty for a set whose forms the engine has."""
    with language(ENGLISH):
        return "" if first_pronoun(pronouns) in _SETS else "/".join(_completed(pronouns))


def shown_pronouns(pronouns: str) -> str:
    """As a sheet has them, but in the player's language if they are one of the usual sets."""
    usual = USUAL_PRONOUNS.get(_SET_OF.get(current().gender(pronouns), first_pronoun(pronouns)))
    return shown if usual and (shown := translated(usual)) != usual else pronouns


NO_PERSON = Person(NOBODY, NOBODY)
