"""Avoiding an attack: on foot, with or without a reaction, or at the controls of a vehicle."""

from math import inf

from msgspec.structs import replace

from lantern.i18n import N_, _, pgettext, translated
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.attempts import WITH_ADVANTAGE, Approach, Challenge, Offer, affordable, terms
from lantern.rules.wanderstar.crew import NODES, Member
from lantern.rules.wanderstar.damage import odds_of_at_least
from lantern.rules.wanderstar.events import entangled, stalled
from lantern.rules.wanderstar.fight.battlefield import Battlefield, factors
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.harm import Damage, HullDamage, impact_on
from lantern.rules.wanderstar.names import Named, dice_code
from lantern.rules.wanderstar.rolling import commit, spend
from lantern.rules.wanderstar.skills import skill_name
from lantern.rules.wanderstar.tasks import TestTask
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, PERSONAL, Weapon
from lantern.story.wording import labelled, percent

# What a careful player gives up for each, measured in points of trauma.
_DEATH_WORTH, _MOMENTUM_WORTH, _COVER_WORTH, _WARINESS_WORTH, _SUCCESS_WORTH = 6, 0.09, 0.03, 0.02, 0.02
_NEGLIGIBLE = 0.01
"""So little trauma that saving it is not worth a question."""
_REACTIONS = {"avoid": N_("Avoid"), "dive": N_("Dive"), "dodge": N_("Dodge"), "parry": N_("Parry")}


def odds_of_death(member: Member, weapon: Weapon, cover: int) -> float:
    """If it hits."""
    if not weapon.wounds:
        return 0
    return odds_of_at_least(impact_on(member, weapon, cover), len(NODES) + 1 - len(member.trauma))


class AvoidRoll(TestTask, frozen=True):
    """`who` rolls to avoid `weapon`. `foe` is empty when the Blast is the crew's own."""

    who: str
    weapon: Weapon
    foe: str = ""

    about = "avoid"
    lesson = "avoid"

    def challenge(self, field: Battlefield, *skills: str, **hindrances: object) -> Challenge:
        free_edge, fighter, traits = "", field.fighter(self.who), self.weapon.traits
        if self.foe:
            foe = field.foe(self.foe)
            spread = "spread" in traits and fighter.range_to(foe) <= CLOSE
            hindrances |= {"crowd": field.kind(foe).crowd, "auto_fire": "auto" in traits, "spread": spread}
            traced = fighter.range_to(foe) == ENGAGED or "blast" in traits or not field.cover_of(fighter)
            edges = factors(
                blind_sensors=foe.blinded, footwork=foe.id in fighter.wary_of, silent=fighter.unheard and not traced
            )
            free_edge = edges[0] if edges else ""
        return field.challenge(*skills, hindrances=factors(**hindrances), free_edge=free_edge)

    def irradiate(self, field: Battlefield, around: Named) -> None:
        if "radiation" in self.weapon.traits and self.weapon.band > PERSONAL:
            field.contaminate(field.fighter(self.who).position, around)


class _Defence:
    """`price` is the Momentum for the reaction alone. `harm` and `death` are odds."""

    def __init__(self, member: Member, weapon: Weapon, reaction: str, approach: Approach, price: int, cover: int):
        self.reaction, self.approach, self.price, self.cover = reaction, approach, price, cover
        self.id = reaction + WITH_ADVANTAGE * bool(approach.attempt.cost)
        self.cost = price + approach.attempt.cost
        blow, missed = impact_on(member, weapon, cover), 1 - approach.chance
        self.harm = missed * odds_of_at_least(blow, 1)
        self.death = missed * odds_of_death(member, weapon, cover)
        self.danger = self.harm + missed * odds_of_at_least(blow, 2) + self.death * _DEATH_WORTH

    def loss(self) -> float:
        gain = {"avoid": 0, "dive": _COVER_WORTH}.get(self.reaction, _WARINESS_WORTH * self.approach.chance)
        return self.danger + self.cost * _MOMENTUM_WORTH - gain - self.approach.chance * _SUCCESS_WORTH

    def option(self, member: Member, weapon: Weapon) -> Option:
        attempt, label = self.approach.attempt, translated(_REACTIONS[self.reaction])
        detail = labelled(skill_name(attempt.skill), terms(attempt, member.momentum))
        if self.reaction == "dive" and self.cover:
            label, detail = _("Dive for cover"), ", ".join((detail, _("then +{cover} armour", cover=self.cover)))
        if self.price:
            label = _("{reaction} (1 Momentum)", reaction=label)
        harm = N_("{odds} stun") if "stun" in weapon.traits else N_("{odds} trauma")
        risk = translated(N_("{odds} death") if self.death else harm, odds=percent(self.death or self.harm))
        avoids = pgettext("odds", "avoids")
        return Option(self.id, label, detail, self.approach.odds, risk, odds_of=avoids, spends=self.cost > 0)


class Evade(AvoidRoll, frozen=True, tag="Evade"):
    reaction: str = ""

    def _melee(self, field: Battlefield) -> bool:
        if "blast" in self.weapon.traits:
            return False
        return field.fighter(self.who).range_to(field.foe(self.foe)) == ENGAGED

    def _cover(self, field: Battlefield) -> int:
        return 0 if self._melee(field) else field.shelter_of(field.fighter(self.who))

    def _reaction_price(self, field: Battlefield) -> int:
        fighter = field.fighter(self.who)
        return int(fighter.reacted and not fighter.readied)

    def _skills(self, field: Battlefield) -> dict[str, tuple[str, ...]]:
        """The skills for each reaction, where `avoid` is the plain roll that takes none."""
        if "blast" in self.weapon.traits:
            return {"dive": ("athletics",)}
        if self._melee(field):
            parry = {"parry": ("close_quarters",)} if self.weapon.band == PERSONAL else {}
            return {"avoid": ("athletics",), "dodge": ("athletics",), **parry}
        dive = {"dive": ("recon", "tactics")} if field.cover_open_to(self.who) > self._cover(field) else {}
        return {"avoid": ("recon", "tactics"), **dive, "dodge": ("athletics",)}

    def _challenge(self, field: Battlefield, reaction: str, skills: tuple[str, ...]) -> Challenge:
        """Recon and Tactics avoid fire by finding where it comes from, which a Silent gun in cover does not tell."""
        fighter, traits, melee = field.fighter(self.who), self.weapon.traits, self._melee(field)
        unseen = "silent" in traits and "recon" in skills and field.foe(self.foe).cover != "none"
        prone = fighter.prone and (melee or reaction == "dodge")
        return self.challenge(field, *skills, silent=unseen, prone=prone, off_balance=fighter.off_balance)

    def _defences(self, field: Battlefield) -> list[_Defence]:
        """Best first. One that costs Momentum is left out unless it is safer than all that are free."""
        member, ways = field.member(self.who), []
        for reaction, skills in self._skills(field).items():
            price = 0 if reaction == "avoid" else self._reaction_price(field)
            if price <= member.momentum:
                paid_up = replace(member, momentum=member.momentum - price) if price else member
                approaches = affordable(paid_up, self._challenge(field, reaction, skills))
                cover = max(self._cover(field), field.cover_open_to(self.who) * (reaction == "dive"))
                ways += [_Defence(member, self.weapon, reaction, it, price, cover) for it in approaches]
        free = min((way.danger for way in ways if not way.cost), default=inf)
        return sorted((way for way in ways if not way.cost or way.danger < free), key=_Defence.loss)

    def settle(self, field: Battlefield, /) -> Tasks | None:
        if self.who not in field.world.living:
            return ()
        cannot_dive = field.member(self.who).stunned or self._reaction_price(field) > field.member(self.who).momentum
        if self.attempt is None and "blast" in self.weapon.traits and cannot_dive:
            return self._stand(field)
        return None

    def ask(self, field: Battlefield, /) -> Question:
        if self.attempt is not None:
            return super().ask(field)
        member, cover = field.member(self.who), self._cover(field)
        ways, lethal = self._defences(field), odds_of_death(member, self.weapon, cover) > 0
        options = [way.option(member, self.weapon) for way in ways]
        if "blast" in self.weapon.traits and self._reaction_price(field):
            options.append(Option("stand", _("Take the blast"), _("Keeps the Momentum")))
        defence = Damage(self.who, self.weapon, cover).hit(field).defence_terms()
        lessons = ("blast",) if "blast" in self.weapon.traits else ("avoid", "reactions")
        return Decision(
            "avoid",
            tuple(options),
            _("How does {name} avoid it?", name=member.name),
            lessons,
            detail=_("{dice} damage against {defence}", dice=dice_code(self.weapon.damage), defence=defence),
            routine=not lethal,
            obvious="" if lethal else self._obvious(field, ways),
        )

    def _obvious(self, field: Battlefield, ways: list[_Defence]) -> str:
        """The best free way, unless another is safer by enough to matter, or diving would spoil an aim."""
        best = next((way for way in ways if not way.cost), None)
        if best is None or (best.reaction == "dive" and field.fighter(self.who).aim):
            return ""
        return best.id if all(way.danger > best.danger - _NEGLIGIBLE for way in ways) else ""

    def chose(self, field: Battlefield, option: str, /) -> Tasks:
        if option == "stand":
            return self._stand(field)
        way = next(way for way in self._defences(field) if way.id == option)
        if way.reaction != "avoid":
            self._react(field, way.reaction)
        commit(field.world, way.approach.attempt)
        return (replace(self, attempt=way.approach.attempt, reaction=way.reaction),)

    def _react(self, field: Battlefield, reaction: str) -> None:
        if self._reaction_price(field):
            spend(field.world, self.who, 1)
        fighter = field.fighter(self.who)
        field.amend_fighter(self.who, **{"readied": False} if fighter.readied else {"reacted": True})
        name, covered = field.name(self.who), field.cover_open_to(self.who) > 0
        if reaction != "dive":
            field.tell(N_("{name} tries to dodge.") if reaction == "dodge" else N_("{name} tries to parry."), name=name)
            return
        field.amend_fighter(self.who, covered=covered, aim="")
        text = N_("{name} dives behind {cover} cover.") if covered else N_("{name} drops flat.")
        field.tell(text, "plain", *["cover"] * covered, name=name, cover=field.encounter.cover)

    def advise(self, field: Battlefield, decision: Decision, /) -> str:
        return decision.options[0].id

    def after(self, field: Battlefield, avoided: bool, /) -> Tasks:
        wary_of = tuple(foe for foe in field.fighter(self.who).wary_of if foe != self.foe)
        if avoided and self.reaction in ("dodge", "parry"):
            wary_of += (self.foe,)
            text = N_("{name} has the measure of {other}: free Advantage against the next attack.")
            field.tell(text, "good", name=field.name(self.who), other=field.foe(self.foe).name)
        field.amend_fighter(self.who, wary_of=wary_of)
        return () if avoided else self._hit(field)

    def _stand(self, field: Battlefield) -> Tasks:
        field.tell(N_("{name} is caught in the blast."), "bad", "blast", name=field.name(self.who))
        return self._hit(field)

    def _hit(self, field: Battlefield) -> Tasks:
        self.irradiate(field, field.name(self.who))
        if "entangle" in self.weapon.traits:
            field.amend_fighter(self.who, entangled=True)
            field.emit(entangled(name=field.name(self.who)))
        return (Damage(self.who, self.weapon, self._cover(field)),)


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
        return field.offer(self.who, challenge)

    def title(self, field: Battlefield, /) -> str:
        return _("{name} swerves.", name=field.name(self.who))

    def after(self, field: Battlefield, avoided: bool, /) -> Tasks:
        field.amend_fighter(self.who, readied=False)
        return () if avoided else self._hit(field)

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
            field.emit(stalled(name=vehicle))
        if "entangle" in traits:
            field.change(ride=replace(ride, entangled=True))
            field.emit(entangled(name=vehicle))
        return (HullDamage(vehicle, self.weapon, () if vehicle.sealed else field.occupants),)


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


def caught_in_blast(field: Battlefield, weapon: Weapon, foe: str, centre: int, reach: int) -> tuple[AvoidRoll, ...]:
    """Everyone of the crew who has to get out of its way."""
    near = [fighter for fighter in field.living if abs(fighter.position - centre) <= reach]
    tasks: tuple[AvoidRoll, ...] = tuple(
        Evade(fighter.id, weapon, foe)
        for fighter in near
        if not field.inside(fighter) and not fighter.hidden and "disruptive" not in weapon.traits
    )
    if any(map(field.inside, near)) and affects_hull(field, weapon):
        tasks += (swerve(field, weapon, foe),)
    return tasks
