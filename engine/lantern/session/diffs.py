"""The difference between two pieces of JSON data, which can be applied in either direction."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import UNSET, Struct

Location = tuple[str | int, ...]


class Change(Struct, frozen=True):
    """With no `old` it inserts, and with no `new` it removes."""

    at: Location
    old: Any = UNSET
    new: Any = UNSET


def differences(old: Any, new: Any, at: Location = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (Change((*at, key), old=value) for key, value in old.items() if key not in new)
        for key, value in new.items():
            if key not in old:
                yield Change((*at, key), new=value)
            elif old[key] != value:
                yield from differences(old[key], value, (*at, key))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _one_more(old, new, at) or _comings_and_goings(old, new, at) or _by_position(old, new, at)
    elif old != new:
        yield Change(at, old, new)


def _one_more(old: list[Any], new: list[Any], at: Location) -> list[Change]:
    """What most turns do to the longest lists, found without a loop in Python."""
    if len(new) != len(old) + 1:
        return []
    index = next(compress(count(), map(ne, old, new)), len(old))
    return [Change((*at, index), new=new[index])] if old[index:] == new[index + 1 :] else []


def _comings_and_goings(old: list[Any], new: list[Any], at: Location) -> list[Change]:
    """For a list of names, where one put in at the front would otherwise change every position."""
    try:
        gone, come = set(old).difference(new), set(new).difference(old)
    except TypeError:
        return []
    if [name for name in old if name not in gone] != [name for name in new if name not in come]:
        return []
    removed = [Change((*at, index), old=name) for index, name in enumerate(old) if name in gone] if gone else []
    return [*reversed(removed), *(Change((*at, index), new=name) for index, name in enumerate(new) if name in come)]


def _by_position(old: list[Any], new: list[Any], at: Location) -> Iterator[Change]:
    for index, (before, after) in enumerate(zip(old, new, strict=False)):
        if before != after:
            yield from differences(before, after, (*at, index))
    yield from (Change((*at, index), old=old[index]) for index in reversed(range(len(new), len(old))))
    yield from (Change((*at, index), new=new[index]) for index in range(len(old), len(new)))


def applied(data: Any, changes: Iterable[Change]) -> Any:
    """Leaves `data` as it was, and shares with it all that does not change."""
    result = data.copy()
    copies: dict[int, Any] = {}
    for change in changes:
        *way, last = change.at
        holder = result
        for step in way:
            if id(holder[step]) not in copies:
                holder[step] = holder[step].copy()
                copies[id(holder[step])] = holder[step]
            holder = holder[step]
        if change.new is UNSET:
            del holder[last]
        elif change.old is UNSET and isinstance(holder, list):
            holder.insert(int(last), change.new)
        else:
            holder[last] = change.new
    return result


def reverted(data: Any, changes: Iterable[Change]) -> Any:
    return applied(data, [Change(change.at, change.new, change.old) for change in changes][::-1])
