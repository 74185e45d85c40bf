"""How a fight is going, and what each move in a turn is worth, as a careful player judges them."""

from collections.abc import Callable

from msgspec import Struct

from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.kit.outcomes import FLED
from lantern.rules.wanderstar.attempts import Approach, affordable
from lantern.rules.wanderstar.crew import NODES
from lantern.rules.wanderstar.damage import odds_of_at_least
from lantern.rules.wanderstar.fight.attacks import arsenal, expected_hits, odds_of_exploding, open_points
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.harm import impact_on
from lantern.rules.wanderstar.skills import TRAINED
from lantern.rules.wanderstar.vehicles import MOUNT
from lantern.rules.wanderstar.weapons import ENGAGED, UNARMED, Weapon

MINOR_ACTIONS = 2
_EXPLOSION_WORTH = 0.8
_PATIENCE = 30
"""Rounds without a hit after which a fight is given up."""
_LIKELY = 0.1
FAIR_CHANCE = 0.15
"""An attack that promises less is hardly worth making."""


class TurnState(Task, frozen=True):
    who: str
    minors: int = MINOR_ACTIONS
    moved: bool = False
    browsing: bool = False
    """The player has asked for the longer menu."""

    @property
    def can_step(self) -> bool:
        return self.minors > 0 and not self.moved


class Move(Struct, frozen=True, eq=False, gc=False):
    """`worth` is roughly in hits on a foe. `make` returns the rest of the turn, and is None if the fight does it."""

    option: Option
    worth: float
    make: Callable[[], Tasks] | None
    on_short_menu: bool = False
    """It belongs on the short menu even when it is not the best."""
    lessons: tuple[str, ...] = ()
    appeal: float | None = None
    """What places it in the menu, if its worth does not."""
    marks_time: bool = False
    """It does next to nothing, and has its worth only because there may be nothing else to do."""


def expected_value(weapon: Weapon, hits: float, approach: Approach) -> float:
    return approach.chance * hits - odds_of_exploding(weapon, approach.attempt) * _EXPLOSION_WORTH


class Evaluator:
    """It remembers what it works out, so it serves only until the field changes."""

    def __init__(self, field: Battlefield) -> None:
        self.field = field
        self._offences: dict[str, float] = {}

    def potential(self, fighter: Fighter, weapon: Weapon, foe: Enemy) -> float:
        """The hits that a turn with this weapon would bring, from the best range."""
        field = self.field
        hits = expected_hits(field, weapon, foe)
        if not hits and {"crew", "hatch"}.intersection(open_points(weapon, foe, ENGAGED)):
            hits = 1
        sheltered = "blast" in weapon.traits and foe.cover == "total"
        if not hits or sheltered or (weapon.melee and field.kind(foe).flies):
            return 0
        return expected_value(weapon, hits, affordable(field.member(fighter.id), field.challenge(weapon.skill))[0])

    def willingness(self, who: str, weapon: Weapon) -> float:
        """How freely to use it: sparingly if it runs out, and not at all if a better shot is waiting for it."""
        return 0 if self.better_shot(who, weapon) else 0.7 if weapon.uses else 1

    def better_shot(self, who: str, weapon: Weapon) -> str | None:
        """Whom to leave a mounted gun to. They may find other work, so a good shot yields only to a far better one."""
        if weapon.id != MOUNT:
            return None
        rank, is_free = self._claim_to_gun(who, weapon)
        to_beat = (rank + 1, True) if rank > TRAINED else (rank, is_free)
        waiting = [each.id for each in self.field.able if each.aboard and not each.acted]
        claims = {other: self._claim_to_gun(other, weapon) for other in waiting}
        return max((other for other in claims if claims[other] > to_beat), key=claims.__getitem__, default=None)

    def _claim_to_gun(self, who: str, gun: Weapon) -> tuple[int, bool]:
        """A ship's pilot has other work, and leaves it to an equal."""
        field = self.field
        return field.member(who).sheet.rank(gun.skill), field.encounter.sealed and who != field.driver

    def offence(self, fighter: Fighter) -> float:
        if fighter.id not in self._offences:
            foes = {foe.kind: foe for foe in self.field.battle.standing}.values()
            potentials = [self.potential(fighter, it, foe) for it in arsenal(self.field, fighter) for foe in foes]
            self._offences[fighter.id] = max(potentials, default=0)
        return self._offences[fighter.id]

    def could_brawl(self, fighter: Fighter) -> bool:
        """Whether they would have a fair chance hand to hand, if they were on foot."""
        field = self.field
        member = field.member(fighter.id)
        weapons = [weapon for weapon in field.crew.usable(member, [*member.weapons, UNARMED]) if weapon.melee]
        return any(self.potential(fighter, it, foe) > FAIR_CHANCE for it in weapons for foe in field.battle.standing)

    def endangered(self, fighter: Fighter) -> bool:
        """They are hurt already, and the next round could well kill them."""
        field, member = self.field, self.field.member(fighter.id)
        if len(member.trauma) < 2 or field.inside(fighter):
            return False
        weapons = [weapon for foe in field.battle.standing if (weapon := field.kind(foe).weapon)]
        blows = [impact_on(member, weapon, field.shelter_of(fighter)) for weapon in weapons if weapon.wounds]
        worst = sorted(sum(odds_of_at_least(blow, points) > _LIKELY for points in (1, 2, 3)) for blow in blows)
        attacks = 2 if len(weapons) > len(field.able) else 1
        return len(member.trauma) + sum(worst[-attacks:]) > len(NODES)

    @property
    def stalemate(self) -> bool:
        return self.field.battle.round - self.field.battle.last_hit > _PATIENCE

    @property
    def hopeless(self) -> bool:
        battle, able = self.field.battle, self.field.able
        if self.stalemate:
            return True
        if (ship := self.field.vehicle) and ship.sealed:
            # To give up is no better than to be wrecked, so only a retreat is worth it.
            last_legs = (
                len(self.field.crew.hull(ship.id).damage) == len(NODES) and FLED in self.field.encounter.outcomes
            )
            return last_legs and sum(foe.hits for foe in battle.standing) > 2.5 * max(map(self.offence, able))
        if not all(map(self.endangered, able)):
            return False
        return sum(foe.hits for foe in battle.standing) > 2.5 * sum(map(self.offence, able))

    def should_shelter(self, fighter: Fighter) -> bool:
        return self.endangered(fighter) and self.others_can_win(fighter, FAIR_CHANCE)

    def others_can_win(self, fighter: Fighter, offence: float) -> bool:
        """Whether someone who is not in danger fights better than `offence`."""
        return any(
            other.id != fighter.id and not self.endangered(other) and self.offence(other) > offence
            for other in self.field.able
        )
