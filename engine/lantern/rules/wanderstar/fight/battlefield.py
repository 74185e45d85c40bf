"""The fight in hand, as its tasks and effects read and change it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.world import World
from lantern.rules.kit.fight_story import FightStory
from lantern.rules.wanderstar.attempts import Challenge, affordable, with_characteristics
from lantern.rules.wanderstar.crew import Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battle import Battle, Enemy, Fate, Fighter
from lantern.rules.wanderstar.fight.events import CombatEvent, FoeHit
from lantern.rules.wanderstar.foes import COVER, Foe
from lantern.rules.wanderstar.names import Named
from lantern.rules.wanderstar.tasks import Context
from lantern.rules.wanderstar.vehicles import Vehicle

CombatantT = TypeVar("CombatantT", Enemy, Fighter)


class Encounter(Struct, frozen=True, eq=False):
    """What the author wrote for one fight."""

    foes: tuple[Foe, ...]
    range: int
    cover: str
    situations: tuple[str, ...]
    zero_g: bool
    vehicle: Vehicle | None
    story: FightStory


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
        self.world.crew = self.world.crew.with_battle(replace(self.battle, **changes))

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

    def wound(self, id_: str, hits: int, by: str = "", *, gently: bool = False) -> None:
        foe = self.foe(id_)
        kind, left = self.kind(foe), max(foe.hits - hits, 0)
        self.amend_foe(id_, hits=left, hurt=True, flanking="", last_attacker=by or foe.last_attacker)
        self.change(last_hit=self.battle.round)
        if left:
            self.emit(FoeHit(foe.name, hits, left))
        elif (gently and kind.nature == "living") or (kind.boss and kind.morale == "yields"):
            self.remove(foe, "captured")
        elif kind.boss:
            self.remove(foe, "fled")
        else:
            self.remove(foe, "down")

    def remove(self, foe: Enemy, fate: Fate, event: str = "") -> None:
        self.amend_foe(foe.id, fate=fate, flanking="")
        if not event and self.kind(foe).nature != "living":
            event = {"captured": "seized", "down": "wrecked"}.get(fate, "")
        self.emit(CombatEvent(event or fate, foe.name))


@lru_cache(maxsize=1 << 8)
def _best_at(skill: str, members: tuple[Member, ...]) -> str:
    return max(members, key=lambda member: affordable(member, Challenge(with_characteristics(skill)))[0].chance).id


class Battlefield(FoeSide):
    def __init__(self, world: World[Crew], declared: Declarations, encounter: Encounter) -> None:
        super().__init__(world, declared)
        self.encounter = encounter

    def fighter(self, who: str) -> Fighter:
        return _by_id(self.world.crew.battles[-1].fighters, who)

    def amend_fighters(self, whom: Iterable[str], **changes: Any) -> None:
        fighters = [replace(each, **changes) if each.id in whom else each for each in self.battle.fighters]
        self.change(fighters=tuple(fighters))

    def amend_fighter(self, who: str, **changes: Any) -> None:
        self.amend_fighters((who,), **changes)

    def name(self, who: str) -> str:
        return self.member(who).name

    def announce(self, kind: str, who: str, other: Named = "", **details: Any) -> None:
        self.emit(CombatEvent(kind, self.name(who), other, **details))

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
        return _best_at(vehicle.skill, aboard) if aboard else None

    @property
    def stalled(self) -> bool:
        """Whether the crew's vehicle is disabled."""
        return self.battle.round <= self.battle.stalled_until

    def flanked(self, who: str) -> bool:
        return any(foe.flanking == who for foe in self.battle.foes)

    def cover_open_to(self, who: str) -> int:
        """What getting into cover would add to their armour."""
        return 0 if self.flanked(who) else COVER[self.encounter.cover]

    def cover_of(self, fighter: Fighter) -> int:
        return self.cover_open_to(fighter.id) if fighter.covered else 0

    def nearest_foe(self, fighter: Fighter) -> Enemy:
        return min(self.battle.standing, key=fighter.range_to)

    def challenge(
        self, *skills: str, edges: tuple[str, ...] = (), hindrances: tuple[str, ...] = (), free_edge: str = ""
    ) -> Challenge:
        tools = self.declared.tools_among(self.world.items)
        return Challenge(with_characteristics(*skills), self.encounter.situations, tools, edges, hindrances, free_edge)

    def contaminate(self, position: int, around: Named) -> None:
        if position not in self.battle.contaminated:
            self.change(contaminated=(*self.battle.contaminated, position))
            self.emit(CombatEvent("contaminated", other=around))
