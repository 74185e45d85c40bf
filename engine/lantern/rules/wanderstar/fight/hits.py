"""What a Wanderer's hit does to a foe, and what it can be expected to do."""

from functools import partial

from lantern.i18n import N_
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.damage import Hit, Impact, corroded, impact, odds_of_at_least, outscaled
from lantern.rules.wanderstar.events import entangled, sentence, stalled
from lantern.rules.wanderstar.fight.battle import Enemy
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.harm import DamageRoll
from lantern.rules.wanderstar.weapons import PERSONAL, UNARMED, Weapon

_OVERWHELMING = 2
_unharmed = partial(sentence, N_("It does nothing to {other}."))


def _armor(field: Battlefield, foe: Enemy) -> int:
    return max((field.kind(foe).armor or 0) - foe.wear, 0)


def _impact(field: Battlefield, weapon: Weapon, foe: Enemy) -> Impact:
    return impact(weapon, _armor(field, foe), scale=field.kind(foe).scale)


def _wrecks(field: Battlefield, weapon: Weapon, foe: Enemy) -> bool:
    return "wrecker" in weapon.traits and (field.kind(foe).nature == "inanimate" or foe.stalled)


def _hits_without_dice(field: Battlefield, weapon: Weapon, foe: Enemy, successes: int = 1) -> int | None:
    """None when damage has to be rolled against the foe's armour."""
    kind, traits = field.kind(foe), weapon.traits
    if "disruptive" in traits or ("stun" in traits and kind.nature != "living"):
        return 0
    if _wrecks(field, weapon, foe):
        return _OVERWHELMING
    blow = _impact(field, weapon, foe)
    if not blow.rolled:
        return min(blow.trauma(), foe.hits)
    if kind.armor is None:
        return _OVERWHELMING if blow.gap else successes
    return None


def expected_hits(field: Battlefield, weapon: Weapon, foe: Enemy) -> float:
    hits = _hits_without_dice(field, weapon, foe)
    if hits is not None:
        return min(hits, foe.hits)
    blow = _impact(field, weapon, foe)
    return odds_of_at_least(blow, 1) + odds_of_at_least(blow, 2) * (foe.hits > 1)


def side_effect(field: Battlefield, weapon: Weapon, foe: Enemy) -> str:
    """The id of what it would do apart from hits, whatever the scale."""
    traits = weapon.traits
    if "disruptive" in traits:
        return "stall" if field.kind(foe).nature == "machine" and not foe.stalled else ""
    if "corrosive" in traits and _armor(field, foe):
        return "corrode"
    return "entangle" if "entangle" in traits and not (foe.entangled or foe.immobile) else ""


def strike(field: Battlefield, who: str, weapon: Weapon, foe: Enemy, successes: int) -> Tasks:
    if "disruptive" in weapon.traits:
        stalls = field.kind(foe).nature == "machine"
        field.amend_foe(foe.id, stalled=stalls)
        field.emit(stalled(name=foe.name) if stalls else _unharmed(other=foe.name))
        return ()
    hits, damage = _hits_without_dice(field, weapon, foe, successes), FoeDamage(who, weapon, foe.id)
    if hits is None:
        return (damage,)
    hit = damage.hit(field)
    if hits and _wrecks(field, weapon, foe):
        field.tell(
            N_("{name} ignores the scale and armour of {other}."), "plain", "wrecker", name=weapon, other=foe.name
        )
    if not hits and not side_effect(field, weapon, foe):
        field.emit(outscaled(hit) if hit.impact.gap > 0 else _unharmed(other=foe.name))
    return damage.land(field, hit, hits)


def is_gentle(weapon: Weapon) -> bool:
    """Whether it takes a living foe alive."""
    return weapon == UNARMED or "stun" in weapon.traits


class FoeDamage(DamageRoll, frozen=True, tag="FoeDamage"):
    """Against a foe with armour, each point of trauma is a hit."""

    who: str
    weapon: Weapon
    foe: str

    about = "damage_dealt"
    harm = N_("It gets through.")
    tone = "plain"

    def hit(self, field: Battlefield, /) -> Hit:
        foe = field.foe(self.foe)
        return Hit(self.weapon, foe.name, _impact(field, self.weapon, foe), _armor(field, foe))

    def land(self, field: Battlefield, hit: Hit, points: int, /) -> Tasks:
        foe, weapon, traits = field.foe(self.foe), self.weapon, self.weapon.traits
        if points:
            field.wound(foe, points, self.who, gently=is_gentle(weapon))
        if "radiation" in traits and weapon.band > PERSONAL:
            field.contaminate(foe.position, foe.name)
        if not field.foe(foe.id).standing:
            return ()
        if "corrosive" in traits and hit.armor:
            field.amend_foe(foe.id, wear=foe.wear + 1)
            field.emit(corroded(hit))
        if "entangle" in traits:
            field.amend_foe(foe.id, entangled=True)
            field.emit(entangled(name=foe.name))
        return ()


def open_points(weapon: Weapon, foe: Enemy, distance: int) -> list[str]:
    """The weak points that this weapon can be used on from here."""
    if "disruptive" in weapon.traits:
        return []
    if "blast" in weapon.traits:
        return ["hatch"] * ("hatch" in foe.weak_points and "thrown" in weapon.traits and distance <= weapon.range)
    spoilt = {"hatch": True, "sensors": foe.blinded, "treads": foe.immobile, "crew": False}
    return [point for point in foe.weak_points if not spoilt[point] and (point == "crew" or weapon != UNARMED)]


def strike_weak_point(field: Battlefield, who: str, foe: Enemy, point: str, successes: int) -> None:
    field.change(last_hit=field.battle.round)
    if point == "sensors":
        field.amend_foe(foe.id, last_attacker=who, blinded=True)
        field.tell(N_("{name} is blinded: free Advantage to avoid it."), "good", name=foe.name)
    elif point == "treads":
        field.amend_foe(foe.id, last_attacker=who, immobile=True)
        field.tell(N_("{name} can no longer move, and is an easy target."), "good", name=foe.name)
    elif point == "crew" and (left := foe.crew_hits - successes) > 0:
        field.amend_foe(foe.id, last_attacker=who, crew_hits=left, hurt=True)
        field.tell(N_("The crew of {other} is hit, and can take {left} more."), "good", other=foe.name, left=left)
    else:
        field.amend_foe(foe.id, last_attacker=who, crew_hits=0, hurt=True, fate="captured", flanking="")
        field.tell(N_("{name} stops, with nobody left to work it."), "good", name=foe.name)
