"""A checked adventure as JSON, which is assembled with no YAML, no jsonschema and no file."""

from collections.abc import Iterable
from typing import Any

import msgspec

from lantern.loader.assembly.adventure import assemble
from lantern.loader.checked import Checked, Keywords
from lantern.loader.diagnostics import Diagnostic, Reporter
from lantern.loader.recursion import retried_if_deep
from lantern.machine.adventure import Adventure
from lantern.story.source import NOWHERE, Node


class _Portable(msgspec.Struct):
    """Positions are left out: play has no use for them, and they would give away the author's paths."""

    rules: str
    keywords: Keywords
    digest: str
    header: dict[str, Any]
    sections: dict[str, dict[str, Any]]
    warnings: list[str]
    """The codes that loading reported, which assembly may report again."""


def to_json(checked: Checked, warnings: Iterable[Diagnostic]) -> bytes:
    sections = {key: Node(section, NOWHERE).as_data() for key, section in checked.sections.items() if section}
    codes = sorted({warning.code for warning in warnings})
    return msgspec.json.encode(
        _Portable(checked.rules, checked.keywords, checked.digest, checked.header.as_data(), sections, codes)
    )


def from_json(data: bytes | str) -> Adventure:
    """`data` is what this same engine wrote: its shapes are not checked again. Raises `ValueError` for a new fault."""
    checked, warnings = decoded(data)
    return retried_if_deep(lambda: _assembled(checked, warnings))


def decoded(data: bytes | str) -> tuple[Checked, list[str]]:
    """For assembling in another language. With it go the codes of its warnings."""
    portable = msgspec.json.decode(data, type=_Portable)
    sections = {key: Node.of(section, NOWHERE).entries() for key, section in portable.sections.items()}
    checked = Checked(portable.rules, portable.keywords, portable.digest, Node.of(portable.header, NOWHERE), sections)
    return checked, portable.warnings


def _assembled(checked: Checked, warnings: list[str]) -> Adventure:
    reporter = Reporter()
    adventure = assemble(checked, reporter).draft
    if faults := [fault.message for fault in reporter.diagnostics if fault.code not in warnings]:
        raise ValueError(f"this is not a checked adventure: {faults[0]}")
    return adventure
