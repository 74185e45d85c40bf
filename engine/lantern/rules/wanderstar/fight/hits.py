"""What a Wanderer's hit does to a foe, and what it can be expected to do."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.prompts import Question
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.wanderstar.damage import Impact, impact, odds_of_at_least
from lantern.rules.wanderstar.events import ArmorWorn, DamageRolled, Outscaled
from lantern.rules.wanderstar.fight.battle import Enemy
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.events import CombatEvent
from lantern.rules.wanderstar.harm import damage_lessons, damage_roll, defence_named
from lantern.rules.wanderstar.weapons import PERSONAL, UNARMED, Weapon

_OVERWHELMING = 2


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


def hampers(field: Battlefield, weapon: Weapon, foe: Enemy) -> str:
    """What it would do apart from hits, whatever the scale."""
    traits = weapon.traits
    if "disruptive" in traits:
        return "stalls it" if field.kind(foe).nature == "machine" and not foe.stalled else ""
    if "corrosive" in traits and _armor(field, foe):
        return "wears its armour"
    return "stops it moving" if "entangle" in traits and not (foe.entangled or foe.immobile) else ""


def strike(field: Battlefield, who: str, weapon: Weapon, foe: Enemy, successes: int) -> Tasks:
    if "disruptive" in weapon.traits:
        stalls = field.kind(foe).nature == "machine"
        field.amend_foe(foe.id, stalled=stalls)
        field.emit(CombatEvent("stalled" if stalls else "unharmed", foe.name))
        return ()
    hits = _hits_without_dice(field, weapon, foe, successes)
    if hits is None:
        return (FoeDamage(who, weapon, foe.id),)
    if hits and _wrecks(field, weapon, foe):
        field.emit(CombatEvent("wrecks", foe.name, detail=weapon.name))
    if not hits and not hampers(field, weapon, foe):
        outscaled = _impact(field, weapon, foe).gap > 0
        field.emit(
            Outscaled(weapon.name, foe.name, destroyed=False) if outscaled else CombatEvent("unharmed", foe.name)
        )
    _land(field, who, weapon, foe, hits)
    return ()


def _land(field: Battlefield, who: str, weapon: Weapon, foe: Enemy, hits: int) -> None:
    traits = weapon.traits
    if hits:
        field.wound(foe.id, hits, who, gently=weapon == UNARMED or "stun" in traits)
    if "radiation" in traits and weapon.band > PERSONAL:
        field.contaminate(foe.position, foe.name)
    if not field.foe(foe.id).standing:
        return
    if "corrosive" in traits and (armor := _armor(field, foe)):
        field.amend_foe(foe.id, wear=foe.wear + 1)
        field.emit(ArmorWorn(foe.name, armor - 1))
    if "entangle" in traits:
        field.amend_foe(foe.id, entangled=True)
        field.emit(CombatEvent("entangled", foe.name))


class FoeDamage(Task, frozen=True, tag="FoeDamage"):
    """Against a foe with armour, each point of trauma is a hit."""

    who: str
    weapon: Weapon
    foe: str

    def ask(self, field: Battlefield, /) -> Question:
        return replace(damage_roll(self.weapon, field.foe(self.foe).name), about="damage_dealt")

    def rolled(self, field: Battlefield, faces: Faces, /) -> Tasks:
        foe, weapon = field.foe(self.foe), self.weapon
        blow = _impact(field, weapon, foe)
        hits, defence = blow.trauma(sum(faces)), defence_named(weapon, blow, _armor(field, foe))
        result = "It gets through" if hits else "No harm"
        field.emit(DamageRolled(weapon.name, foe.name, faces, defence, result, False, damage_lessons(weapon, blow)))
        _land(field, self.who, weapon, foe, hits)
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
    if point in ("sensors", "treads"):
        state = "blinded" if point == "sensors" else "immobile"
        field.amend_foe(foe.id, grudge=who, **{state: True})
        field.emit(CombatEvent(state, foe.name))
        return
    left = 0 if point == "hatch" else max(foe.crew_hits - successes, 0)
    field.amend_foe(foe.id, crew_hits=left, hurt=True, grudge=who)
    if left:
        field.emit(CombatEvent("crew_hit", foe.name, detail=str(left)))
    else:
        field.remove(foe, "captured", "silenced")
