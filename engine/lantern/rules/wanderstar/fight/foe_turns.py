"""What a foe does with its turn. It follows from the field alone, so foes roll nothing but damage."""

from lantern.i18n import N_
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.fates import say
from lantern.rules.wanderstar.damage import spread_of
from lantern.rules.wanderstar.events import closes
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.defence import Evade, affects_hull, caught_in_blast, penetrates_hull, swerve
from lantern.rules.wanderstar.names import foes_weapon
from lantern.rules.wanderstar.weapons import ENGAGED, PERSONAL, Weapon


def foe_turn(field: Battlefield, foe: Enemy) -> Tasks:
    kind, mobile = field.kind(foe), not (foe.entangled or foe.immobile or field.kind(foe).nature == "inanimate")
    field.amend_foe(foe.id, acted=True, entangled=False, stalled=False, delayed=False)
    if foe.stalled:
        field.tell(N_("{name} is stalled, and loses the turn."), "good", name=foe.name)
    elif foe.delayed:
        field.tell(N_("{name} loses the turn."), "good", name=foe.name)
    elif (kind.morale == "yields" or (kind.morale == "flees" and mobile)) and _outmatched(field, foe):
        field.remove(foe, "captured" if kind.morale == "yields" else "fled")
    elif kind.weapon:
        return _fight(field, foe, kind.weapon, mobile)
    return ()


def _outmatched(field: Battlefield, foe: Enemy) -> bool:
    """On its last hit, with half of its side out of the fight, or with no side and hurt."""
    side = len(field.battle.foes)
    return foe.hits == 1 and (foe.hurt if side == 1 else len(field.battle.standing) * 2 <= side)


def _fight(field: Battlefield, foe: Enemy, weapon: Weapon, mobile: bool) -> Tasks:
    target = _target(field, foe, weapon)
    if target is None and field.occupants:
        text = N_("{name} cannot get through the hull of {other}.")
        field.tell(text, "plain", "vehicles", name=foe.name, other=field.vehicle)
        return ()
    shortfall = _shortfall(field, foe, weapon, target) if target else 0
    if target is None or (shortfall > 0 and not mobile):
        field.tell(N_("{name} can reach nobody."), name=foe.name)
        return ()
    flanks = mobile and field.kind(foe).flanks and not foe.flanking
    if shortfall > 0:
        _advance(field, foe, target, min(shortfall, 2))
        if shortfall > 1:
            return ()
    elif flanks and foe.range_to(target) > ENGAGED and field.cover_of(target):
        field.amend_foe(foe.id, flanking=target.id, cover="none")
        name = field.name(target.id)
        field.tell(N_("{name} breaks cover and flanks {other}."), "bad", "flanking", name=foe.name, other=name)
        return ()
    if foe.ready_in > field.battle.round:
        field.tell(N_("{name} is reloading."), name=foe.name)
        return ()
    return _attack(field, field.foe(foe.id), weapon, target)


def _shortfall(field: Battlefield, foe: Enemy, weapon: Weapon, target: Fighter) -> int:
    """How many bands it is from being in reach."""
    reach = ENGAGED if target.hidden or (field.inside(target) and not affects_hull(field, weapon)) else weapon.range
    return abs(foe.position - target.position) - reach


def _can_get_at(field: Battlefield, weapon: Weapon, fighter: Fighter) -> bool:
    vehicle = field.inside(fighter)
    if vehicle is None:
        return "disruptive" not in weapon.traits and not field.member(fighter.id).stunned
    if vehicle.flies and not weapon.gun:
        return False
    return affects_hull(field, weapon) or ({"blast", "thrown"}.issubset(weapon.traits) and not vehicle.sealed)


def _target(field: Battlefield, foe: Enemy, weapon: Weapon) -> Fighter | None:
    """Someone in sight and in range: whoever it has flanked, or the last to hit it, or else each in turn."""
    candidates = [fighter for fighter in field.living if _can_get_at(field, weapon, fighter)]
    if not candidates:
        return None
    start = (field.battle.round + [each.id for each in field.battle.foes].index(foe.id)) % len(candidates)
    return min(
        candidates[start:] + candidates[:start],
        key=lambda each: (
            each.hidden and foe.range_to(each) > ENGAGED,
            max(foe.range_to(each) - weapon.range, 0),
            each.id != foe.flanking,
            each.id != foe.last_attacker,
        ),
    )


def _advance(field: Battlefield, foe: Enemy, target: Fighter, bands: int) -> None:
    step = bands if target.position > foe.position else -bands
    field.amend_foe(foe.id, position=foe.position + step, cover="none")
    towards, distance = field.inside(target) or field.name(target.id), field.foe(foe.id).range_to(target)
    field.emit(closes(name=foe.name, other=towards, range=distance))


def _attack(field: Battlefield, foe: Enemy, weapon: Weapon, target: Fighter) -> Tasks:
    say(field.world, foe.kind, "attack")
    if "slow" in weapon.traits:
        field.amend_foe(foe.id, ready_in=field.battle.round + 2)
    if weapon.noisy and not field.battle.noisy:
        field.change(noisy=True)
    if target.hidden:
        field.amend_fighter(target.id, hidden=False)
    vehicle, name, blast = field.inside(target), field.name(target.id), "blast" in weapon.traits
    close_up = foe.range_to(target) == ENGAGED and not blast
    manner = "throws" if "thrown" in weapon.traits else "strikes" if close_up else "attacks"
    if vehicle and not affects_hull(field, weapon):
        field.tell_of_attack(manner, foe.name, vehicle, foes_weapon(weapon), "hatch")
        return (swerve(field, weapon, foe.id, field.occupants, hatch=True),)
    if vehicle and not vehicle.sealed and field.kind(foe).aims_at == "occupants" and penetrates_hull(field, weapon):
        field.tell_of_attack(f"{manner}_inside", foe.name, name, foes_weapon(weapon))
        return (swerve(field, weapon, foe.id, field.occupants if blast else (target.id,)),)
    field.tell_of_attack(manner, foe.name, vehicle or name, foes_weapon(weapon))
    if blast:
        reach = spread_of(weapon, vehicle.scale if vehicle else PERSONAL)
        return caught_in_blast(field, weapon, foe.id, target.position, reach)
    return (swerve(field, weapon, foe.id) if vehicle else Evade(target.id, weapon, foe.id),)
