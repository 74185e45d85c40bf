"""The end of a game: the crew's money goes on to their sheets, so that an exported one is complete."""

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next, Procedure
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.wanderer.crew import Crew
from lantern.story.blocks import Outline


class SharingOut(Procedure, frozen=True, eq=False):
    def outline(self) -> Outline:
        return always_done()

    def begin(self, world: World[Crew]) -> Next:
        share, left_over = divmod(world.credits, len(world.living))
        for place, who in enumerate(world.living):
            sheet = replace(world.crew.sheet(who), credits=share + (place < left_over))
            world.crew = world.crew.amended(who, sheet=sheet)
        return DONE
