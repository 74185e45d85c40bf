"""What prose needs to know about a character: names and pronouns."""

from msgspec import Struct

from lantern.story.values import NOBODY

_PRONOUNS = ("they", "them", "their", "theirs", "themself")
_SETS = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "it": ("it", "it", "its", "its", "itself"),
    "they": _PRONOUNS,
}
# The form after she, he or it, and the form after they. `s` ends a verb: "{actor.they} run{actor.s}".
_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "s": ""}

PRONOUN_WORDS = (*_PRONOUNS, *(word.capitalize() for word in _PRONOUNS), *_VERBS)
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
        forms = self._forms()
        if word in _VERBS:
            return _VERBS[word] if forms[0] == "they" else word
        form = forms[_PRONOUNS.index(word.lower())]
        return form.capitalize() if word[0].isupper() else form

    def _forms(self) -> tuple[str, ...]:
        given = self.pronouns.lower().replace("/", " ").split() or ["they"]
        if given[0] in _SETS:
            return _SETS[given[0]]
        they, them, their = (given + given[-1:] * 2)[:3]
        usual = (they, them, their, f"{their}s", f"{them}self")
        return (*given[:5], *usual[len(given) :])


NO_PERSON = Person(NOBODY, NOBODY)
