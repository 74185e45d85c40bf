"""How a test, fight, roll, table or riddle turned out, and the names that a walkthrough may call that by."""

from collections.abc import Sequence

from msgspec import Struct

from lantern.analysis.parts import is_chance_node, outcomes_of
from lantern.analysis.walkthroughs.model import ANY
from lantern.machine.adventure import Adventure
from lantern.machine.events import Event, Resolved, Rolled, TableRolled
from lantern.machine.game import Game
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable, row_totals
from lantern.story.blocks import Block
from lantern.story.source import rule_word


class Result(Struct, frozen=True):
    block: Block
    outcome: str
    alias: str = ""
    """The label of a table's row, or a `critical` or `fumble` that has no block of its own."""

    def answers_to(self, wanted: str) -> bool:
        """A table's row answers to any total on it. A label does so only if it could not be taken for one."""
        if isinstance(table := self.block.step, RandomTable) and (totals := row_totals(wanted, table.dice)):
            row = table.totals[self.outcome]
            return totals == row or (totals.low is not None and totals.low == totals.high and totals.low in row)
        return rule_word(wanted) in (ANY, rule_word(self.outcome), rule_word(self.alias or self.outcome))

    def __str__(self) -> str:
        return f'"{self.outcome}" ({self.alias})' if self.alias not in ("", self.outcome) else f'"{self.outcome}"'


def first_result(adventure: Adventure, events: Sequence[Event]) -> Result | None:
    """Of the first chance node among the events."""
    alias = ""
    for event in events:
        if isinstance(event, Rolled | TableRolled):
            alias = event.outcome if isinstance(event, Rolled) else event.label
        elif isinstance(event, Resolved):
            if is_chance_node(block := adventure.blocks[event.place]):
                return Result(block, event.outcome, alias)
            alias = ""
    return None


def possible_results(game: Game, block: Block) -> list[Result]:
    step = block.step
    if isinstance(step, RandomTable):
        return [Result(block, row, step.labels[row].line(game) if row in step.labels else "") for row in step.totals]
    naturals = [Result(block, step.outcome_of(it), it) for it in step.naturals] if isinstance(step, DiceRoll) else []
    return [*(Result(block, outcome) for outcome in outcomes_of(block)), *naturals]
