"""Reads the rows of a random table, which must cover every total once."""

import re

from lantern.dice import SIDES
from lantern.loader.diagnostics import Findings, quoted
from lantern.story.source import Node

_RANGE = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?")


def row_ranges(rows: Node, dice: int, findings: Findings) -> list[tuple[int, int, Node]]:
    totals = range(dice, dice * SIDES + 1)
    advice = f"write a total or a range of them, from {totals[0]} to {totals[-1]}" if dice else ""
    covered: dict[int, str] = {}
    ranges = []
    faults = findings.count
    for key, row in rows.entries().items():
        match = _RANGE.fullmatch(key)
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, -1)
        if dice and not totals[0] <= low <= high <= totals[-1]:
            findings.report("wrong-type", row.heading, f"{dice}D cannot roll {quoted(key)}", advice)
        elif twice := [total for total in range(low, high + 1) if total in covered]:
            message = f"{twice[0]} is also on the row {quoted(covered[twice[0]])}"
            findings.report("duplicate-key", row.heading, message, "give each total one row")
        else:
            covered |= dict.fromkeys(range(low, high + 1), key)
        ranges.append((low, high, row))
    gaps = [total for total in totals if total not in covered]
    if dice and gaps and rows and not rows.rejected and findings.count == faults:
        findings.report("missing-key", rows.heading, f"no row covers a total of {gaps[0]}", "add one, or widen a row")
    return ranges
