"""What a language does for the engine. English is the engine's own, and needs no catalogue and no CLDR data."""

from collections.abc import Mapping, Sequence
from typing import Literal

Gender = Literal["masculine", "feminine", "other"]
GENDERS: tuple[Gender, ...] = ("masculine", "feminine", "other")
"""In the order that their forms are written."""
Conjunction = Literal["and", "or"]

_GENDERS: dict[str, Gender] = {"he": "masculine", "she": "feminine"}


def first_pronoun(pronouns: str) -> str:
    return next(iter(pronouns.lower().replace("/", " ").split()), "they")


class Language:
    code = "en"
    edition = "en"
    """Tells what was worded in this from what was worded in another language, or in an earlier translation."""
    is_right_to_left = False

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """The translations of an author's words that a game keeps as written."""
        self.original = self
        """The language that the adventure is written in."""

    def message(self, context: str, message: str, arguments: Mapping[str, object]) -> str:
        return message.format_map(arguments)

    def plural(self, one: str, many: str, n: int, arguments: Mapping[str, object]) -> str:
        return (one if n == 1 else many).format(n=n, **arguments)

    def plural_categories(self) -> tuple[str, ...]:
        """Those that whole numbers have, in CLDR's order."""
        return "one", "other"

    def plural_category(self, number: int) -> str:
        return "one" if abs(number) == 1 else "other"

    def plural_index(self, number: int, forms: int) -> int:
        """Which of an author's forms fits: there is one for each category, or else a singular and the rest."""
        category = self.plural_category(number)
        if forms > 2 and forms == len(categories := self.plural_categories()):
            return categories.index(category) if category in categories else forms - 1
        return 0 if category == "one" else forms - 1

    def listed(self, names: Sequence[str], conjunction: Conjunction) -> str:
        return f"{', '.join(names[:-1])} {conjunction} {names[-1]}"

    def number(self, number: int) -> str:
        """With its thousands marked."""
        return f"{number:,}"

    def percentage(self, number: int) -> str:
        return f"{number}%"

    def money(self, amount: int, sign: str) -> str:
        return f"{sign}{amount:,}"

    def gender(self, pronouns: str) -> Gender:
        return _GENDERS.get(first_pronoun(pronouns), "other")

    def character(self, name: str, pronouns: str) -> str:
        """Their name as it is shown."""
        return name


ENGLISH = Language()
