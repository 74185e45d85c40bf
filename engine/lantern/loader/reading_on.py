"""Reads on past text that lacks its quotation marks, so that one such line does not hide every other mistake."""

import json
from copy import copy

from lantern.loader.diagnostics import Diagnostic, Findings
from lantern.loader.limits import Allowance
from lantern.loader.syntax_errors import PROSE_LINE, QUOTE_IT
from lantern.loader.tree import Tree, read_tree


def read_on(file: str, data: bytes, findings: Findings, allowance: Allowance) -> Tree | None:
    """Each such line is reported, and then the file is parsed again as if the author had mended it."""
    unspent, lines, mended = copy(allowance), None, 0
    while True:
        attempt = Findings(findings.sources)
        allowance.values, allowance.characters = unspent.values, unspent.characters
        tree = read_tree(file, data, attempt, allowance)
        stop = None if tree else attempt.diagnostics[-1]
        if stop and stop.at.line <= mended:
            return None  # The guess was wrong, and this fault is of our own making.
        for found in attempt.diagnostics:
            findings.report(found.code, found.at, found.message, found.help)
        if stop is None or len(data) > allowance.bytes_again:
            return tree
        lines = lines or list(findings.sources.lines(file))
        if not _quote(lines, stop):
            return None
        allowance.bytes_again -= len(data)
        data, mended = "\n".join(lines).encode(), stop.at.line


def _quote(lines: list[str], fault: Diagnostic) -> bool:
    """False unless the fault is in a line of prose. Every line keeps its number."""
    index = fault.at.line - 1
    prose = PROSE_LINE.fullmatch(lines[index]) if fault.help.startswith(QUOTE_IT) else None
    if not prose:
        return False
    lines[index] = f"{lines[index][: prose.end('key')]} {json.dumps(prose['words'], ensure_ascii=False)}"
    for below in range(index + 1, len(lines)):
        if lines[below][: prose.start("key") + 1].strip():
            break
        lines[below] = ""
    return True
