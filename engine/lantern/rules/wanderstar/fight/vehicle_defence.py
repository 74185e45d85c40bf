"""Avoiding an attack at the controls of a vehicle."""

from msgspec.structs import replace

from lantern.i18n import _
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.attempts import Attempt, Offer, offer
from lantern.rules.wanderstar.fight.avoid_roll import AvoidRoll
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.events import CombatEvent
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.harm import Damage, HullDamage
from lantern.rules.wanderstar.odds import succeeds
from lantern.rules.wanderstar.weapons import PERSONAL, Weapon


class Swerve(AvoidRoll, frozen=True, tag="Swerve"):
    """An attack on the crew's vehicle. It strikes the hull, unless it is meant for `victims` inside."""

    victims: tuple[str, ...] = ()
    through_hatch: bool = False

    def settle(self, field: Battlefield, /) -> Tasks | None:
        return self._hit(field) if self.attempt is None and field.driver != self.who else None

    def offer(self, field: Battlefield, /) -> Offer:
        vehicle = field.encounter.vehicle
        assert vehicle is not None
        crippled = "crippled" in field.crew.hull(vehicle.id).damage
        challenge = self.challenge(field, vehicle.skill, crippled=crippled, stalled=field.stalled)
        if field.fighter(self.who).readied:
            challenge = replace(challenge, free_edge="evasive_action")
        return offer((field.member(self.who),), challenge)

    def title(self, field: Battlefield, /) -> str:
        return _("{name} swerves.", name=field.name(self.who))

    def after(self, field: Battlefield, attempt: Attempt, natural: int, /) -> Tasks:
        field.amend_fighter(self.who, readied=False)
        return () if succeeds(natural, attempt.bonus) else self._hit(field)

    def _hit(self, field: Battlefield) -> Tasks:
        vehicle, ride, traits = field.vehicle, field.battle.ride, self.weapon.traits
        if vehicle is None or ride is None:
            return ()
        if self.through_hatch:
            return tuple(Damage(who, at_personal_scale(self.weapon)) for who in self.victims)
        if self.victims:
            return tuple(Damage(who, self.weapon, COVER["solid"]) for who in self.victims)
        self.irradiate(field, vehicle)
        if "disruptive" in traits:
            field.change(stalled_until=field.battle.round + field.fighter(self.who).acted)
            field.emit(CombatEvent("stalled", vehicle))
        if "entangle" in traits:
            field.change(ride=replace(ride, entangled=True))
            field.emit(CombatEvent("entangled", vehicle))
        return (HullDamage(vehicle, self.weapon, field.occupants),)


def at_personal_scale(weapon: Weapon) -> Weapon:
    return replace(weapon, scale=PERSONAL, traits=tuple(trait for trait in weapon.traits if trait != "destructive"))


def penetrates_hull(field: Battlefield, weapon: Weapon) -> bool:
    vehicle = field.vehicle
    return vehicle is not None and weapon.wounds and weapon.band >= vehicle.scale


def affects_hull(field: Battlefield, weapon: Weapon) -> bool:
    return penetrates_hull(field, weapon) or bool({"disruptive", "corrosive", "entangle"}.intersection(weapon.traits))


def swerve(
    field: Battlefield, weapon: Weapon, foe: str, victims: tuple[str, ...] = (), *, hatch: bool = False
) -> Swerve:
    return Swerve(field.driver or field.occupants[0], weapon, foe, victims, hatch)
