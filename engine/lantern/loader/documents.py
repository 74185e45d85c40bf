"""Reads one YAML file from the disk."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lantern.loader.diagnostics import Findings
from lantern.loader.limits import MOST_BYTES, Allowance
from lantern.loader.plain_text import report_binary, text_of
from lantern.loader.reading_on import read_on
from lantern.loader.tree import Tree
from lantern.story.source import Node, Position


def read_file(path: Path, findings: Findings, allowance: Allowance) -> Tree | None:
    top = Position(str(path), 1, 1)
    try:
        with path.open("rb") as file:
            data = file.read(allowance.bytes + 1)
    except OSError as error:
        findings.report(
            "bad-include", top, f"this file cannot be read: {error.strerror}", "check its name and permissions"
        )
        return None
    if report_binary(top.file, data, findings):
        return None
    if len(data) > allowance.bytes:
        message = f"this takes the size past {MOST_BYTES // 1_000_000} MB"
        findings.report("limit", top, message, "split the story into several adventures")
        allowance.bytes = 0
        return None
    allowance.bytes -= len(data)
    text = text_of(top.file, data, findings)
    return None if text is None else read_on(top.file, text, findings, allowance)


def read_document(path: Path, schema: Mapping[str, Any], findings: Findings) -> Node | None:
    """A file that stands alone, such as a walkthrough. None if it is not YAML."""
    from lantern.loader.schema_check import (
        Checker,  # jsonschema is slow to import, and listing adventures does not need it.
    )

    tree = read_file(path, findings, Allowance())
    if tree is None:
        return None
    Checker(schema, findings).check(tree)
    return tree.root
