"""The engine's lines in another language. A translation may be a stranger's, so `str.format` never reads one."""

import re
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct

from lantern.i18n.english import GENDERS, Gender

GENDER = ".gender"

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}|[{}]")


class Catalogue(Struct, frozen=True):
    plural: str
    """gettext's formula for which form a number takes."""
    forms: dict[str, tuple[str, ...]]
    """By `key_of`."""


def key_of(context: str, message: str) -> str:
    return f"{context}\x04{message}" if context else message


def arguments_in(message: str) -> set[str]:
    return {field[1].strip().removesuffix(GENDER) for field in _FIELD.finditer(message) if field[1] is not None}


def misfits(translation: str, arguments: set[str]) -> Iterator[re.Match[str]]:
    """The braces that are none of `{name}`, `{name:,}` and `{name.gender:one|other}`, for one of those names."""
    for field in _FIELD.finditer(translation):
        name, rest = (field[1] or "").strip(), field[2]
        is_shaped = 1 <= (rest or "").count("|") < len(GENDERS) if name.endswith(GENDER) else rest in (None, ",")
        if field[0] not in ("{{", "}}") and not (is_shaped and name.removesuffix(GENDER) in arguments):
            yield field


def filled(
    message: str, arguments: Mapping[str, object], number: Callable[[int], str], gender: Callable[[str], Gender]
) -> str:
    def fill(field: re.Match[str]) -> str:
        if field[1] is None:
            return field[0][0]
        name = field[1].strip()
        value = arguments[name.removesuffix(GENDER)]
        if name.endswith(GENDER):
            forms = field[2].split("|")
            return (*forms, forms[0])[GENDERS.index(gender(str(value)))].strip(" ")
        return number(value) if field[2] and isinstance(value, int) else str(value)

    return _FIELD.sub(fill, message)
