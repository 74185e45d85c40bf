"""The `rest`, `recover` and `repair` effects."""

from collections.abc import Collection

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.wanderstar.crew import TRAUMA, VEHICLES, Crew, Hull
from lantern.rules.wanderstar.names import Lazy, name_of
from lantern.rules.wanderstar.tracks import node_name
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.story.effects import RuleEffect
from lantern.story.wording import alternatives


def _any_of(nodes: tuple[str, ...]) -> str:
    return alternatives([node_name(node) for node in nodes])


def heal(world: World[Crew], who: str, nodes: Collection[str]) -> None:
    member = world.crew.member(who)
    if cleared := tuple(node for node in member.trauma if node in nodes):
        world.crew = world.crew.amended(
            who,
            trauma=tuple(node for node in member.trauma if node not in nodes),
            irradiated=tuple(node for node in member.irradiated if node not in nodes),
        )
        names = Lazy(_any_of, cleared)
        world.emit(report(N_("{name} is no longer {nodes}."), "good", "recovery", name=member.name, nodes=names))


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
                world.emit(report(N_("{vehicle} is repaired."), "good", vehicle=Lazy(name_of, vehicle)))
