"""Marks what a player reads for gettext, under the names that its tools look for, and holds the language in force.

A message is a literal and a whole sentence, or a whole label, with named arguments: `_("{name} is down.", name=name)`.
Ids, saved state and authors' diagnostics never pass through here.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from lantern.i18n.english import ENGLISH, Language

Function = TypeVar("Function", bound=Callable[..., Any])

_language = ContextVar("language", default=ENGLISH)
current = _language.get


def _(message: str, /, **arguments: object) -> str:
    return current().message("", message, arguments)


def ngettext(one: str, many: str, n: int, /, **arguments: object) -> str:
    """The form for `n`, which the message can insert as `{n}`."""
    return current().plural(one, many, n, arguments)


def pgettext(context: str, message: str, /, **arguments: object) -> str:
    """For a word that needs its `context` to be translated, such as the range `Close`."""
    return current().message(context, message, arguments)


def N_(message: str, /) -> str:
    """Marks a message in a constant, which is made before the language is known. `translated` shows it."""
    return message


def translated(message: str, /, **arguments: object) -> str:
    """`_` for a message that was marked with `N_`. An author's or a player's text is never one."""
    return current().message("", message, arguments)


def named(text: str) -> str:
    """Shows an author's words that a game keeps as they were written, such as a foe's name. See `Reader.keep`."""
    return current().names.get(text, text)


def per_language(function: Function) -> Function:
    """Caches worded text, which a simulation would make afresh for every menu. Arguments are passed by position."""
    cached = lru_cache(maxsize=1 << 14)(lambda _language, *arguments: function(*arguments))
    return cast(Function, wraps(function)(lambda *arguments: cached(current(), *arguments)))


def use(chosen: Language) -> None:
    """Until the `language` block around this ends."""
    _language.set(chosen)


@contextmanager
def language(chosen: Language) -> Iterator[None]:
    before = _language.set(chosen)
    try:
        yield
    finally:
        _language.reset(before)
