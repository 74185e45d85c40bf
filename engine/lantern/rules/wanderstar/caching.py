"""Remembers worded text, which a simulation would otherwise make afresh for every menu."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from lantern import i18n

Function = TypeVar("Function", bound=Callable[..., Any])


def per_language(function: Function) -> Function:
    """`lru_cache`, with the catalogue in use as part of the key."""

    @lru_cache(maxsize=1 << 14)
    def cached(catalogue: object, /, *arguments: Hashable, **named: Hashable) -> Any:
        return function(*arguments, **named)

    return cast(Function, wraps(function)(lambda *arguments, **named: cached(i18n._catalogue, *arguments, **named)))
