"""A Wanderer's attack: what bears on the roll, and what comes of it."""

from functools import partial
from operator import eq

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.prompts import Decision, Question
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.fates import say
from lantern.rules.wanderstar.attempts import Attempt, Offer
from lantern.rules.wanderstar.crew import Member
from lantern.rules.wanderstar.damage import Hit, Impact, corroded, impact, odds_of_at_least, outscaled, spread_of
from lantern.rules.wanderstar.events import entangled, sentence, stalled
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield, factors
from lantern.rules.wanderstar.fight.defence import AvoidRoll, at_personal_scale, caught_in_blast
from lantern.rules.wanderstar.harm import Damage, DamageRoll
from lantern.rules.wanderstar.odds import BOXCARS, SNAKE_EYES, explodes, odds_of, succeeds
from lantern.rules.wanderstar.rolling import throw
from lantern.rules.wanderstar.tasks import TestTask
from lantern.rules.wanderstar.vehicles import MOUNT
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, EXTREME, PERSONAL, SHORT, UNARMED, Weapon
from lantern.story.wording import percent

_OVERWHELMING = 2
_unharmed = partial(sentence, N_("It does nothing to {other}."))


def armor_of(field: Battlefield, foe: Enemy) -> int:
    return max((field.kind(foe).armor or 0) - foe.wear, 0)


def _impact(field: Battlefield, weapon: Weapon, foe: Enemy) -> Impact:
    return impact(weapon, armor_of(field, foe), scale=field.kind(foe).scale)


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


def damage_roll(field: Battlefield, weapon: Weapon, foe: Enemy) -> Impact | None:
    """The damage roll that a successful attack would still have to make, if any."""
    return _impact(field, weapon, foe) if _hits_without_dice(field, weapon, foe) is None else None


def side_effect(field: Battlefield, weapon: Weapon, foe: Enemy) -> str:
    """The id of what it would do apart from hits, whatever the scale."""
    traits = weapon.traits
    if "disruptive" in traits:
        return "stall" if field.kind(foe).nature == "machine" and not foe.stalled else ""
    if "corrosive" in traits and armor_of(field, foe):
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
    tone = "plain"

    def harm(self, points: int, /) -> str:
        return _("It gets through.")

    def hit(self, field: Battlefield, /) -> Hit:
        foe = field.foe(self.foe)
        return Hit(self.weapon, foe.name, _impact(field, self.weapon, foe), armor_of(field, foe))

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
        if "stun" in traits and points:
            field.delay(foe)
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
        say(field.world, foe.kind, "hurt")
    else:
        field.amend_foe(foe.id, last_attacker=who, crew_hits=0, hurt=True, fate="captured", flanking="")
        field.tell(N_("{name} stops, with nobody left to work it."), "good", name=foe.name)
        say(field.world, foe.kind, "captured")


def arsenal(field: Battlefield, fighter: Fighter) -> list[Weapon]:
    """What they carry, and the vehicle's gun. From inside a vehicle nobody can fight hand to hand."""
    member, vehicle = field.member(fighter.id), field.inside(fighter)
    weapons = [*member.weapons, UNARMED]
    if vehicle:
        own = () if vehicle.sealed else weapons
        weapons = [weapon for weapon in (field.gun, *own) if weapon and not weapon.melee]
    return field.crew.usable(member, weapons)


def _cooldown_key(member: Member, weapon: Weapon) -> str:
    """A vehicle fires once a round, whichever gun is on it."""
    return MOUNT if weapon.id == MOUNT else member.stock_key(weapon)


def ready_in(field: Battlefield, who: str, weapon: Weapon) -> int:
    """The first round in which it can be fired."""
    cooldowns = dict(field.battle.cooldowns).get(_cooldown_key(field.member(who), weapon), 0)
    return max(cooldowns, field.battle.stalled_until + 1) if weapon.id == MOUNT else cooldowns


def must_draw(fighter: Fighter, weapon: Weapon) -> bool:
    return weapon.id not in (fighter.held, UNARMED.id, MOUNT)


def odds_of_exploding(weapon: Weapon, attempt: Attempt) -> float:
    return float(odds_of(explodes, attempt.mode, attempt.bonus)) if "dangerous" in weapon.traits else 0


def risk_of_exploding(weapon: Weapon, attempt: Attempt) -> str:
    if odds := odds_of_exploding(weapon, attempt):
        return _("{odds} it blows up", odds=percent(odds))
    if "blast" in weapon.traits and not weapon.gun:
        return _("{odds} it is dropped", odds=percent(odds_of(eq, attempt.mode, SNAKE_EYES)))
    return ""


class Attack(TestTask, frozen=True, tag="Attack"):
    who: str
    weapon: Weapon
    foe: str
    point: str = ""
    """The weak point of a called shot."""

    about = "attack"

    @property
    def id(self) -> str:
        return f"attack:{self.foe}:{self.weapon.id}" + f":{self.point}" * bool(self.point)

    def offer(self, field: Battlefield, /) -> Offer:
        fighter, foe, weapon = field.fighter(self.who), field.foe(self.foe), self.weapon
        distance, traits = ENGAGED if weapon.melee else fighter.range_to(foe), weapon.traits
        aimed, size = fighter.aim == foe.id and not weapon.melee, field.kind(foe).target
        edges = factors(
            aim=aimed,
            spread="spread" in traits and distance <= CLOSE,
            auto="auto" in traits,
            easy_target=(size == "large" or foe.immobile) and not self.point,
        )
        far = distance > weapon.range or ("spread" in traits and distance > SHORT)
        vehicle = field.vehicle if weapon.id == MOUNT else None
        hindrances = factors(
            range=far or (distance == EXTREME and not ("scope" in traits and aimed)),
            cover=self._meets_cover(field, foe, distance),
            nimble_target=size == "nimble" and not foe.immobile,
            called_shot=self.point and distance > ENGAGED,
            recoil=field.encounter.zero_g and weapon.gun and "zero_g" not in traits and not field.encounter.sealed,
            failing_systems=vehicle and "failing" in field.crew.hull(vehicle.id).damage,
        )
        order = "order" * self._is_ordered(foe)
        return field.offer(self.who, field.challenge(weapon.skill, edges=edges, hindrances=hindrances, free_edge=order))

    def _meets_cover(self, field: Battlefield, foe: Enemy, distance: int) -> bool:
        if "blast" in self.weapon.traits:
            return not self.point and all(each.cover != "none" for each in self.in_blast(field))
        return foe.cover != "none" and distance > ENGAGED

    def _is_ordered(self, foe: Enemy) -> bool:
        return foe.singled_out_by not in ("", self.who)

    def title(self, field: Battlefield, /) -> str:
        return _("Use Advantage?")

    def settle(self, field: Battlefield, /) -> Tasks | None:
        """The turn's menu has shown the odds, so with no Advantage to pay for there is nothing more to say."""
        return self.chose(field, self.who) if self.attempt is None and len(self.offer(field).attempts) == 1 else None

    def ask(self, field: Battlefield, /) -> Question:
        question = super().ask(field)
        if not isinstance(question, Decision) or {"dangerous", "blast"}.isdisjoint(self.weapon.traits):
            return question
        attempts = self.offer(field).attempts
        options = [replace(each, risk=risk_of_exploding(self.weapon, attempts[each.id])) for each in question.options]
        return replace(question, options=tuple(options))

    def blast_reach(self, field: Battlefield) -> int:
        return spread_of(self.weapon, field.kind(field.foe(self.foe)).scale)

    def in_blast(self, field: Battlefield) -> list[Enemy]:
        centre, reach = field.foe(self.foe), self.blast_reach(field)
        return [foe for foe in field.battle.standing if foe.range_to(centre) <= reach]

    def friends_in_blast(self, field: Battlefield) -> tuple[AvoidRoll, ...]:
        return caught_in_blast(field, self.weapon, "", field.foe(self.foe).position, self.blast_reach(field))

    def rolled(self, field: Battlefield, faces: Faces, /) -> Tasks:
        assert self.attempt is not None
        natural, bonus = throw(field.world, self.attempt, faces), self.attempt.bonus
        weapon, foe, successes = self.weapon, field.foe(self.foe), 2 if natural == BOXCARS else 1
        tasks: Tasks = ()
        fumbled = False
        if "dangerous" in weapon.traits and explodes(natural, bonus):
            field.amend_crew(ruined=(*field.crew.ruined, field.member(self.who).stock_key(weapon)))
            field.tell(N_("{name}'s {other} blows up."), "bad", "dangerous", name=field.name(self.who), other=weapon)
            tasks = (Damage(self.who, at_personal_scale(weapon)),)
        elif succeeds(natural, bonus):
            if self.point:
                strike_weak_point(field, self.who, foe, self.point, successes)
            elif "blast" in weapon.traits:
                tasks = self._burst(field, successes)
            else:
                tasks = strike(field, self.who, weapon, foe, successes)
        elif fumbled := natural == SNAKE_EYES:
            tasks = self._fumble(field)
        if self._is_ordered(foe):
            field.amend_foe(foe.id, singled_out_by="")
        self._expend(field, jammed=fumbled and weapon.gun)
        return tasks

    def _fumble(self, field: Battlefield) -> Tasks:
        weapon, names = self.weapon, {"name": field.name(self.who), "other": self.weapon}
        if weapon.gun:
            field.tell(N_("{name}'s {other} jams, and loses a round."), "bad", "fumble", **names)
        elif "blast" in weapon.traits:
            field.tell(N_("{name}'s {other} goes off at arm's length."), "bad", "fumble", **names)
            return caught_in_blast(field, weapon, "", field.fighter(self.who).position, spread_of(weapon))
        else:
            field.amend_fighter(self.who, off_balance=True)
            field.tell(N_("{name} is off balance: Disadvantage to avoid, for a round."), "bad", "fumble", **names)
        return ()

    def _burst(self, field: Battlefield, successes: int) -> Tasks:
        tasks: Tasks = ()
        for foe in self.in_blast(field):
            if foe.cover != "total":
                tasks += strike(field, self.who, self.weapon, foe, successes)
            else:
                field.tell(N_("{name} is in total cover from the blast."), name=foe.name)
        return tasks + self.friends_in_blast(field)

    def _expend(self, field: Battlefield, jammed: bool) -> None:
        member, fighter, weapon, battle = field.member(self.who), field.fighter(self.who), self.weapon, field.battle
        key, delay = member.stock_key(weapon), 2 if "slow" in weapon.traits else int(weapon.shared)
        if jammed:
            delay = max(delay, 1) + 1
        held = weapon.id if must_draw(fighter, weapon) and "thrown" not in weapon.traits else fighter.held
        unheard = weapon.gun and not weapon.noisy and field.cover_of(fighter) > 0
        field.amend_fighter(self.who, held=held, unheard=unheard, aim="" if fighter.aim == self.foe else fighter.aim)
        cooling = {_cooldown_key(member, weapon): battle.round + delay}
        cooldowns = tuple((dict(battle.cooldowns) | cooling).items()) if delay else battle.cooldowns
        field.change(cooldowns=cooldowns, noisy=battle.noisy or weapon.noisy)
        if weapon.uses:
            field.amend_crew(used=(*field.crew.used, key))
            if field.crew.used.count(key) == weapon.uses:
                field.tell(N_("{name}: none left."), name=weapon)
