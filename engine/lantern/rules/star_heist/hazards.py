"""The `hazard` and `capture` steps: harm that needs no roll."""

from msgspec.structs import replace

from lantern.machine.outline import Outline
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.table import Table
from lantern.rules.star_heist.changes import change_health
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.events import Captured
from lantern.rules.star_heist.facts import HEALTH
from lantern.story.blocks import Who


class Harm(Procedure, frozen=True, eq=False):
    who: Who

    progress_type = Progress

    def outline(self) -> Outline:
        done = (DONE.name,)
        return Outline(
            possible=done, certain=done, who=self.who, if_absent=DONE.name, lethal=True, changes=frozenset({HEALTH})
        )


class Hazard(Harm, frozen=True, eq=False):
    damage: int

    def begin(self, table: Table[Crew]) -> Next:
        for who in table.present(self.who):
            change_health(table, table.crew.bandit(who), -self.damage)
        return DONE


class Capture(Harm, frozen=True, eq=False):
    def begin(self, table: Table[Crew]) -> Next:
        for who in table.present(self.who):
            bandit = table.crew.bandit(who)
            table.crew = table.crew.with_bandit(replace(bandit, health=0))
            table.emit(Captured(who, bandit.name))
        return DONE
