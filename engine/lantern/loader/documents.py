"""Reads one YAML file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import DISK, FileSystem
from lantern.loader.limits import MOST_BYTES, Quota
from lantern.loader.syntax.composer import Tree
from lantern.loader.syntax.decoding import report_binary, text_of
from lantern.loader.syntax.recovery import parse
from lantern.story.source import Node, Position


def parse_file(files: FileSystem, path: Path, reporter: Reporter, quota: Quota) -> Tree | None:
    text = read_text(files, path, reporter, quota)
    return None if text is None else parse(str(path), text, reporter, quota)


def read_text(files: FileSystem, path: Path, reporter: Reporter, quota: Quota) -> str | None:
    top = Position(str(path), 1, 1)
    try:
        data = files.read(path, quota.bytes + 1)
    except OSError as error:
        reporter.report(
            "bad-include", top, f"this file cannot be read: {error.strerror}", "check its name and permissions"
        )
        return None
    if report_binary(top.file, data, reporter):
        return None
    if len(data) > quota.bytes:
        message = f"this takes the size past {MOST_BYTES // 1_000_000} MB"
        reporter.report("limit", top, message, "split the story into several adventures")
        quota.bytes = 0
        return None
    quota.bytes -= len(data)
    return text_of(top.file, data, reporter)


def read_document(path: Path, schema: Mapping[str, Any], reporter: Reporter, files: FileSystem = DISK) -> Node | None:
    """A file that stands alone, such as a walkthrough. None if it is not YAML."""
    # jsonschema is slow to import, and listing adventures does not need it.
    from lantern.loader.schema.checker import Checker

    tree = parse_file(files, path, reporter, Quota())
    if tree is None:
        return None
    Checker(schema, reporter).check(tree)
    return tree.root
