"""Reads on past lines that are not YAML, so that one of them does not hide every other mistake."""

from collections.abc import Iterator
from copy import copy
from typing import Any

import yaml
from yaml.cyaml import CParser  # type: ignore[attr-defined]

from lantern.loader.diagnostics import NOT_READ_ON, Diagnostic, Findings
from lantern.loader.limits import Allowance
from lantern.loader.mending import Draft
from lantern.loader.syntax_errors import QUOTE_IT, report_malformed
from lantern.loader.tree import Tree, read_tree
from lantern.story.source import Position

_READINGS = 4
"""How many times over a file may be parsed, beyond what the allowance has left."""


def read_on(file: str, text: str, findings: Findings, allowance: Allowance) -> Tree | None:
    """Each such line is reported, and mended or passed over. Then the file is parsed again."""
    unspent, recovery = copy(allowance), None
    while True:
        attempt = Findings(findings.sources)
        allowance.values, allowance.characters = unspent.values, unspent.characters
        tree = read_tree(file, text, attempt, allowance)
        fault = None if tree else attempt.pop()
        findings.extend(attempt.diagnostics)
        if fault is None:
            return tree
        if fault.code != "yaml-syntax":
            findings.extend([fault])
            return None
        if recovery is None:
            allowance.characters_again += _READINGS * len(text)
            recovery = _Recovery(file, findings, allowance)
        if not recovery.mend_from(fault):
            findings.add_help(NOT_READ_ON)
            return None
        text = "\n".join(recovery.draft.lines)
        allowance.characters_again -= len(text)


class _Recovery:
    def __init__(self, file: str, findings: Findings, allowance: Allowance) -> None:
        self.draft = Draft(findings.sources.lines(file))
        self._file, self._findings, self._allowance = file, findings, allowance
        self._unread: Iterator[str] = iter(())

    def mend_from(self, fault: Diagnostic | None) -> bool:
        """Goes from each fault straight to the next, so that many take no longer than one long file."""
        draft, findings = self.draft, self._findings
        draft.rewind()
        while fault:
            index = fault.at.line - 1
            if draft.has_changed(index):
                return False  # The guess was wrong, and this fault is of our own making.
            findings.extend([fault])
            if self._allowance.characters_again < 0:
                return False
            if not (fault.help.startswith(QUOTE_IT) and draft.quote(index)):
                if not (passed := draft.pass_over(index)):
                    return False
                findings.unread |= passed.keys
                findings.add_help(f"Lines {passed.first + 1} to {passed.last + 1} were not checked.")
            fault = self._next_fault()
        return True

    def _next_fault(self) -> Diagnostic | None:
        first_line, self._unread = self.draft.rest()
        last, ended, attempt = None, 0, Findings(self._findings.sources)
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
            report_malformed(attempt, self._file, error, last, ended, first_line)
            return attempt.pop()
        return None

    def read(self, size: int = -1, /) -> str:
        """The parser's input, a line at a time, so that it takes no more than it needs."""
        line = next(self._unread, "")
        self._allowance.characters_again -= len(line)
        return line
