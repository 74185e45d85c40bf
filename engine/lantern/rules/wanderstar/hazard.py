"""The `hazard` step: damage that nobody rolls to avoid."""

from typing import Any, ClassVar

from lantern.machine.outline import Outline
from lantern.machine.procedure import DONE, Next
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.rules.wanderstar.agenda import Agenda, Errand
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.crew import MOMENTUM, TRAUMA, VEHICLES, Crew
from lantern.rules.wanderstar.damage import DESTROYED, impact
from lantern.rules.wanderstar.harm import Damage, Trauma
from lantern.rules.wanderstar.hulls import HullDamage, HullTrauma
from lantern.rules.wanderstar.sheets import BASE_ARMOR
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import PERSONAL, SCALES, Weapon, read_band
from lantern.story.blocks import Who
from lantern.story.expressions import Actor
from lantern.story.source import Node


class Hazard(Errand, frozen=True, eq=False):
    weapon: Weapon
    who: Who
    most: int
    vehicle: Vehicle | None

    progress_type: ClassVar[Any] = Agenda[Damage | Trauma | HullDamage | HullTrauma]

    def outline(self) -> Outline:
        return Outline(
            possible=(DONE.name,),
            certain=(DONE.name,) if self._can_miss() else (),
            who=self.who,
            if_absent=None if self.vehicle else DONE.name,
            lethal=self.most > 0,
            changes=frozenset({TRAUMA, MOMENTUM, VEHICLES} if self.vehicle else {TRAUMA, MOMENTUM}),
        )

    def _can_miss(self) -> bool:
        """Whether the lowest throw harms nobody, even one whose armour has corroded away."""
        if self.vehicle or self.codex.open_crew:
            return not self.most
        blows = [impact(self.weapon, min(each.armor, BASE_ARMOR), rad=each.rad) for each in self.codex.roster.values()]
        return not self.most or not any(blow.trauma(self.weapon.damage) for blow in blows)

    def begin(self, table: Table[Crew]) -> Next:
        victims = table.present(self.who)
        if self.vehicle:
            return self.work(self.ledger(table), (HullDamage(self.vehicle, self.weapon, victims, self.most),))
        return self.work(self.ledger(table), tuple(Damage(who, self.weapon, most=self.most) for who in victims))


def read_hazard(codex: Codex, node: Node, reader: Reader) -> Hazard:
    vehicle = codex.read_vehicle(reader, node["vehicle"])
    traits = tuple(trait for trait in ("radiation", "corrosive") if node[trait].flag())
    weapon = Weapon(
        "hazard",
        "Radiation" if "radiation" in traits else "Damage",
        reader.dice(node["damage"], 1),
        traits=traits,
        ap=node["ap"].number(),
        scale=read_band(reader, node["scale"], SCALES, "scale", vehicle.scale if vehicle else PERSONAL),
    )
    who = reader.who(node["who"]) if node["who"] or vehicle else Who((Actor(),), node.at)
    return Hazard({}, codex, weapon, who, node["max"].number(DESTROYED), vehicle)
