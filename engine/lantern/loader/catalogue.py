"""Every diagnostic code, with what it means and a wrong and a right example."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import yaml

Severity = Literal["error", "warning"]


class Entry(msgspec.Struct, frozen=True):
    """The examples leave out `format`, `id`, `title` and `start` unless the mistake is in one of them."""

    severity: Severity
    meaning: str
    wrong: str
    right: str


@cache
def catalogue() -> Mapping[str, Entry]:
    entries = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return msgspec.convert(entries, dict[str, Entry])
