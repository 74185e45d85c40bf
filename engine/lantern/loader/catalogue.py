"""Every diagnostic code, with what it means and a wrong and a right example."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

Severity = Literal["error", "warning"]


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    """The examples leave out `format`, `id`, `title` and `start` unless the mistake is in one of them."""

    severity: Severity
    summary: str
    detail: str = ""
    wrong: str
    right: str

    @property
    def meaning(self) -> str:
        return f"{self.summary} {self.detail}".rstrip()


@cache
def catalogue() -> Mapping[str, Entry]:
    from lantern.loader.libyaml import read_own  # Assembly and play go without YAML.

    return msgspec.convert(read_own(Path(__file__).with_suffix(".yaml")), dict[str, Entry])
