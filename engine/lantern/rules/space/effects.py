"""The effects that these rules add to a block, apart from those on foes."""

from lantern.machine.procedure import RuleEffect
from lantern.machine.table import Table
from lantern.rules.space.crew import Crew
from lantern.rules.space.events import Foresaw, LieRead
from lantern.rules.space.facts import FORESIGHT, WOUNDS
from lantern.rules.space.wounds import change_wounds
from lantern.story.expressions import Condition


class Lie(RuleEffect, frozen=True):
    """Empathy Read: someone who has it is told whether what was just said is a lie."""

    condition: Condition

    changes = frozenset()

    def apply(self, table: Table[Crew]) -> None:
        if who := table.crew.empath:
            table.emit(LieRead(who, table.crew.member(who).name, table.holds(self.condition)))


class Foresee(RuleEffect, frozen=True):
    """Precognition: someone who has not used it in this scene is told yes or no."""

    condition: Condition

    changes = frozenset({FORESIGHT})

    def apply(self, table: Table[Crew]) -> None:
        if who := table.crew.seer:
            table.emit(Foresaw(who, table.crew.member(who).name, table.holds(self.condition)))
            table.crew = table.crew.amended(who, foresaw=True)


class Wound(RuleEffect, frozen=True):
    wounds: int

    changes = frozenset({WOUNDS})

    def apply(self, table: Table[Crew]) -> None:
        change_wounds(table, table.crew.member(table.actor), self.wounds)


class Recover(RuleEffect, frozen=True):
    changes = frozenset({WOUNDS})

    def apply(self, table: Table[Crew]) -> None:
        for member in table.crew.members:
            change_wounds(table, member, -member.wounds)
