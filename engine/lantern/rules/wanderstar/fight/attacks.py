"""A Wanderer's attack: what bears on the roll, and what comes of it."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.prompts import Decision, Question
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.attempts import Attempt, Offer
from lantern.rules.wanderstar.damage import spread_of
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield, factors
from lantern.rules.wanderstar.fight.defence import AvoidRoll, at_personal_scale, caught_in_blast
from lantern.rules.wanderstar.fight.hits import strike, strike_weak_point
from lantern.rules.wanderstar.harm import Damage
from lantern.rules.wanderstar.odds import BOXCARS, explodes, odds_of, succeeds
from lantern.rules.wanderstar.rolling import throw
from lantern.rules.wanderstar.tasks import TestTask
from lantern.rules.wanderstar.vehicles import MOUNT
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, EXTREME, SHORT, UNARMED, Weapon
from lantern.story.wording import percent


def arsenal(field: Battlefield, fighter: Fighter) -> list[Weapon]:
    """Their own weapons, the crew's, and the vehicle's gun. From inside a vehicle nobody can fight hand to hand."""
    member, arms, vehicle = field.member(fighter.id), field.declared.arms, field.inside(fighter)
    weapons = [*member.sheet.weapons, *(arms[item] for item in field.world.items if item in arms), UNARMED]
    if vehicle:
        weapons = [weapon for weapon in (vehicle.weapon, *weapons) if weapon and not weapon.melee]
    return field.crew.usable(member, weapons)


def ready_in(field: Battlefield, who: str, weapon: Weapon) -> int:
    """The first round in which it can be fired."""
    cooldowns = dict(field.battle.cooldowns).get(field.member(who).stock_key(weapon), 0)
    return max(cooldowns, field.battle.stalled_until + 1) if weapon.id == MOUNT else cooldowns


def must_draw(fighter: Fighter, weapon: Weapon) -> bool:
    return weapon.id not in (fighter.held, UNARMED.id, MOUNT)


def skill_for(weapon: Weapon) -> str:
    return "close_quarters" if weapon.melee else "ranged_weapons"


def odds_of_exploding(weapon: Weapon, attempt: Attempt) -> float:
    return float(odds_of(explodes, attempt.mode, attempt.bonus)) if "dangerous" in weapon.traits else 0


def risk_of_exploding(weapon: Weapon, attempt: Attempt) -> str:
    odds = odds_of_exploding(weapon, attempt)
    return _("{odds} it blows up", odds=percent(odds)) if odds else ""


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
            range=not ("scope" in traits and aimed) if distance == EXTREME else far,
            cover=foe.cover != "none" and distance > ENGAGED and "blast" not in traits,
            nimble_target=size == "nimble" and not foe.immobile,
            called_shot=self.point and distance > ENGAGED,
            recoil=field.encounter.zero_g and weapon.gun and "zero_g" not in traits,
            failing_systems=vehicle and "failing" in field.crew.hull(vehicle.id).damage,
        )
        return field.offer(self.who, field.challenge(skill_for(weapon), edges=edges, hindrances=hindrances))

    def title(self, field: Battlefield, /) -> str:
        return _("Use Advantage?")

    def settle(self, field: Battlefield, /) -> Tasks | None:
        """The turn's menu has shown the odds, so with no Advantage to pay for there is nothing more to say."""
        return self.chose(field, self.who) if self.attempt is None and len(self.offer(field).attempts) == 1 else None

    def ask(self, field: Battlefield, /) -> Question:
        question = super().ask(field)
        if not isinstance(question, Decision) or "dangerous" not in self.weapon.traits:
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
        self._expend(field)
        return tasks

    def _burst(self, field: Battlefield, successes: int) -> Tasks:
        tasks: Tasks = ()
        for foe in self.in_blast(field):
            if foe.cover == "none":
                tasks += strike(field, self.who, self.weapon, foe, successes)
            else:
                field.tell(N_("{name} is in cover from the blast."), name=foe.name)
        return tasks + self.friends_in_blast(field)

    def _expend(self, field: Battlefield) -> None:
        member, fighter, weapon, battle = field.member(self.who), field.fighter(self.who), self.weapon, field.battle
        key, delay = member.stock_key(weapon), 2 if "slow" in weapon.traits else int(weapon.id == MOUNT)
        held = weapon.id if must_draw(fighter, weapon) and "thrown" not in weapon.traits else fighter.held
        field.amend_fighter(self.who, held=held, aim="" if fighter.aim == self.foe else fighter.aim)
        cooldowns = tuple((dict(battle.cooldowns) | {key: battle.round + delay}).items()) if delay else battle.cooldowns
        field.change(cooldowns=cooldowns, noisy=battle.noisy or weapon.noisy)
        if weapon.uses:
            field.amend_crew(used=(*field.crew.used, key))
            if field.crew.used.count(key) == weapon.uses:
                field.tell(N_("{name}: none left."), name=weapon)
