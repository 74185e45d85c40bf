"""A hit on the crew's vehicle: its two tracks, and what a wreck does to those inside."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.damage import DESTROYED, Impact, impact
from lantern.rules.wanderstar.events import ArmorWorn, DamageRolled, Outscaled, VehicleDamaged
from lantern.rules.wanderstar.harm import Damage, damage_lessons, damage_roll, defence_named
from lantern.rules.wanderstar.tasks import Context
from lantern.rules.wanderstar.tracks import VEHICLE_TRACKS, next_nodes
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import Weapon
from lantern.story.wording import titled

_COSTS = {"crippled": "Disadvantage for the driver", "failing": "Disadvantage for the gunner"}


def hull_armor(crew: Crew, vehicle: Vehicle) -> int:
    return max(vehicle.armor - crew.hull(vehicle.id).wear, 0)


def impact_on_hull(crew: Crew, vehicle: Vehicle, weapon: Weapon) -> Impact:
    return impact(weapon, hull_armor(crew, vehicle), scale=vehicle.scale)


class HullDamage(Task, frozen=True, tag="HullDamage"):
    vehicle: Vehicle
    weapon: Weapon
    occupants: tuple[str, ...]
    most: int = DESTROYED

    def _impact(self, context: Context) -> Impact:
        return replace(impact_on_hull(context.crew, self.vehicle, self.weapon), most=self.most)

    def settle(self, context: Context, /) -> Tasks | None:
        if context.crew.hull(self.vehicle.id).wrecked or not self.weapon.wounds:
            return ()
        blow = self._impact(context)
        if blow.rolled:
            return None
        context.emit(Outscaled(self.weapon.name, self.vehicle.name, destroyed=blow.gap < 0))
        return self._land(context, blow.trauma())

    def ask(self, context: Context, /) -> Question:
        return damage_roll(self.weapon, self.vehicle.name)

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        blow, weapon = self._impact(context), self.weapon
        points = blow.trauma(sum(faces))
        defence = defence_named(weapon, blow, hull_armor(context.crew, self.vehicle))
        result = f"{points} damage" if points else "No harm"
        lessons = damage_lessons(weapon, blow)
        context.emit(DamageRolled(weapon.name, self.vehicle.name, faces, defence, result, points > 0, lessons))
        return self._land(context, points)

    def _land(self, context: Context, points: int) -> Tasks:
        hull, armor = context.crew.hull(self.vehicle.id), hull_armor(context.crew, self.vehicle)
        if "corrosive" in self.weapon.traits and armor:
            context.world.crew = context.crew.with_hull(replace(hull, wear=hull.wear + 1))
            context.emit(ArmorWorn(self.vehicle.name, armor - 1))
        return (HullTrauma(self.vehicle, points, self.occupants),) if points else ()


class HullTrauma(Task, frozen=True, tag="HullTrauma"):
    vehicle: Vehicle
    points: int
    occupants: tuple[str, ...]

    def _free(self, context: Context) -> dict[str, str]:
        return next_nodes(VEHICLE_TRACKS, context.crew.hull(self.vehicle.id).damage)

    def settle(self, context: Context, /) -> Tasks | None:
        free = self._free(context)
        if not free or self.points == DESTROYED:
            context.world.crew = context.crew.with_hull(replace(context.crew.hull(self.vehicle.id), wrecked=True))
            context.emit(VehicleDamaged(self.vehicle.name, "wrecked"))
            return tuple(Damage(who, Weapon("crash", "The crash", self.vehicle.crash)) for who in self.occupants)
        return self.chose(context, next(iter(free))) if len(free) == 1 else None

    def ask(self, context: Context, /) -> Question:
        free = self._free(context)
        options = tuple(
            Option(track, titled(node), f"{titled(track)}. {_COSTS.get(node, 'No penalty')}")
            for track, node in free.items()
        )
        title = f"{self.vehicle.name} takes {self.points} damage."
        detail = f"Mark {'the first point ' * (self.points > 1)}where?"
        routine = any(node not in _COSTS for node in free.values())
        return Decision("vehicle_damage", options, title, ("vehicle_damage",), routine, detail)

    def chose(self, context: Context, option: str, /) -> Tasks:
        hull, node = context.crew.hull(self.vehicle.id), self._free(context)[option]
        context.world.crew = context.crew.with_hull(replace(hull, damage=(*hull.damage, node)))
        context.emit(VehicleDamaged(self.vehicle.name, node))
        return (replace(self, points=self.points - 1),) if self.points > 1 else ()

    def advise(self, context: Context, decision: Decision, /) -> str:
        """A light node if there is one. After that the gun suffers, since the driver keeps everyone alive."""
        return next((track for track, node in self._free(context).items() if node not in _COSTS), "systems")
