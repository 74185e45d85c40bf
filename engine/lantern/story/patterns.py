"""Regular expressions that most runs never need, such as those for advice. Compiling them all would slow each start."""

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def deferred(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Compiled when one of its methods is first used. The functions of `re` do not take it."""
    return cast(re.Pattern[str], _Deferred(pattern, flags))
