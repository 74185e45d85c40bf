"""The `table` step: dice pick one of its rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from lantern.dice import Faces
from lantern.distributions import Cumulative
from lantern.i18n import _
from lantern.machine.events import TableRolled
from lantern.machine.procedure import Next, Outcome
from lantern.machine.reader import Reader
from lantern.machine.throwing import DiceStep
from lantern.machine.views import PoolTerms, Preview
from lantern.machine.world import World
from lantern.story.blocks import Outline
from lantern.story.quoting import quoted
from lantern.story.rolls import NO_DICE, DiceExpression, Handful
from lantern.story.rows import Totals, totals_in
from lantern.story.source import Node
from lantern.story.text import Template


class RandomTable(DiceStep, frozen=True, eq=False):
    """Its outcomes are its rows, named by their totals, as `2-6` or `10+`. Every total is on exactly one."""

    name: Template | None
    dice: DiceExpression
    totals: dict[str, Totals]
    labels: dict[str, Template]

    repeatable = True

    @property
    def expressions(self) -> Sequence[DiceExpression]:
        return (self.dice,)

    def _title(self, world: World[Any]) -> str:
        return _("Chance") if self.name is None else self.name.line(world)

    def threat(self, world: World[Any]) -> str:
        return _("a roll for {name}", name=self._title(world))

    def outline(self) -> Outline:
        return Outline(possible=tuple(self.totals), certain=tuple(self.totals) if self.dice.is_fixed else ())

    def handfuls(self, world: World[Any], thrown: Sequence[Faces]) -> Sequence[Handful]:
        return self.dice.handfuls(world)

    def question(self, world: World[Any], index: int) -> tuple[str, str]:
        return "table", self._title(world)

    def pool_terms(self, world: World[Any], thrown: Sequence[Faces]) -> PoolTerms:
        return PoolTerms(self._title(world), self.dice.handfuls(world)[len(thrown)], self.dice.modifier(world))

    def settle(self, world: World[Any], thrown: Sequence[Faces]) -> Next:
        throw = self.dice.throw(world, thrown)
        row = next(row for row, totals in self.totals.items() if throw.total in totals)
        label = self.labels[row].line(world) if row in self.labels else ""
        world.emit(TableRolled(self._title(world), throw.faces, throw.total, throw.working, label))
        return Outcome(row)

    def preview(self, world: World[Any]) -> Preview | None:
        """Rows with one label count together, and those with none keep their secret."""
        if not self.labels:
            return None
        dice, span, ways = Cumulative(self.dice.distribution(world)), self.dice.span, Counter[str]()
        for row, label in self.labels.items():
            totals = self.totals[row].within(span.low, span.high)
            ways[label.line(world)] += dice.below(totals.stop) - dice.below(totals.start)
        rows = tuple((label, Fraction(n, dice.total)) for label, n in ways.items())
        return Preview(self.name.line(world) if self.name else "", rows=rows)


def read(node: Node, reader: Reader) -> RandomTable:
    dice = reader.dice_expression(node["dice"] or Node("1D", node.at))
    outcomes, totals, labels = {}, {}, {}
    rows = [(row_totals(key, dice), key, row) for key, row in node["rows"].entries().items()]
    for run, key, row in rows:
        name = str(run) if run else key
        outcomes[name] = reader.outcome(row, f"rows.{run.low if run and run.low is not None else name}")
        totals[name] = run or Totals(0, -1)
        if "label" in row:
            labels[name] = reader.label(row["label"])
    if dice:
        _check_rows(node["rows"], rows, dice, reader)
    title = reader.label(node["name"]) if isinstance(node["name"].value, str) else None
    return RandomTable(outcomes, title, dice or NO_DICE, totals, labels)


def row_totals(key: str, dice: DiceExpression | None) -> Totals | None:
    """Printed tables end a D100 with `00`."""
    is_percentile = dice and (dice.span.low, dice.span.high) == (1, 100)
    return totals_in(key[:-2] + "100" if is_percentile and key.endswith("00") and not key[-3:-2].isdigit() else key)


def _check_rows(node: Node, rows: list[tuple[Totals | None, str, Node]], dice: DiceExpression, reader: Reader) -> None:
    low, high = dice.span.low, dice.span.high
    advice = f"write a total or a range of them, from {low} to {high}"
    sound = []
    for run, key, row in rows:
        # With a modifier, a row may well be written wider than today's ranges need.
        overhangs = run and dice.is_fixed and not all(end is None or low <= end <= high for end in (run.low, run.high))
        if not run:
            forms = "write rows such as `7`, `7-9`, `6-` for 6 or less, and `10+`"
            reader.report("wrong-type", row.heading, f"{quoted(key)} is not a total or a range of them", forms)
        elif overhangs or dice.first_total(run.within(low, high)) is None:
            reader.report("wrong-type", row.heading, f"{dice.source} cannot roll {quoted(key)}", advice)
        else:
            sound.append((run.within(low, high), key, row))
    faults = list(_overlaps(sound))
    for row, message in faults:
        reader.report("duplicate-key", row.heading, message, "give each total one row")
    if node and not node.rejected and not faults and len(sound) == len(rows):
        runs = sorted((run for run, _key, _row in sound), key=lambda run: run.start)
        gaps = map(range, [low, *(run.stop for run in runs)], [*(run.start for run in runs), high + 1])
        if (gap := next((total for total in map(dice.first_total, gaps) if total is not None), None)) is not None:
            widen = "add one, or widen a row" + ("" if dice.is_fixed else ": `6-` and `10+` are open at one end")
            reader.report("missing-key", node.heading, f"no row covers a total of {gap}", widen)


def _overlaps(rows: list[tuple[range, str, Node]]) -> Iterator[tuple[Node, str]]:
    """Of two rows that share a total, the one written later is at fault."""
    furthest = None
    for index in sorted(range(len(rows)), key=lambda index: rows[index][0].start):
        run = rows[index][0]
        if furthest is not None and run.start in rows[furthest][0]:
            earlier, later = sorted((furthest, index))
            yield rows[later][2], f"{run.start} is also on the row {quoted(rows[earlier][1])}"
        if furthest is None or run.stop > rows[furthest][0].stop:
            furthest = index
