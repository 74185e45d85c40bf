"""The `fight` step: set the order, then take turns until one side is done."""

from functools import reduce
from typing import Literal

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.views import Board, Preview
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, RoundBegan, Turn
from lantern.rules.kit.fight_story import FightStory
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.ways_out import RETREAT, WaysOut
from lantern.rules.star_heist.attacks import bandit_attacks, chance_to_drop, foe_attacks, foe_pool, target_of
from lantern.rules.star_heist.checks import Approach, Test
from lantern.rules.star_heist.crew import Crew, Fray
from lantern.rules.star_heist.events import JamCleared, OrderSet
from lantern.rules.star_heist.facts import GEAR, HEALTH
from lantern.rules.star_heist.foes import Foe
from lantern.rules.star_heist.sheets import SKILLS
from lantern.rules.star_heist.turn_order import Order, candidates, filled, unplaced
from lantern.rules.star_heist.views import fight_board
from lantern.story.blocks import Outline
from lantern.story.expressions import Actor
from lantern.story.wording import percent

KEEP_ORDER = "keep_order"
ATTACK, NEXT = "attack:", "next:"
DANGER = 3
"""A bandit with this little Health wants the player's attention."""


class Bout(Progress, frozen=True):
    """At `between`, the turn numbered `turn` has yet to begin. Turn -1 is the start of a round.

    The order is set after the first round's events, so that foes whom they bring in have a place in it.
    """

    stage: Literal["order", "between", "turn", "attack", "foe"]
    order: Order = ()
    turn: int = -1
    target: str = ""
    happened: tuple[str, ...] = ()

    @property
    def who(self) -> str:
        return self.order[self.turn].id

    @property
    def next_turn(self) -> "Bout":
        return Bout("between", self.order, self.turn + 1, happened=self.happened)


class Fight(Procedure, frozen=True, eq=False, kw_only=True):
    foes: tuple[Foe, ...]
    approach: Approach
    ambush: bool
    story: FightStory
    ways_out: WaysOut

    progress_type = Bout

    def outline(self) -> Outline:
        outcomes = (WON, LOST, FLED) if FLED in self.outcomes else (WON, LOST)
        return Outline(
            possible=outcomes,
            certain=outcomes,
            passes=(WON,),
            moves_actor=True,
            lethal=True,
            changes=frozenset({HEALTH, GEAR, FIGHT}),
            actions=self.story.actions,
            interruptions=self.story.interruptions,
        )

    def preview(self, world: World[Crew]) -> Preview:
        return Preview("Fight")

    def board(self, world: World[Crew], progress: Bout) -> Board:
        order = filled(world.crew, progress.order, self.ambush)
        acting = len(progress.order) if progress.stage == "order" else progress.turn - (progress.stage == "between")
        return fight_board(world.crew, order, acting)

    def begin(self, world: World[Crew]) -> Next:
        before = world.crew.fray
        empty = Fray(round=1, raging=True, outer=before if before.raging else None)
        world.crew = Crew(world.crew.members, reduce(Fray.joined_by, self.foes, empty))
        return self.resume(world, Bout("between"))

    def ask(self, world: World[Crew], progress: Bout) -> Question:
        if progress.stage == "order":
            return self._who_is_next(world, progress.order)
        if progress.stage == "turn":
            return self._turn(world, progress.who)
        if progress.stage == "attack":
            pool = self.approach.pool(world, progress.who)
            label = f"{SKILLS[pool.skill]} against {world.crew.fray.enemy(progress.target).name}"
            return Roll(pool.dice, "attack", label, world.crew.member(progress.who).name)
        enemy = world.crew.fray.enemy(progress.who)
        label = f"{SKILLS[enemy.foe.skill]} against {target_of(world.crew, enemy).name}"
        return Roll(foe_pool(world.crew, enemy).dice, "foe_attack", label, enemy.name)

    def _name(self, world: World[Crew], turn: Turn) -> str:
        return world.crew.fray.enemy(turn.id).name if turn.hostile else world.crew.member(turn.id).name

    def _who_is_next(self, world: World[Crew], order: Order) -> Decision:
        place = "next" if order else "first"
        options = [Option(KEEP_ORDER, "Keep this order")]
        for turn in candidates(world.crew, order, self.ambush):
            options.append(Option(NEXT + turn.id, f"{self._name(world, turn)} goes {place}"))
        return Decision("order", tuple(options), f"Who goes {place}?", ("order",), routine=True)

    def _turn(self, world: World[Crew], who: str) -> Decision:
        bandit, pool = world.crew.member(who), self.approach.pool(world, who)
        options = []
        for enemy in world.crew.fray.standing:
            drop = chance_to_drop(enemy, bandit.sheet.weapon, pool)
            detail = f"{enemy.health} Health; " + (f"{percent(drop)} to finish" if drop else "needs more than one hit")
            options.append(Option(ATTACK + enemy.id, f"Attack {enemy.name}", detail, pool.odds))
        options += [self._with_odds(world, who, option) for option in self.story.options(world)]
        options += self.ways_out.options(world)
        title, detail = f"{bandit.name}'s turn.", self.approach.detail(pool)
        return Decision(
            "turn", tuple(options), title, ("attacks",), bandit.health > DANGER, detail, f"{title}  {detail}"
        )

    def _with_odds(self, world: World[Crew], who: str, option: Option) -> Option:
        """An action that is a test for whoever takes it shows that bandit's odds."""
        step = next(action.block.step for action in self.story.actions if action.id == option.id)
        if not isinstance(step, Test) or step.who.named != (Actor(),):
            return option
        pool = step.approach.pool(world, who)
        return replace(option, detail=f"{SKILLS[pool.skill]}, {pool.clean}", odds=pool.odds)

    def advise(self, world: World[Crew], progress: Bout, decision: Decision) -> str:
        if progress.stage == "order":
            return KEEP_ORDER
        standing = world.crew.fray.standing
        threat = sum(enemy.foe.damage for enemy in standing)
        if FLED in self.outcomes and world.crew.member(progress.who).health <= threat:
            return RETREAT
        return ATTACK + min(standing, key=lambda enemy: enemy.health / enemy.foe.damage).id

    def chose(self, world: World[Crew], progress: Bout, option: str) -> Next:
        if progress.stage == "order":
            if option == KEEP_ORDER:
                return self._settle_order(world, progress, filled(world.crew, progress.order, self.ambush))
            picked = tuple(it for it in candidates(world.crew, progress.order, self.ambush) if NEXT + it.id == option)
            return self._settle_order(world, progress, progress.order + picked)
        if block := self.story.take(world, option, progress.who):
            return Interlude(block, progress.next_turn)
        world.actor = progress.who
        if option.startswith(ATTACK):
            return replace(progress, stage="attack", target=option.removeprefix(ATTACK))
        return self._end(world, self.ways_out.take(world, option))

    def rolled(self, world: World[Crew], progress: Bout, faces: Faces) -> Next:
        if progress.stage == "attack":
            bandit, pool = world.crew.member(progress.who), self.approach.pool(world, progress.who)
            bandit_attacks(world, bandit, pool, world.crew.fray.enemy(progress.target), faces)
        else:
            foe_attacks(world, world.crew.fray.enemy(progress.who), faces)
        return self.resume(world, progress.next_turn)

    def _settle_order(self, world: World[Crew], bout: Bout, order: Order) -> Next:
        order = filled(world.crew, order, self.ambush, forced_only=True)
        if unplaced(world.crew, order):
            return replace(bout, stage="order", order=order)
        world.emit(OrderSet(tuple(self._name(world, turn) for turn in order)))
        world.emit(RoundBegan(1))
        return self.resume(world, replace(bout, order=order).next_turn)

    def resume(self, world: World[Crew], progress: Bout) -> Next:
        bout = progress
        if bout.order:
            bout = replace(bout, order=bout.order + unplaced(world.crew, bout.order))
        while world.crew.free and world.crew.fray.standing:
            if bout.turn >= len(bout.order):
                world.crew = world.crew.with_fray(round=world.crew.fray.round + 1)
                world.emit(RoundBegan(world.crew.fray.round))
                bout = replace(bout, turn=-1)
            if bout.turn < 0:
                if event := self.story.due(world, world.crew.fray.round, bout.happened):
                    return Interlude(event.block, replace(bout, happened=(*bout.happened, event.id)))
                if not bout.order:
                    return self._settle_order(world, bout, ())
            elif bout.order[bout.turn].hostile:
                if not world.crew.fray.enemy(bout.who).gone:
                    return replace(bout, stage="foe")
            elif self._gets_ready(world, bout.who):
                return replace(bout, stage="turn")
            bout = bout.next_turn
        return self._end(world, WON if world.crew.free else LOST)

    def _gets_ready(self, world: World[Crew], who: str) -> bool:
        """A bandit's turn comes round, which ends what their last attack cost them. Returns whether they can act."""
        bandit, fray = world.crew.member(who), world.crew.fray
        if who in fray.exposed:
            exposed, jammed = (tuple(other for other in group if other != who) for group in (fray.exposed, fray.jammed))
            world.crew = world.crew.with_fray(exposed=exposed, jammed=jammed)
        if bandit.health and who in fray.jammed:
            world.emit(JamCleared(who, bandit.name))
        return bandit.health > 0 and who not in fray.jammed

    def abandon(self, world: World[Crew], progress: Bout) -> None:
        self._end(world, LOST)

    def _end(self, world: World[Crew], outcome: str) -> Outcome:
        fray = world.crew.fray
        world.crew = Crew(world.crew.members, fray.outer or Fray(fray.enemies, fray.round))
        return Outcome(outcome)
