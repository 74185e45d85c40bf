"""The end of a game: the crew's money goes on to their sheets, so that an exported one is complete."""

from msgspec.structs import replace

from lantern.machine.outline import Outline
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.table import Table
from lantern.rules.outcomes import always_done
from lantern.rules.wanderer.crew import Crew


class SharingOut(Procedure, frozen=True, eq=False):
    progress_type = Progress

    def outline(self) -> Outline:
        return always_done()

    def begin(self, table: Table[Crew]) -> Next:
        share, left_over = divmod(table.credits, len(table.living))
        for place, who in enumerate(table.living):
            sheet = replace(table.crew.sheet(who), credits=share + (place < left_over))
            table.crew = table.crew.amended(who, sheet=sheet)
        return DONE
