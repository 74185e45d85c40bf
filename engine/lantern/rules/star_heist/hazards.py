"""The `hazard` and `capture` steps: harm that needs no roll."""

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next, Procedure
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.star_heist.changes import capture, change_health
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.facts import HEALTH
from lantern.story.blocks import Outline, Who


class Hazard(Procedure, frozen=True, eq=False):
    who: Who
    damage: int | None
    """None captures them outright."""

    def outline(self) -> Outline:
        return replace(always_done(HEALTH), who=self.who, if_absent=DONE.name, lethal=True)

    def begin(self, world: World[Crew]) -> Next:
        for who in world.present(self.who):
            if self.damage is None:
                capture(world, who)
            else:
                change_health(world, world.crew.member(who), -self.damage)
        return DONE
