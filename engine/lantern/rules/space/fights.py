"""The `fight` step: one side takes its turns and then the other, and every attack is a contest."""

from functools import reduce

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.views import Board, Preview
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, RoundBegan, Turn
from lantern.rules.kit.fight_story import FightStory
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.ways_out import RETREAT, WaysOut
from lantern.rules.space.attacks import ATTACK, Attack, attacks_for, foe_attack
from lantern.rules.space.checks import Test
from lantern.rules.space.crew import Crew, Fray, Member
from lantern.rules.space.events import Sidelined
from lantern.rules.space.facts import STUDY, USED, WOUNDS
from lantern.rules.space.foes import MOST_WOUNDS, Foe
from lantern.rules.space.pools import Approach
from lantern.rules.space.views import fight_board
from lantern.rules.space.wounds import Treatment, treatments
from lantern.story.blocks import Outline, Who
from lantern.story.expressions import Actor


class Bout(Progress, frozen=True):
    fighters: tuple[str, ...]
    acted: tuple[Turn, ...] = ()
    """The turns begun in this round. The last is the one in hand."""
    happened: tuple[str, ...] = ()
    attack: Attack | None = None
    treatment: Treatment | None = None

    def members(self, crew: Crew) -> list[Member]:
        return [crew.member(who) for who in self.fighters]


class Fight(Procedure, frozen=True, eq=False, kw_only=True):
    foes: tuple[Foe, ...]
    approach: Approach
    who: Who
    ambush: bool
    story: FightStory
    ways_out: WaysOut

    progress_type = Bout

    def outline(self) -> Outline:
        """A crew that comes to it badly wounded may be beaten whatever it rolls, and before it has a turn."""
        return Outline(
            possible=(WON, *self.ways_out.stakes),
            certain=(LOST,),
            forced=(LOST,),
            passes=(WON,),
            who=self.who,
            if_absent=LOST,
            moves_actor=True,
            changes=frozenset({WOUNDS, STUDY, USED, FIGHT}),
            actions=self.story.actions,
            interruptions=self.story.interruptions,
        )

    def preview(self, world: World[Crew]) -> Preview:
        return Preview("Fight")

    def board(self, world: World[Crew], progress: Bout) -> Board:
        return fight_board(world.crew, self._order(world.crew, progress), progress.acted[-1:])

    def _order(self, crew: Crew, bout: Bout) -> list[Turn]:
        ours = [Turn(who, False) for who in bout.fighters]
        theirs = [Turn(enemy.id, True) for enemy in crew.fray.enemies]
        return theirs + ours if self.ambush else ours + theirs

    def begin(self, world: World[Crew]) -> Next:
        fighters, before = world.present(self.who), world.crew.fray
        if not fighters:
            return Outcome(LOST)
        empty = Fray(round=1, raging=True, outer=before if before.raging else None)
        world.crew = world.crew.with_fray(reduce(Fray.joined_by, self.foes, empty))
        for member in map(world.crew.member, fighters):
            if member.out:
                world.emit(Sidelined(member.id, member.name))
        world.emit(RoundBegan(1))
        return self.resume(world, Bout(fighters))

    def resume(self, world: World[Crew], progress: Bout) -> Next:
        bout = Bout(progress.fighters, progress.acted, progress.happened)
        while world.crew.fray.standing and (able := [it for it in bout.members(world.crew) if not it.out]):
            fray = world.crew.fray
            if not bout.acted and (event := self.story.due(world, fray.round, bout.happened)):
                return Interlude(event.block, replace(bout, happened=(*bout.happened, event.id)))
            ready = {Turn(it.id, False) for it in able} | {Turn(it.id, True) for it in fray.standing}
            waiting = [turn for turn in self._order(world.crew, bout) if turn in ready and turn not in bout.acted]
            if not waiting:
                world.crew = world.crew.with_fray(replace(fray, round=fray.round + 1))
                world.emit(RoundBegan(fray.round + 1))
                bout = replace(bout, acted=())
                continue
            turn = waiting[0]
            bout = replace(bout, acted=(*bout.acted, turn))
            if not turn.hostile:
                world.actor = turn.id
                return bout
            if attack := foe_attack(self.approach, fray.enemy(turn.id), able, fray.round).begin(world):
                return replace(bout, attack=attack)
        return self._end(world, LOST if world.crew.fray.standing else WON)

    def ask(self, world: World[Crew], progress: Bout) -> Question:
        if progress.attack:
            return progress.attack.contest.roll
        if progress.treatment:
            return progress.treatment.check.pool.roll("heal")
        crew, member = world.crew, world.crew.member(progress.acted[-1].id)
        options = (
            *(attack.option(world, self.approach) for attack in attacks_for(self.approach, member, crew.fray).values()),
            *(self._with_odds(world, member.id, option) for option in self.story.options(world)),
            *(it.option(crew) for it in treatments([member], progress.members(crew)).values()),
            *self.ways_out.options(world),
        )
        routine = member.wounds < MOST_WOUNDS - 1
        return Decision(
            "turn",
            options,
            f"{member.name}'s turn.",
            ("pools", "contests", "attacks"),
            routine,
            subject=f"{member.name}'s turn",
        )

    def _with_odds(self, world: World[Crew], who: str, option: Option) -> Option:
        """An action that is a test for whoever takes it shows their best odds."""
        step = next(action.block.step for action in self.story.actions if action.id == option.id)
        if not isinstance(step, Test) or step.who.named != (Actor(),):
            return option
        best = step.ways(world, [who])[0]
        return replace(option, detail=best.pool.makeup, odds=best.odds, risk=best.impossible or "")

    def advise(self, world: World[Crew], progress: Bout, decision: Decision) -> str:
        """Attacks, unless one more wound would lose the fight and there is a way out."""
        left = sum(MOST_WOUNDS - member.wounds for member in progress.members(world.crew))
        if FLED in self.outcomes and left == 1 < sum(enemy.health for enemy in world.crew.fray.standing):
            return RETREAT
        return decision.options[0].id

    def chose(self, world: World[Crew], progress: Bout, option: str) -> Next:
        member = world.crew.member(progress.acted[-1].id)
        if block := self.story.take(world, option, member.id):
            return Interlude(block, progress)
        if option.startswith(ATTACK):
            attack = attacks_for(self.approach, member, world.crew.fray)[option].begin(world)
            return replace(progress, attack=attack) if attack else self.resume(world, progress)
        if treatment := treatments([member], progress.members(world.crew)).get(option):
            return replace(progress, treatment=treatment.begin(world))
        return self._end(world, self.ways_out.take(world, option))

    def rolled(self, world: World[Crew], progress: Bout, faces: Faces) -> Next:
        if progress.treatment:
            progress.treatment.rolled(world, faces)
        elif progress.attack and (attack := progress.attack.rolled(world, faces)):
            return replace(progress, attack=attack)
        return self.resume(world, progress)

    def abandon(self, world: World[Crew], progress: Bout) -> None:
        self._end(world, LOST)

    def _end(self, world: World[Crew], outcome: str) -> Outcome:
        fray = world.crew.fray
        world.crew = world.crew.with_fray(fray.outer or replace(fray, raging=False))
        return Outcome(outcome)
