"""The `fight` step: one side takes its turns and then the other, and every attack is a contest."""

from collections.abc import Iterable

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import Decision, Question
from lantern.machine.views import Board
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, Enemy, Participant
from lantern.rules.kit.fight_story import RETREAT
from lantern.rules.kit.fights import BattleFight
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.wording import report
from lantern.rules.space.attacks import ATTACK, Attack, attacks_for, foe_attack
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.facts import STUDY, USED, WOUNDS
from lantern.rules.space.foes import MOST_WOUNDS, Foe
from lantern.rules.space.pools import Approach
from lantern.rules.space.views import fight_board
from lantern.rules.space.wounds import Treatment, treatments
from lantern.story.blocks import Outline, Who


class FightProgress(Progress, frozen=True):
    fighters: tuple[str, ...]
    acted: tuple[Participant, ...] = ()
    """Those who have begun a turn in this round. The last one's is in hand."""
    happened: tuple[str, ...] = ()
    attack: Attack | None = None
    treatment: Treatment | None = None

    def members(self, crew: Crew) -> list[Member]:
        return [crew.member(who) for who in self.fighters]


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

    def board(self, world: World[Crew], progress: FightProgress) -> Board:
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
        progress = replace(progress, attack=None, treatment=None)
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
            if attack := foe_attack(self.approach, battle.enemy(turn.id), able, battle.round).begin(world):
                return replace(progress, attack=attack)
        return self.end(world, LOST if world.crew.battle.standing else WON)

    def ask(self, world: World[Crew], progress: FightProgress) -> Question:
        if progress.attack:
            return progress.attack.contest.roll
        if progress.treatment:
            return progress.treatment.check.pool.roll("heal")
        crew, member = world.crew, world.crew.member(progress.acted[-1].id)
        options = (
            *(it.option(world, self.approach) for it in attacks_for(self.approach, member, crew.battle).values()),
            *self.action_options(world, member.id),
            *(it.option(crew) for it in treatments([member], progress.members(crew)).values()),
            *self.story.ways_out(world),
        )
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
            attack = attacks_for(self.approach, member, world.crew.battle)[option].begin(world)
            return replace(progress, attack=attack) if attack else self.resume(world, progress)
        return replace(progress, treatment=treatments([member], progress.members(world.crew))[option].begin(world))

    def rolled(self, world: World[Crew], progress: FightProgress, faces: Faces) -> Next:
        if progress.treatment:
            progress.treatment.rolled(world, faces)
        elif progress.attack and (attack := progress.attack.rolled(world, faces)):
            return replace(progress, attack=attack)
        return self.resume(world, progress)
