"""The `hazard` step: damage that nobody rolls to avoid."""

from functools import partial

from msgspec.structs import replace

from lantern.dice import SIDES
from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.procedure import DONE, Next
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, Tasks
from lantern.rules.kit.reading import read_victims
from lantern.rules.wanderstar.crew import MOMENTUM, NODES, SUPPLIES, TRAUMA, VEHICLES, Crew
from lantern.rules.wanderstar.damage import DESTROYED, impact
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.harm import Damage, HullDamage, HullTrauma, Trauma, impact_on, points_to_wreck
from lantern.rules.wanderstar.names import dice_code, name_of
from lantern.rules.wanderstar.sheets import BASE_ARMOR
from lantern.rules.wanderstar.supplies import take_stock
from lantern.rules.wanderstar.tasks import TaskProcedure
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import HAZARD, PERSONAL, RADIATION, SCALES, Weapon, read_band
from lantern.story.blocks import Outline, Who
from lantern.story.source import Node
from lantern.story.wording import listed


class Hazard(TaskProcedure, frozen=True, eq=False):
    weapon: Weapon
    who: Who
    most: int
    vehicle: Vehicle | None
    crashes: bool
    """Those in `who` are hurt if it wrecks the vehicle."""

    progress_type = Agenda[Damage | Trauma | HullDamage | HullTrauma]

    def outline(self) -> Outline:
        return Outline(
            possible=(DONE.name,),
            certain=(DONE.name,) if self._can_miss() else (),
            who=self.who,
            if_absent=None if self.vehicle else DONE.name,
            lethal=self.most > 0 and self.crashes,
            spares=self._can_miss(),
            changes=frozenset({TRAUMA, MOMENTUM, *[VEHICLES] * bool(self.vehicle), *[SUPPLIES] * self._corrodes}),
        )

    @property
    def _corrodes(self) -> bool:
        return "corrosive" in self.weapon.traits and not self.vehicle

    def _can_miss(self) -> bool:
        """Whether the lowest throw harms nobody, even one whose armour has corroded away."""
        if not self.crashes:
            return True
        if not self.most or self.vehicle or self.declared.open_crew:
            return not self.most
        blows = [impact(self.weapon, min(it.armor, BASE_ARMOR), rad=it.rad) for it in self.declared.roster.values()]
        return not any(blow.trauma(self.weapon.damage) for blow in blows)

    def threat(self, world: World[Crew]) -> str:
        victims = world.present(self.who)
        names = [world.person(who).name for who in victims]
        target = name_of(self.vehicle) if self.vehicle else _("everyone") if 1 < len(names) == len(world.living) else ""
        if not (self.most and (target := target or listed(names))):
            return ""
        source = (
            N_("{dice} radiation to {target}") if "radiation" in self.weapon.traits else N_("{dice} damage to {target}")
        )
        words = translated(source, dice=dice_code(self.weapon.damage), target=target)
        if self.most < DESTROYED:
            words = ngettext("{damage} (at most {n} trauma)", "{damage} (at most {n} trauma)", self.most, damage=words)
        if self.vehicle and self._could_wreck(world, self.vehicle):
            return _("{damage}, which could wreck it", damage=words)
        return (
            _("{damage}, which could kill", damage=words)
            if any(map(partial(self._could_kill, world), victims))
            else words
        )

    def _could_wreck(self, world: World[Crew], vehicle: Vehicle) -> bool:
        hull = world.crew.hull(vehicle.id)
        blow = HullDamage(vehicle, self.weapon, (), self.most).hit(self.context(world)).impact
        worst = blow.trauma(self.weapon.damage * SIDES)
        return self.weapon.wounds and not hull.wrecked and worst >= points_to_wreck(hull)

    def _could_kill(self, world: World[Crew], who: str) -> bool:
        member = world.crew.member(who)
        worst = replace(impact_on(member, self.weapon, 0), most=self.most).trauma(self.weapon.damage * SIDES)
        return not self.vehicle and len(member.trauma) + worst > len(NODES)

    def begin(self, world: World[Crew]) -> Next:
        victims = world.present(self.who)
        if self.vehicle:
            return self.work(world, (HullDamage(self.vehicle, self.weapon, victims * self.crashes, self.most),))
        return self.work(world, tuple(Damage(who, self.weapon, most=self.most) for who in victims))

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        following = super().work(world, tasks)
        if self._corrodes and world.present(self.who):
            take_stock(world, self.declared)
        return following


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
    crashes = not (vehicle and vehicle.sealed) or bool(node["who"])
    return Hazard({}, declared, weapon, who, node["max"].number(DESTROYED), vehicle, crashes)
