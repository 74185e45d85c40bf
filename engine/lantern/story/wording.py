"""Ids, counts and lists as a player reads them."""

from functools import cache


def spoken(word: str) -> str:
    """`ranged_weapons` in a sentence."""
    return word.replace("_", " ")


@cache
def titled(word: str) -> str:
    """`ranged_weapons` as the name of a rule: `Ranged Weapons`."""
    return spoken(word).title()


def default_name(id_: str) -> str:
    """What something is called when its author gives only an id: `old_key` is `Old key`."""
    return id_[:1].upper() + spoken(id_[1:])


def counted(number: int, one: str, many: str = "") -> str:
    """`1 hit`, `2 hits`; `many` is for a plural that takes more than an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"
