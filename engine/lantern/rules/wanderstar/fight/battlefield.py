"""The fight in hand, as its tasks and effects read and change it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from lantern.i18n import N_, ngettext
from lantern.machine.events import Message
from lantern.machine.world import World
from lantern.rules.kit.fates import say
from lantern.rules.kit.fights import Fight
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.attempts import Challenge, Offer, affordable, offer, with_characteristics
from lantern.rules.wanderstar.crew import Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battle import Battle, Enemy, Exit, Fighter
from lantern.rules.wanderstar.foes import COVER, Foe
from lantern.rules.wanderstar.names import Named
from lantern.rules.wanderstar.tasks import Context
from lantern.rules.wanderstar.vehicles import Vehicle, punch
from lantern.rules.wanderstar.weapons import Weapon

CombatantT = TypeVar("CombatantT", Enemy, Fighter)

LEAVING_SOMEONE = "leaving_someone"
"""The situation of Won't Leave Anyone Behind."""

_ATTACKS = {
    "fires": N_("{name} fires at {other} ({weapon})."),
    "fires_part": N_("{name} fires at the {points} of {other} ({weapon})."),
    "attacks": N_("{name} attacks {other} ({weapon})."),
    "attacks_inside": N_("{name} attacks {other}, inside ({weapon})."),
    "throws": N_("{name} throws at {other} ({weapon})."),
    "throws_part": N_("{name} throws at the {points} of {other} ({weapon})."),
    "throws_inside": N_("{name} throws at {other}, inside ({weapon})."),
    "strikes": N_("{name} goes for {other} ({weapon})."),
    "strikes_part": N_("{name} goes for the {points} of {other} ({weapon})."),
    "strikes_inside": N_("{name} goes for {other}, inside ({weapon})."),
}
_FATES = {
    "down": N_("{name} is down."),
    "fled": N_("{name} breaks and runs."),
    "captured": N_("{name} is taken alive."),
    "wrecked": N_("{name} is wrecked."),
    "disabled": N_("{name} is out of action."),
    "stopped": N_("{name} is stopped, in one piece."),
}


class Encounter(Fight, frozen=True, eq=False, kw_only=True):
    """What the author wrote for one fight."""

    declared: Declarations
    foes: tuple[Foe, ...]
    range: int
    cover: str
    situations: tuple[str, ...]
    zero_g: bool
    vehicle: Vehicle | None

    @property
    def sealed(self) -> bool:
        """It is fought from inside a ship, from first to last."""
        return self.vehicle is not None and self.vehicle.sealed


def factors(**conditions: object) -> tuple[str, ...]:
    """The ids of those that hold."""
    return tuple([id_ for id_, holds in conditions.items() if holds])


@event
def _foe_hit(name: str, hits: int, left: int) -> Message:
    text = ngettext(
        "{name} takes {n} hit, and has {left} left.",
        "{name} takes {n} hits, and has {left} left.",
        hits,
        name=name,
        left=left,
    )
    return Message(text, "good")


def _by_id(combatants: Iterable[CombatantT], id_: str) -> CombatantT:
    for each in combatants:
        if each.id == id_:
            return each
    raise KeyError(id_)


class FoeSide(Context):
    """The foes' side of the field, which is all that a story's effects touch."""

    @property
    def battle(self) -> Battle:
        return self.world.crew.battles[-1]

    def change(self, **changes: Any) -> None:
        crew = self.world.crew
        self.world.crew = replace(crew, battles=(*crew.battles[:-1], replace(crew.battles[-1], **changes)))

    def foe(self, id_: str) -> Enemy:
        return _by_id(self.world.crew.battles[-1].foes, id_)

    def kind(self, foe: Enemy) -> Foe:
        return self.declared.foes.by_id[foe.kind]

    def amend_foe(self, id_: str, **changes: Any) -> None:
        self.change(foes=tuple([replace(foe, **changes) if foe.id == id_ else foe for foe in self.battle.foes]))

    def deploy(self, kinds: tuple[Foe, ...]) -> list[Enemy]:
        """Brings on as many of each kind as are listed, counting any that are standing already."""
        standing, fresh = {foe.id for foe in self.battle.standing}, []
        for index, kind in enumerate(kinds):
            number = kinds[: index + 1].count(kind)
            id_ = kind.id if number == 1 else f"{kind.id}.{number}"
            if id_ not in standing:
                fresh.append(
                    Enemy(
                        id=id_,
                        kind=kind.id,
                        kind_name=kind.name,
                        number=number if kinds.count(kind) > 1 else 0,
                        position=self.battle.range if kind.starts_at is None else kind.starts_at,
                        initiative=0 if kind.nature == "inanimate" and not kind.weapon else None,
                        hits=kind.hits,
                        crew_hits=kind.crew_hits,
                        cover=kind.cover,
                        weak_points=kind.weak_points,
                    )
                )
        replaced = {foe.id for foe in fresh}
        self.change(foes=(*(foe for foe in self.battle.foes if foe.id not in replaced), *fresh))
        return fresh

    def wound(self, foe: Enemy, hits: int, by: str = "", *, gently: bool = False) -> None:
        kind, left = self.kind(foe), max(foe.hits - hits, 0)
        self.amend_foe(foe.id, hits=left, hurt=True, flanking="", last_attacker=by or foe.last_attacker)
        self.change(last_hit=self.battle.round)
        if left:
            self.emit(_foe_hit(foe.name, hits, left))
            say(self.world, foe.kind, "hurt")
        elif (gently and kind.nature == "living") or (kind.boss and kind.morale == "yields"):
            self.remove(foe, "captured")
        else:
            self.remove(foe, "fled" if kind.boss else "down")

    def remove(self, foe: Enemy, fate: Exit) -> None:
        self.amend_foe(foe.id, fate=fate, flanking="")
        told = self.kind(foe).fate_told(fate)
        self.tell(_FATES[told], "good", *["morale"] * (told in ("fled", "captured")), name=foe.name)
        say(self.world, foe.kind, fate)

    def delay(self, foe: Enemy) -> None:
        if not foe.delayed:
            self.amend_foe(foe.id, delayed=True)
            self.tell(N_("{name} will lose the next turn."), "good", name=foe.name)


@lru_cache(maxsize=1 << 8)
def best_at(skill: str, members: tuple[Member, ...]) -> str:
    return max(members, key=lambda member: affordable(member, Challenge(with_characteristics(skill)))[0].chance).id


class Battlefield(FoeSide):
    def __init__(self, world: World[Crew], encounter: Encounter) -> None:
        super().__init__(world, encounter.declared)
        self.encounter = encounter

    def fighter(self, who: str) -> Fighter:
        return _by_id(self.world.crew.battles[-1].fighters, who)

    def amend_fighter(self, who: str, **changes: Any) -> None:
        self.change(fighters=tuple([replace(it, **changes) if it.id == who else it for it in self.battle.fighters]))

    def tell_of_attack(self, manner: str, name: str, other: Named, weapon: Named, point: str = "") -> None:
        source, lessons = _ATTACKS[manner + "_part" * bool(point)], ["blast"] * manner.startswith("throws")
        self.tell(source, "plain", *lessons, name=name, other=other, weapon=weapon, points=(point,) * bool(point))

    @property
    def living(self) -> list[Fighter]:
        living = self.world.living
        return [fighter for fighter in self.battle.fighters if fighter.id in living]

    @property
    def able(self) -> list[Fighter]:
        able = [member.id for member in self.world.crew.members if not (member.lost or member.stunned)]
        return [fighter for fighter in self.battle.fighters if fighter.id in able]

    @property
    def vehicle(self) -> Vehicle | None:
        """The crew's vehicle, until it is wrecked."""
        vehicle = self.encounter.vehicle
        return vehicle if vehicle and not self.crew.hull(vehicle.id).wrecked else None

    @property
    def gun(self) -> Weapon | None:
        """The vehicle's: the best that is fitted and can still fire, or else its own."""
        if not (vehicle := self.vehicle):
            return None
        fitted = [it.weapon for it in self.declared.fitted_to(vehicle, self.world.items) if it.weapon]
        return max(self.crew.usable(self.crew.members[0], fitted), key=punch, default=vehicle.weapon)

    def inside(self, fighter: Fighter) -> Vehicle | None:
        return self.vehicle if fighter.aboard else None

    @property
    def occupants(self) -> tuple[str, ...]:
        return tuple([fighter.id for fighter in self.living if self.inside(fighter)])

    @property
    def driver(self) -> str | None:
        """Whoever aboard is best at it."""
        if not (vehicle := self.vehicle):
            return None
        aboard = tuple([self.member(fighter.id) for fighter in self.able if fighter.aboard])
        return best_at(vehicle.skill, aboard) if aboard else None

    @property
    def stalled(self) -> bool:
        """Whether the crew's vehicle is disabled."""
        return 0 < self.battle.round <= self.battle.stalled_until

    def flanked(self, who: str) -> bool:
        return any(foe.flanking == who for foe in self.battle.foes)

    def cover_open_to(self, who: str) -> int:
        """What getting into cover would add to their armour."""
        return 0 if self.flanked(who) else COVER[self.encounter.cover]

    def cover_of(self, fighter: Fighter) -> int:
        return self.cover_open_to(fighter.id) if fighter.covered else 0

    def shelter_of(self, fighter: Fighter) -> int:
        """What is added to their armour against fire. Lying prone is as good as Light cover, and cannot be flanked."""
        return max(self.cover_of(fighter), COVER["light"] * fighter.prone)

    def nearest_foe(self, fighter: Fighter) -> Enemy:
        return min(self.battle.standing, key=fighter.range_to)

    def challenge(
        self,
        *skills: str,
        situations: tuple[str, ...] = (),
        edges: tuple[str, ...] = (),
        hindrances: tuple[str, ...] = (),
        free_edge: str = "",
    ) -> Challenge:
        tools = self.declared.tools_among(self.world.items)
        situations = self.encounter.situations + situations + (LEAVING_SOMEONE,) * self.battle.retreating
        return Challenge(with_characteristics(*skills), situations, tools, edges, hindrances, free_edge)

    def offer(self, who: str, challenge: Challenge) -> Offer:
        return offer((self.member(who),), challenge)

    def contaminate(self, position: int, around: Named) -> None:
        if position not in self.battle.contaminated and not self.encounter.sealed:
            self.change(contaminated=(*self.battle.contaminated, position))
            self.tell(N_("The ground around {other} is contaminated."), "bad", "contamination", other=around)
