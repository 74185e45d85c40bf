"""Room on the stack for adventures that are nested as deep as the limits allow.

Blocks and brackets may each be nested 200 deep, at several frames a level, and a chain of named conditions may be
2,000 long. Python allows 1,000 frames, and only a setting of the whole process gives more.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TypeVar

T = TypeVar("T")

_FRAMES_NEEDED = 10_000

_lock = Lock()
_earlier_limits: list[int] = []
"""One for each `deep_stack` that is open in any thread, so that the last to close puts back the first."""


@contextmanager
def deep_stack() -> Iterator[None]:
    with _lock:
        _earlier_limits.append(sys.getrecursionlimit())
        sys.setrecursionlimit(max(_earlier_limits[-1], _FRAMES_NEEDED))
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(_earlier_limits.pop())


def retried_if_deep(work: Callable[[], T]) -> T:
    """For work that has no side effects. It leaves the limit alone unless it runs into it."""
    try:
        return work()
    except RecursionError:
        pass
    with deep_stack():
        return work()
