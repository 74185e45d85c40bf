"""What prose needs to know about a character: names and pronouns."""

from msgspec import Struct

from lantern.i18n import N_, current, translated
from lantern.i18n.english import first_pronoun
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
            return _VERBS[word] if first_pronoun(self.pronouns) == "they" else word
        form = self._forms()[_PRONOUNS.index(word.lower())]
        return form.capitalize() if word[0].isupper() else form

    def _forms(self) -> tuple[str, ...]:
        given = self.pronouns.lower().replace("/", " ").split() or ["they"]
        if stock := _SETS.get(_SET_OF.get(current().gender(self.pronouns), given[0])):
            return (*translated(stock).split("|"), *stock.split("|"))
        they, them, their = (given + given[-1:] * 2)[:3]
        usual = (they, them, their, f"{their}s", f"{them}self")
        return (*given[:5], *usual[len(given) :])


def shown_pronouns(pronouns: str) -> str:
    """As a sheet has them, but in the player's language if they are one of the usual sets."""
    usual = USUAL_PRONOUNS.get(_SET_OF.get(current().gender(pronouns), first_pronoun(pronouns)))
    return shown if usual and (shown := translated(usual)) != usual else pronouns


NO_PERSON = Person(NOBODY, NOBODY)
