"""Error recovery: parses on past lines that are not YAML, so that one of them does not hide every other mistake."""

from collections.abc import Iterator
from copy import copy
from typing import Any

import yaml

from lantern.loader.diagnostics import REST_UNCHECKED, Reporter
from lantern.loader.libyaml import CParser
from lantern.loader.limits import Quota
from lantern.loader.syntax.composer import Tree, compose
from lantern.loader.syntax.errors import ParseError, malformed
from lantern.loader.syntax.patching import PatchedLines
from lantern.story.source import Position

_REPARSES = 4
"""How many times over a file may be parsed, beyond what the quota has left."""


def parse(file: str, text: str, reporter: Reporter, quota: Quota) -> Tree | None:
    """Each such line is reported, and patched or skipped. Then the file is parsed again."""
    unspent, recovery = copy(quota), None
    while True:
        attempt = Reporter(reporter.sources)
        quota.values, quota.characters = unspent.values, unspent.characters
        try:
            return compose(file, text, attempt, quota)
        except ParseError as error:
            fault = error
        finally:
            reporter.extend(attempt.diagnostics)
        if fault.diagnostic.code != "yaml-syntax":
            reporter.extend([fault.diagnostic])
            return None
        if recovery is None:
            quota.reparsing += _REPARSES * len(text)
            recovery = _Recovery(file, reporter, quota)
        if not recovery.recover_from(fault):
            reporter.add_help(REST_UNCHECKED)
            return None
        text = "\n".join(recovery.patched.lines)
        quota.reparsing -= len(text)


class _Recovery:
    def __init__(self, file: str, reporter: Reporter, quota: Quota) -> None:
        self.patched = PatchedLines(reporter.sources.lines(file))
        self._file, self._reporter, self._quota = file, reporter, quota
        self._unread: Iterator[str] = iter(())

    def recover_from(self, fault: ParseError | None) -> bool:
        """Goes from each fault straight to the next, so that many take no longer than one long file."""
        patched, reporter = self.patched, self._reporter
        patched.rewind()
        while fault:
            index = fault.diagnostic.at.line - 1
            if patched.has_changed(index):
                return False  # The guess was wrong, and this fault is of our own making.
            reporter.extend([fault.diagnostic])
            if self._quota.reparsing < 0:
                return False
            if fault.may_be_prose and (quote := patched.quote(index)):
                reporter.sources.add_unquoted(self._file, index + 1, *quote)
            elif skipped := patched.skip_entry(index):
                reporter.skipped_keys |= skipped.keys
                reporter.add_help(f"Lines {skipped.first + 1} to {skipped.last + 1} were not checked.")
            else:
                return False
            fault = self._next_fault()
        return True

    def _next_fault(self) -> ParseError | None:
        first_line, self._unread = self.patched.rest()
        last, ended = None, 0
        event: Any
        opened: list[Any] = []
        try:
            for event in iter(CParser(self).get_event, None):
                if isinstance(event, yaml.CollectionStartEvent):
                    opened.append(event.start_mark)
                elif isinstance(event, yaml.CollectionEndEvent | yaml.AliasEvent) or getattr(event, "value", None):
                    start = opened.pop() if isinstance(event, yaml.CollectionEndEvent) else event.start_mark
                    last = Position(self._file, start.line + first_line, start.column + 1)
                    ended = event.end_mark.line + first_line
        except yaml.MarkedYAMLError as error:
            return malformed(self._reporter.sources, self._file, error, last, ended, first_line)
        return None

    def read(self, size: int = -1, /) -> str:
        """The parser's input, a line at a time, so that it takes no more than it needs."""
        line = next(self._unread, "")
        self._quota.reparsing -= len(line)
        return line
