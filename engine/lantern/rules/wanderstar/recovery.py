"""The `rest`, `recover` and `repair` effects."""

from collections.abc import Collection

from lantern.machine.procedure import RuleEffect
from lantern.machine.table import Table
from lantern.rules.wanderstar.crew import TRAUMA, VEHICLES, Crew, Hull
from lantern.rules.wanderstar.events import Healed, Repaired
from lantern.rules.wanderstar.vehicles import Vehicle


def heal(table: Table[Crew], who: str, nodes: Collection[str]) -> None:
    member = table.crew.member(who)
    if cleared := tuple(node for node in member.trauma if node in nodes):
        table.crew = table.crew.amended(
            who,
            trauma=tuple(node for node in member.trauma if node not in nodes),
            irradiated=tuple(node for node in member.irradiated if node not in nodes),
        )
        table.emit(Healed(member.name, cleared))


class Recovery(RuleEffect, frozen=True):
    nodes: tuple[str, ...]

    changes = frozenset({TRAUMA})

    def apply(self, table: Table[Crew]) -> None:
        for who in table.living:
            heal(table, who, self.nodes)


class Repair(RuleEffect, frozen=True):
    vehicles: tuple[Vehicle, ...]

    changes = frozenset({VEHICLES})

    def apply(self, table: Table[Crew]) -> None:
        for vehicle in self.vehicles:
            if table.crew.hull(vehicle.id) != Hull(vehicle.id):
                table.crew = table.crew.with_hull(Hull(vehicle.id))
                table.emit(Repaired(vehicle.name))
