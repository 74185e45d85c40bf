"""The `table` step: dice pick one of its rows."""

import re
from typing import Any

from lantern.dice import SIDES, Faces
from lantern.i18n import _
from lantern.machine.events import TableRolled
from lantern.machine.procedure import BuiltInStep, Next, Outcome, Progress
from lantern.machine.prompts import Roll
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.blocks import Outline
from lantern.story.quoting import quoted
from lantern.story.source import Node

_RANGE = re.compile(r"([0-9]{1,4})(?: ?[-–] ?([0-9]{1,4}))?")


class RandomTable(BuiltInStep, frozen=True, eq=False):
    """Its outcomes are its rows, named by their totals, as `2-6` or `7`. Every total is on exactly one."""

    name: str | None
    dice: int
    totals: dict[str, range]

    repeatable = True

    @property
    def title(self) -> str:
        return _("Chance") if self.name is None else self.name

    def outline(self) -> Outline:
        return Outline(possible=tuple(self.totals), certain=tuple(self.totals))

    def begin(self, world: World[Any]) -> Next:
        return Progress()

    def ask(self, world: World[Any], progress: Progress) -> Roll:
        return Roll(self.dice, "table", self.title)

    def rolled(self, world: World[Any], progress: Progress, faces: Faces) -> Next:
        world.emit(TableRolled(self.title, faces))
        return Outcome(next(row for row, totals in self.totals.items() if sum(faces) in totals))


def read(node: Node, reader: Reader) -> RandomTable:
    dice = reader.dice(node["dice"]) if "dice" in node else 1
    outcomes, totals = {}, {}
    for low, high, row in _rows(node["rows"], dice, reader):
        name = f"{low}-{high}" if high > low else str(low)
        outcomes[name], totals[name] = reader.outcome(row, f"rows.{low}"), range(low, high + 1)
    return RandomTable(outcomes, node["name"].text() if isinstance(node["name"].value, str) else None, dice, totals)


def _rows(rows: Node, dice: int, reader: Reader) -> list[tuple[int, int, Node]]:
    totals = range(dice, dice * SIDES + 1)
    advice = f"write a total or a range of them, from {totals[0]} to {totals[-1]}" if dice else ""
    covered: dict[int, str] = {}
    ranges = []
    for key, row in rows.entries().items():
        match = _RANGE.fullmatch(key)
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, -1)
        if dice and not totals[0] <= low <= high <= totals[-1]:
            reader.report("wrong-type", row.heading, f"{dice}D cannot roll {quoted(key)}", advice)
        elif twice := [total for total in range(low, high + 1) if total in covered]:
            message = f"{twice[0]} is also on the row {quoted(covered[twice[0]])}"
            reader.report("duplicate-key", row.heading, message, "give each total one row")
        else:
            covered |= dict.fromkeys(range(low, high + 1), key)
        ranges.append((low, high, row))
    gaps = [total for total in totals if total not in covered]
    every_row_fits = len(set(covered.values())) == len(ranges)
    if dice and gaps and rows and not rows.rejected and every_row_fits:
        reader.report("missing-key", rows.heading, f"no row covers a total of {gaps[0]}", "add one, or widen a row")
    return ranges
