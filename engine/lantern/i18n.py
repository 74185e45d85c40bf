"""Marks what a player reads for gettext, under the names that its tools look for.

A message is a literal and a whole sentence, or a whole label, with named arguments: `_("{name} is down.", name=name)`.
Ids, saved state and authors' diagnostics never pass through here.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_catalogue = NullTranslations()


def _(message: str, /, **arguments: object) -> str:
    return _catalogue.gettext(message).format_map(arguments)


def ngettext(one: str, many: str, n: int, /, **arguments: object) -> str:
    """The form for `n`, which the message can insert as `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **arguments)


def pgettext(context: str, message: str, /, **arguments: object) -> str:
    """For a word that needs its `context` to be translated, such as the range `Close`."""
    return _catalogue.pgettext(context, message).format_map(arguments)


def N_(message: str, /) -> str:
    """Marks a message in a constant, which is made before the language is known. `translated` shows it."""
    return message


def translated(message: str, /, **arguments: object) -> str:
    """`_` for a message that was marked with `N_`. An author's or a player's text is never one."""
    return _(message, **arguments)


def per_language(function: Function) -> Function:
    """Caches worded text, which a simulation would make afresh for every menu. Arguments are passed by position."""
    cached = lru_cache(maxsize=1 << 14)(lambda catalogue, *arguments: function(*arguments))
    return cast(Function, wraps(function)(lambda *arguments: cached(_catalogue, *arguments)))


@contextmanager
def language(catalogue: NullTranslations) -> Iterator[None]:
    global _catalogue
    before, _catalogue = _catalogue, catalogue
    try:
        yield
    finally:
        _catalogue = before
