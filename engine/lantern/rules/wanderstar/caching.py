"""Remembers worded text, which a simulation would otherwise make afresh for every menu."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from lantern import i18n

Function = TypeVar("Function", bound=Callable[..., Any])


def per_language(function: Function) -> Function:
    """`lru_cache`, with the catalogue in use as part of the key. Arguments are passed by position."""
    cached = lru_cache(maxsize=1 << 14)(lambda catalogue, *arguments: function(*arguments))
    return cast(Function, wraps(function)(lambda *arguments: cached(i18n._catalogue, *arguments)))
