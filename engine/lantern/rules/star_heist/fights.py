"""The `fight` step: set the order, then take turns until one side is done."""

from functools import reduce
from typing import Literal

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.outline import Outline
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.table import Table
from lantern.machine.views import Board, Preview
from lantern.rules.fight_story import FightStory
from lantern.rules.fray import FIGHT, RoundBegan, Turn
from lantern.rules.outcomes import FLED, LOST, WON
from lantern.rules.star_heist.attacks import bandit_attacks, chance_to_drop, foe_attacks, foe_pool, target_of
from lantern.rules.star_heist.crew import Crew, Fray
from lantern.rules.star_heist.events import JamCleared, OrderSet
from lantern.rules.star_heist.facts import GEAR, HEALTH
from lantern.rules.star_heist.foes import Foe
from lantern.rules.star_heist.sheets import SKILLS
from lantern.rules.star_heist.skill_test import Approach, Test
from lantern.rules.star_heist.turn_order import Order, candidates, filled, unplaced
from lantern.rules.star_heist.views import fight_board
from lantern.rules.ways_out import RETREAT, WaysOut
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

    def preview(self, table: Table[Crew]) -> Preview:
        return Preview("Fight")

    def board(self, table: Table[Crew], progress: Bout) -> Board:
        order = filled(table.crew, progress.order, self.ambush)
        acting = len(progress.order) if progress.stage == "order" else progress.turn - (progress.stage == "between")
        return fight_board(table.crew, order, acting)

    def begin(self, table: Table[Crew]) -> Next:
        before = table.crew.fray
        empty = Fray(round=1, raging=True, outer=before if before.raging else None)
        table.crew = Crew(table.crew.bandits, reduce(Fray.joined_by, self.foes, empty))
        return self.resume(table, Bout("between"))

    def ask(self, table: Table[Crew], progress: Bout) -> Question:
        if progress.stage == "order":
            return self._who_is_next(table, progress.order)
        if progress.stage == "turn":
            return self._turn(table, progress.who)
        if progress.stage == "attack":
            pool = self.approach.pool(table, progress.who)
            label = f"{SKILLS[pool.skill]} against {table.crew.fray.enemy(progress.target).name}"
            return Roll(pool.dice, "attack", label, table.crew.bandit(progress.who).name)
        enemy = table.crew.fray.enemy(progress.who)
        label = f"{SKILLS[enemy.foe.skill]} against {target_of(table.crew, enemy).name}"
        return Roll(foe_pool(table.crew, enemy).dice, "foe_attack", label, enemy.name)

    def _name(self, table: Table[Crew], turn: Turn) -> str:
        return table.crew.fray.enemy(turn.id).name if turn.hostile else table.crew.bandit(turn.id).name

    def _who_is_next(self, table: Table[Crew], order: Order) -> Decision:
        place = "next" if order else "first"
        options = [Option(KEEP_ORDER, "Keep this order")]
        for turn in candidates(table.crew, order, self.ambush):
            options.append(Option(NEXT + turn.id, f"{self._name(table, turn)} goes {place}"))
        return Decision("order", tuple(options), f"Who goes {place}?", ("order",), routine=True)

    def _turn(self, table: Table[Crew], who: str) -> Decision:
        bandit, pool = table.crew.bandit(who), self.approach.pool(table, who)
        options = []
        for enemy in table.crew.fray.standing:
            drop = chance_to_drop(enemy, bandit.sheet.weapon, pool)
            detail = f"{enemy.health} Health; " + (f"{percent(drop)} to finish" if drop else "needs more than one hit")
            options.append(Option(ATTACK + enemy.id, f"Attack {enemy.name}", detail, pool.odds))
        options += [self._with_odds(table, who, option) for option in self.story.options(table)]
        options += self.ways_out.options(table)
        title = f"{bandit.name}'s turn.  {self.approach.detail(pool)}"
        return Decision("turn", tuple(options), title, ("attacks",), routine=bandit.health > DANGER)

    def _with_odds(self, table: Table[Crew], who: str, option: Option) -> Option:
        """An action that is a test for whoever takes it shows that bandit's odds."""
        step = next(action.block.step for action in self.story.actions if action.id == option.id)
        if not isinstance(step, Test) or step.who.named != (Actor(),):
            return option
        pool = step.approach.pool(table, who)
        return replace(option, detail=f"{SKILLS[pool.skill]}, {pool.clean}", odds=pool.odds)

    def advise(self, table: Table[Crew], progress: Bout, decision: Decision) -> str:
        if progress.stage == "order":
            return KEEP_ORDER
        standing = table.crew.fray.standing
        threat = sum(enemy.foe.damage for enemy in standing)
        if FLED in self.outcomes and table.crew.bandit(progress.who).health <= threat:
            return RETREAT
        return ATTACK + min(standing, key=lambda enemy: enemy.health / enemy.foe.damage).id

    def chose(self, table: Table[Crew], progress: Bout, option: str) -> Next:
        if progress.stage == "order":
            if option == KEEP_ORDER:
                return self._settle_order(table, progress, filled(table.crew, progress.order, self.ambush))
            picked = tuple(it for it in candidates(table.crew, progress.order, self.ambush) if NEXT + it.id == option)
            return self._settle_order(table, progress, progress.order + picked)
        if block := self.story.take(table, option, progress.who):
            return Interlude(block, progress.next_turn)
        table.actor = progress.who
        if option.startswith(ATTACK):
            return replace(progress, stage="attack", target=option.removeprefix(ATTACK))
        return self._end(table, self.ways_out.take(table, option))

    def rolled(self, table: Table[Crew], progress: Bout, faces: Faces) -> Next:
        if progress.stage == "attack":
            bandit, pool = table.crew.bandit(progress.who), self.approach.pool(table, progress.who)
            bandit_attacks(table, bandit, pool, table.crew.fray.enemy(progress.target), faces)
        else:
            foe_attacks(table, table.crew.fray.enemy(progress.who), faces)
        return self.resume(table, progress.next_turn)

    def _settle_order(self, table: Table[Crew], bout: Bout, order: Order) -> Next:
        order = filled(table.crew, order, self.ambush, forced_only=True)
        if unplaced(table.crew, order):
            return replace(bout, stage="order", order=order)
        table.emit(OrderSet(tuple(self._name(table, turn) for turn in order)))
        table.emit(RoundBegan(1))
        return self.resume(table, replace(bout, order=order).next_turn)

    def resume(self, table: Table[Crew], progress: Bout) -> Next:
        bout = progress
        if bout.order:
            bout = replace(bout, order=bout.order + unplaced(table.crew, bout.order))
        while table.crew.free and table.crew.fray.standing:
            if bout.turn >= len(bout.order):
                table.crew = table.crew.with_fray(round=table.crew.fray.round + 1)
                table.emit(RoundBegan(table.crew.fray.round))
                bout = replace(bout, turn=-1)
            if bout.turn < 0:
                if event := self.story.due(table, table.crew.fray.round, bout.happened):
                    return Interlude(event.block, replace(bout, happened=(*bout.happened, event.id)))
                if not bout.order:
                    return self._settle_order(table, bout, ())
            elif bout.order[bout.turn].hostile:
                if not table.crew.fray.enemy(bout.who).gone:
                    return replace(bout, stage="foe")
            elif self._gets_ready(table, bout.who):
                return replace(bout, stage="turn")
            bout = bout.next_turn
        return self._end(table, WON if table.crew.free else LOST)

    def _gets_ready(self, table: Table[Crew], who: str) -> bool:
        """A bandit's turn comes round, which ends what their last attack cost them. Returns whether they can act."""
        bandit, fray = table.crew.bandit(who), table.crew.fray
        if who in fray.exposed:
            exposed, jammed = (tuple(other for other in group if other != who) for group in (fray.exposed, fray.jammed))
            table.crew = table.crew.with_fray(exposed=exposed, jammed=jammed)
        if bandit.health and who in fray.jammed:
            table.emit(JamCleared(who, bandit.name))
        return bandit.health > 0 and who not in fray.jammed

    def abandon(self, table: Table[Crew], progress: Bout) -> None:
        self._end(table, LOST)

    def _end(self, table: Table[Crew], outcome: str) -> Outcome:
        fray = table.crew.fray
        table.crew = Crew(table.crew.bandits, fray.outer or Fray(fray.enemies, fray.round))
        return Outcome(outcome)
