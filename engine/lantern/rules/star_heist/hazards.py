"""The `hazard` and `capture` steps: harm that needs no roll."""

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.world import World
from lantern.rules.star_heist.changes import change_health
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.events import Captured
from lantern.rules.star_heist.facts import HEALTH
from lantern.story.blocks import Outline, Who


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

    def begin(self, world: World[Crew]) -> Next:
        for who in world.present(self.who):
            change_health(world, world.crew.member(who), -self.damage)
        return DONE


class Capture(Harm, frozen=True, eq=False):
    def begin(self, world: World[Crew]) -> Next:
        for who in world.present(self.who):
            bandit = world.crew.member(who)
            world.crew = world.crew.with_member(replace(bandit, health=0, lost=True))
            world.emit(Captured(who, bandit.name))
        return DONE
