"""One attack in a fight, by either side."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.prompts import Option
from lantern.machine.world import World
from lantern.rules.kit.battle import Battle, Enemy
from lantern.rules.kit.wording import Report, report, term
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.foes import Foe
from lantern.rules.space.pools import Approach, Pool, contenders
from lantern.rules.space.rolls import DEFENCE, Contest
from lantern.rules.space.sheets import STATS
from lantern.rules.space.wounds import change_wounds, wound_enemy

ATTACK = "attack:"


class Attack(Struct, frozen=True):
    """`begin` and `rolled` give the attack as it goes on, or None once it is settled."""

    enemy: str
    contest: Contest

    @property
    def id(self) -> str:
        return f"{ATTACK}{self.enemy}:{self.contest.ours.stat}"

    def option(self, world: World[Crew], approach: Approach) -> Option:
        ours, theirs = self.contest.ours, self.contest.theirs
        manner = approach.manner(world, ours)
        if manner and len(world.crew.battle.standing) > 1:
            detail = _("{pool} against {foe}'s {dice}", pool=ours.makeup, foe=theirs.roller, dice=theirs.dice)
        else:
            detail = _("{pool} against {dice}", pool=ours.makeup, dice=theirs.dice)
        return Option(self.id, manner or _("Attack {name}", name=theirs.roller), detail, self.contest.odds)

    def begin(self, world: World[Crew]) -> "Attack | None":
        ours, theirs = self.contest.ours, self.contest.theirs
        if self.contest.about == DEFENCE:
            world.emit(_declared(theirs, ours, "pools", "contests", "defence"))
        else:
            world.emit(_declared(ours, theirs))
            provoked = replace(world.crew.battle.enemy(self.enemy), last_attacker=ours.who)
            world.crew = replace(world.crew.with_enemy(provoked), used=ours.stat)
        return self._settle(world, self.contest.begin(world))

    def rolled(self, world: World[Crew], faces: Faces) -> "Attack | None":
        return self._settle(world, self.contest.rolled(world, faces))

    def _settle(self, world: World[Crew], result: Contest | bool) -> "Attack | None":
        if isinstance(result, Contest):
            return Attack(self.enemy, result)
        defending = self.contest.about == DEFENCE
        if defending and not result:
            change_wounds(world, world.crew.member(self.contest.ours.who), 1)
        elif result and not defending:
            wound_enemy(world, world.crew.battle.enemy(self.enemy), 1)
        return None


def _declared(attacker: Pool, target: Pool, *lessons: str) -> Report:
    words = {"name": attacker.roller, "target": target.roller, "stat": term(STATS, attacker.stat)}
    return report(N_("{name} attacks {target} with {stat}."), "plain", *lessons, **words)


def _foe_pool(enemy: Enemy[Foe], stat: str, defending: bool) -> Pool:
    wounds = enemy.foe.health - enemy.health if defending else 0
    return Pool(enemy.foe.name, stat, dict(enemy.foe.stats)[stat], wounds=wounds, number=enemy.number)


def attacks_for(approach: Approach, member: Member, battle: Battle[Foe]) -> dict[str, Attack]:
    """The best stat against each foe and the best foe for each stat, best first. A foe defends in kind."""
    attacks = [
        Attack(enemy.id, Contest(pool, _foe_pool(enemy, pool.stat, defending=True), "attack"))
        for enemy in battle.standing
        for pool in approach.pools(member)
    ]
    kept = contenders(attacks, lambda it: it.contest.odds, lambda it: it.enemy, lambda it: it.contest.ours.stat)
    return {attack.id: attack for attack in kept}


def foe_attack(approach: Approach, enemy: Enemy[Foe], able: Sequence[Member], round: int) -> Attack:
    """On whoever attacked it last, or else on whoever has the fewest wounds."""
    target = min(able, key=lambda member: (member.id != enemy.last_attacker, member.wounds))
    stat = enemy.foe.attacks[(round - 1) % len(enemy.foe.attacks)]
    return Attack(enemy.id, Contest(approach.best(target, stat), _foe_pool(enemy, stat, defending=False), DEFENCE))
