"""The `hazard` step: damage that nobody rolls to avoid."""

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda
from lantern.rules.kit.reading import read_victims
from lantern.rules.wanderstar.crew import MOMENTUM, TRAUMA, VEHICLES, Crew
from lantern.rules.wanderstar.damage import DESTROYED, impact
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.harm import Damage, HullDamage, HullTrauma, Trauma
from lantern.rules.wanderstar.sheets import BASE_ARMOR
from lantern.rules.wanderstar.tasks import TaskProcedure
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import HAZARD, PERSONAL, RADIATION, SCALES, Weapon, read_band
from lantern.story.blocks import Outline, Who
from lantern.story.source import Node


class Hazard(TaskProcedure, frozen=True, eq=False):
    weapon: Weapon
    who: Who
    most: int
    vehicle: Vehicle | None

    progress_type = Agenda[Damage | Trauma | HullDamage | HullTrauma]

    def outline(self) -> Outline:
        return Outline(
            possible=(DONE.name,),
            certain=(DONE.name,) if self._can_miss() else (),
            who=self.who,
            if_absent=None if self.vehicle else DONE.name,
            lethal=self.most > 0,
            spares=self._can_miss(),
            changes=frozenset({TRAUMA, MOMENTUM, VEHICLES} if self.vehicle else {TRAUMA, MOMENTUM}),
        )

    def _can_miss(self) -> bool:
        """Whether the lowest throw harms nobody, even one whose armour has corroded away."""
        if not self.most or self.vehicle or self.declared.open_crew:
            return not self.most
        blows = [impact(self.weapon, min(it.armor, BASE_ARMOR), rad=it.rad) for it in self.declared.roster.values()]
        return not any(blow.trauma(self.weapon.damage) for blow in blows)

    def begin(self, world: World[Crew]) -> Next:
        victims = world.present(self.who)
        if self.vehicle:
            return self.work(world, (HullDamage(self.vehicle, self.weapon, victims, self.most),))
        return self.work(world, tuple(Damage(who, self.weapon, most=self.most) for who in victims))


def read_hazard(declared: Declarations, node: Node, reader: Reader) -> Hazard:
    vehicle = declared.read_vehicle(reader, node["vehicle"])
    traits = tuple(trait for trait in ("radiation", "corrosive") if node[trait].flag())
    weapon = replace(
        RADIATION if "radiation" in traits else HAZARD,
        damage=reader.dice(node["damage"], 1),
        traits=traits,
        ap=node["ap"].number(),
        scale=read_band(reader, node["scale"], SCALES, "scale", vehicle.scale if vehicle else PERSONAL),
    )
    who = reader.who(node["who"]) if vehicle else read_victims(reader, node)
    return Hazard({}, declared, weapon, who, node["max"].number(DESTROYED), vehicle)
