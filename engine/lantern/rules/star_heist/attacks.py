"""One attack in a fight, by either side."""

from fractions import Fraction

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, ngettext
from lantern.machine.events import Message
from lantern.machine.world import World
from lantern.rules.star_heist.catalogue import EXPOSED
from lantern.rules.star_heist.crew import Bandit, Crew, Enemy
from lantern.rules.star_heist.effects import break_gear, change_health, hit_enemy
from lantern.rules.star_heist.pools import BASE_DICE, Band, Pool, Rolled, band_odds, worded
from lantern.rules.star_heist.sheets import SKILLS, Weapon

PERFECT_HIT = 1

_MISSED = {
    Band.DISASTER: Message(N_("A miss, with a Major Consequence: Exposed and Jammed."), "bad", ("exposed", "jammed")),
    Band.FAILURE: Message(N_("A miss, with a Minor Consequence: Exposed."), "bad", ("exposed",)),
}
_HIT, _MISS = Message(N_("Hit."), "bad", ("enemies",)), Message(N_("Miss."), "plain", ("enemies",))


def damage_of(band: Band, weapon: Weapon, pool: Pool) -> int:
    dealt = {Band.MIXED: weapon.minor_damage, Band.SUCCESS: weapon.damage, Band.BOON: weapon.damage + PERFECT_HIT}
    return dealt[band] + pool.damage if band in dealt else 0


def _verdict(band: Band, damage: int) -> Message:
    if band in _MISSED:
        return worded(_MISSED[band])
    if band is Band.MIXED:
        return Message(ngettext("{n} Damage, glancing.", "{n} Damage, glancing.", damage), "good")
    if band is Band.BOON:
        return Message(ngettext("{n} Damage, dead on.", "{n} Damage, dead on.", damage), "good")
    return Message(ngettext("{n} Damage.", "{n} Damage.", damage), "good")


def chance_to_drop(enemy: Enemy, weapon: Weapon, pool: Pool) -> Fraction:
    odds = band_odds(pool.dice, pool.penalty)
    return sum((odds[band] for band in Band if damage_of(band, weapon, pool) >= enemy.health), Fraction(0))


def bandit_attacks(world: World[Crew], bandit: Bandit, pool: Pool, enemy: Enemy, faces: Faces) -> None:
    band, battle = pool.band(faces), world.crew.battle
    damage = damage_of(band, bandit.sheet.weapon, pool)
    world.emit(Rolled(bandit.name, pool, faces, _verdict(band, damage), enemy.name))
    enemy = replace(enemy, last_attacker=bandit.id)
    if damage:
        hit_enemy(world, enemy, damage)
        return
    world.crew = world.crew.with_enemy(enemy).with_battle(exposed=(*battle.exposed, bandit.id))
    if band is Band.DISASTER:
        world.crew = world.crew.with_battle(jammed=(*battle.jammed, bandit.id))
        break_gear(world, bandit, pool.gear)


def target_of(crew: Crew, enemy: Enemy) -> Bandit:
    """Someone Exposed, or else whoever attacked it last, or else whoever has the most Health."""
    exposed = crew.battle.exposed
    return max(crew.free, key=lambda bandit: (bandit.id in exposed, bandit.id == enemy.last_attacker, bandit.health))


def foe_pool(crew: Crew, enemy: Enemy) -> Pool:
    foe = enemy.foe
    extras = {SKILLS[foe.skill]: foe.points, EXPOSED: int(target_of(crew, enemy).id in crew.battle.exposed)}
    bonuses = tuple((name, dice) for name, dice in extras.items() if dice)
    return Pool(skill=foe.skill, dice=BASE_DICE + sum(extras.values()), bonuses=bonuses)


def foe_attacks(world: World[Crew], enemy: Enemy, faces: Faces) -> None:
    target, pool = target_of(world.crew, enemy), foe_pool(world.crew, enemy)
    hit = pool.band(faces) not in (Band.DISASTER, Band.FAILURE)
    world.emit(Rolled(enemy.name, pool, faces, worded(_HIT if hit else _MISS), target.name, hostile=True))
    if hit:
        change_health(world, target, -enemy.foe.damage)
