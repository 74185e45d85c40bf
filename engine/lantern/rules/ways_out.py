"""Running and surrendering, for rules under which neither needs a roll."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from lantern.machine.events import RuleEvent, Told
from lantern.machine.prompts import Option
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.rules.outcomes import FLED, LOST
from lantern.story.source import Node
from lantern.story.text import Template

RETREAT, SURRENDER = "retreat", "surrender"
_WAYS = {FLED: (RETREAT, "Run for it"), LOST: (SURRENDER, "Surrender")}


class GaveUp(RuleEvent, frozen=True):
    fled: bool

    def told(self) -> Told:
        return Told("You run for it." if self.fled else "You put your hands up.")


class WaysOut(Struct, frozen=True, eq=False):
    stakes: Mapping[str, Template | None]
    """The outcomes on offer, with what each means in a few words."""

    def options(self, table: Table[Any]) -> list[Option]:
        return [
            Option(*_WAYS[outcome], stake.line(table) if stake else "The whole crew")
            for outcome, stake in self.stakes.items()
        ]

    def take(self, table: Table[Any], option: str) -> str:
        """The outcome that the option leads to."""
        table.emit(GaveUp(fled=option == RETREAT))
        return FLED if option == RETREAT else LOST


def read_ways_out(fight: Node, reader: Reader) -> WaysOut:
    labels = {outcome: fight[outcome]["label"] for outcome in _WAYS if outcome in fight}
    return WaysOut({outcome: reader.label(label) if label else None for outcome, label in labels.items()})
