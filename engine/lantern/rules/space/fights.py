"""The `fight` step: one side takes its turns and then the other, and every attack is a contest."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, pgettext
from lantern.machine.events import RuleEvent
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.views import Board
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, Battle, Enemy, Participant
from lantern.rules.kit.fates import say
from lantern.rules.kit.fight_menus import ranked
from lantern.rules.kit.fight_story import RETREAT
from lantern.rules.kit.fights import BattleFight
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.wording import report, term
from lantern.rules.space.crew import MOST_WOUNDS, STUDY, USED, WOUNDS, Crew, Foe, Member
from lantern.rules.space.pools import Approach, Pool, contenders
from lantern.rules.space.rolls import DEFENCE, Contest
from lantern.rules.space.sheets import STATS
from lantern.rules.space.views import fight_board
from lantern.rules.space.wounds import Treatment, change_wounds, treatments, wound_enemy
from lantern.story.blocks import Outline, Who
from lantern.story.expressions import Constant

ATTACK = "attack:"


class Attack(Struct, frozen=True):
    """By either side. `begin` and `rolled` give the attack as it goes on, or None once it is settled."""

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
        label = manner or _("Attack {name}", name=theirs.roller)
        return Option(self.id, label, detail, self.contest.odds, odds_of=pgettext("odds", "hit"), spends=ours.studied)

    def begin(self, world: World[Crew]) -> "Attack | None":
        ours, theirs = self.contest.ours, self.contest.theirs
        if self.contest.about == DEFENCE:
            say(world, world.crew.battle.enemy(self.enemy).foe.id, "attack")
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


def _declared(attacker: Pool, target: Pool, *lessons: str) -> RuleEvent:
    words = {"name": attacker.roller, "target": target.roller, "stat": term(STATS, attacker.stat)}
    return report(N_("{name} attacks {target} with {stat}."), "plain", *lessons, **words)


def _foe_pool(enemy: Enemy[Foe], stat: str, defending: bool) -> Pool:
    wounds = enemy.foe.health - enemy.health if defending else 0
    return Pool(enemy.foe.name, stat, dict(enemy.foe.stats)[stat], wounds=wounds, number=enemy.number)


def _attacks_for(approach: Approach, member: Member, battle: Battle[Foe]) -> dict[str, Attack]:
    """The best stat against each foe and the best foe for each stat, best first. A foe defends in kind."""
    attacks = [
        Attack(enemy.id, Contest(pool, _foe_pool(enemy, pool.stat, defending=True), "attack"))
        for enemy in battle.standing
        for pool in approach.pools(member)
    ]
    kept = contenders(attacks, lambda it: it.contest.odds, lambda it: it.enemy, lambda it: it.contest.ours.stat)
    return {attack.id: attack for attack in kept}


def _foe_attack(approach: Approach, enemy: Enemy[Foe], able: Sequence[Member], round: int) -> Attack:
    """On whoever attacked it last, or else on whoever has the fewest wounds."""
    target = min(able, key=lambda member: (member.id != enemy.last_attacker, member.wounds))
    stat = enemy.foe.attacks[(round - 1) % len(enemy.foe.attacks)]
    return Attack(enemy.id, Contest(approach.best(target, stat), _foe_pool(enemy, stat, defending=False), DEFENCE))


class FightProgress(Progress, frozen=True):
    fighters: tuple[str, ...]
    acted: tuple[Participant, ...] = ()
    """Those who have begun a turn in this round. The last one's is in hand."""
    happened: tuple[str, ...] = ()
    attack: Attack | None = None
    treatment: Treatment | None = None

    def members(self, crew: Crew) -> list[Member]:
        return [member for member in crew.members if member.id in self.fighters]


class Fight(BattleFight, frozen=True, eq=False, kw_only=True):
    approach: Approach
    who: Who

    progress_type = FightProgress

    def outline(self) -> Outline:
        """A crew that comes to it badly wounded may be beaten whatever it rolls, and before it has a turn."""
        outline = super().outline()
        return replace(
            outline,
            possible=(WON, *self.story.stakes),
            certain=(LOST,),
            forced=(LOST, *outline.forced),
            who=self.who,
            if_absent=LOST,
            changes=frozenset({WOUNDS, STUDY, USED, FIGHT}),
        )

    def standings(self, world: World[Crew], progress: FightProgress) -> Board:
        order = self._order(progress.members(world.crew), world.crew.battle.enemies)
        return fight_board(world.crew, order, progress.acted[-1:])

    def _order(self, members: Iterable[Member], enemies: Iterable[Enemy[Foe]]) -> list[Participant]:
        ours, theirs = [Participant(it.id, False) for it in members], [Participant(it.id, True) for it in enemies]
        return theirs + ours if self.ambush else ours + theirs

    def begin(self, world: World[Crew]) -> Next:
        progress = FightProgress(world.present(self.who))
        if not progress.fighters:
            return Outcome(LOST)
        self.open(world)
        for member in progress.members(world.crew):
            if member.out:
                world.emit(report(N_("{name} has too many wounds to fight."), "bad", "wounds", name=member.name))
        self.begin_round(world, 1)
        return self.resume(world, progress)

    def resume(self, world: World[Crew], progress: FightProgress) -> Next:
        progress = FightProgress(self._with_newcomers(world, progress.fighters), progress.acted, progress.happened)
        while world.crew.battle.standing and (able := [it for it in progress.members(world.crew) if not it.out]):
            battle = world.crew.battle
            if not progress.acted and (event := self.due_event(world, progress)):
                return event
            turn = next((it for it in self._order(able, battle.standing) if it not in progress.acted), None)
            if turn is None:
                self.begin_round(world, battle.round + 1)
                progress = replace(progress, acted=())
                continue
            progress = replace(progress, acted=(*progress.acted, turn))
            if not turn.hostile:
                world.actor = turn.id
                return progress
            if attack := _foe_attack(self.approach, battle.enemy(turn.id), able, battle.round).begin(world):
                return replace(progress, attack=attack)
        return self.end(world, LOST if world.crew.battle.standing else WON)

    def _with_newcomers(self, world: World[Crew], fighters: tuple[str, ...]) -> tuple[str, ...]:
        """Someone who has joined the crew fights if `who` covers them. `actor` and variables were read at the start."""
        named = self.who.named
        wanted = (who for who in world.living if named is None or Constant(who) in named)
        return (*fighters, *(who for who in wanted if who not in fighters))

    def ask(self, world: World[Crew], progress: FightProgress) -> Question:
        if progress.attack:
            return progress.attack.contest.roll
        if progress.treatment:
            return progress.treatment.check.pool.roll("heal")
        crew, member = world.crew, world.crew.member(progress.acted[-1].id)
        attacks = [it.option(world, self.approach) for it in _attacks_for(self.approach, member, crew.battle).values()]
        healing = [it.option(crew) for it in treatments([member], progress.members(crew)).values()]
        options = (*ranked(attacks, self.action_options(world, member.id) + healing), *self.story.ways_out(world))
        title, subject = _("{name}'s turn.", name=member.name), _("{name}'s turn", name=member.name)
        routine = member.wounds < MOST_WOUNDS - 1
        return Decision("turn", options, title, ("pools", "contests", "attacks"), routine, subject=subject)

    def advise(self, world: World[Crew], progress: FightProgress, decision: Decision) -> str:
        """Attacks, unless one more wound would lose the fight and there is a way out."""
        left = sum(MOST_WOUNDS - member.wounds for member in progress.members(world.crew))
        if FLED in self.outcomes and left == 1 < sum(enemy.health for enemy in world.crew.battle.standing):
            return RETREAT
        return decision.options[0].id

    def chose(self, world: World[Crew], progress: FightProgress, option: str) -> Next:
        member = world.crew.member(progress.acted[-1].id)
        if (following := self.take_authors_option(world, member.id, option, progress)) is not None:
            return following
        if option.startswith(ATTACK):
            attack = _attacks_for(self.approach, member, world.crew.battle)[option].begin(world)
            return replace(progress, attack=attack) if attack else self.resume(world, progress)
        return replace(progress, treatment=treatments([member], progress.members(world.crew))[option].begin(world))

    def rolled(self, world: World[Crew], progress: FightProgress, faces: Faces) -> Next:
        if progress.treatment:
            progress.treatment.rolled(world, faces)
        elif progress.attack and (attack := progress.attack.rolled(world, faces)):
            return replace(progress, attack=attack)
        return self.resume(world, progress)
