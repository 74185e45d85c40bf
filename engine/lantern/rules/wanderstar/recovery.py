"""The `rest`, `recover` and `repair` effects."""

from collections.abc import Collection

from lantern.machine.world import World
from lantern.rules.wanderstar.crew import TRAUMA, VEHICLES, Crew, Hull
from lantern.rules.wanderstar.events import Healed, Repaired
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.story.effects import RuleEffect


def heal(world: World[Crew], who: str, nodes: Collection[str]) -> None:
    member = world.crew.member(who)
    if cleared := tuple(node for node in member.trauma if node in nodes):
        world.crew = world.crew.amended(
            who,
            trauma=tuple(node for node in member.trauma if node not in nodes),
            irradiated=tuple(node for node in member.irradiated if node not in nodes),
        )
        world.emit(Healed(member.name, cleared))


class Recovery(RuleEffect, frozen=True):
    nodes: tuple[str, ...]

    changes = frozenset({TRAUMA})

    def apply(self, world: World[Crew]) -> None:
        for who in world.living:
            heal(world, who, self.nodes)


class Repair(RuleEffect, frozen=True):
    vehicles: tuple[Vehicle, ...]

    changes = frozenset({VEHICLES})

    def apply(self, world: World[Crew]) -> None:
        for vehicle in self.vehicles:
            if world.crew.hull(vehicle.id) != Hull(vehicle.id):
                world.crew = world.crew.with_hull(Hull(vehicle.id))
                world.emit(Repaired(vehicle))
