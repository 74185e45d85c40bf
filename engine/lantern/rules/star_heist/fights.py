"""The `fight` step: the player sets an order in which the sides alternate, and it runs until one is done."""

from typing import Literal

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, pgettext, translated
from lantern.machine.procedure import Next, Progress
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.views import Board
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, Participant
from lantern.rules.kit.fates import say
from lantern.rules.kit.fight_menus import ranked
from lantern.rules.kit.fight_story import RETREAT
from lantern.rules.kit.fights import BattleFight
from lantern.rules.kit.outcomes import FLED, LOST, WON
from lantern.rules.kit.wording import report
from lantern.rules.star_heist.attacks import bandit_attacks, chance_to_drop, foe_attacks, foe_pool, target_of
from lantern.rules.star_heist.catalogue import use_name
from lantern.rules.star_heist.checks import Approach
from lantern.rules.star_heist.crew import GEAR, HEALTH, Crew, Enemy
from lantern.rules.star_heist.views import fight_board
from lantern.story.blocks import Outline
from lantern.story.wording import percent

Order = tuple[Participant, ...]

KEEP_ORDER = "keep_order"
ATTACK, NEXT = "attack:", "next:"
DANGER = 3
"""A bandit with this little Health wants the player's attention."""


def unplaced(crew: Crew, order: Order) -> Order:
    ours = [Participant(bandit.id, False) for bandit in crew.free]
    theirs = [Participant(enemy.id, True) for enemy in crew.battle.standing]
    return tuple(turn for turn in ours + theirs if turn not in order)


def candidates(crew: Crew, order: Order, ambush: bool) -> Order:
    """Who may take the next place: the side that did not take the last, if it has anyone left."""
    hostile = not order[-1].hostile if order else ambush
    waiting = unplaced(crew, order)
    return tuple(turn for turn in waiting if turn.hostile == hostile) or waiting


def filled(crew: Crew, order: Order, ambush: bool, forced_only: bool = False) -> Order:
    """The rest as listed; with `forced_only`, just as far as there is no choice."""
    while (open_to := candidates(crew, order, ambush)) and not (forced_only and len(open_to) > 1):
        order += open_to[:1]
    return order


def _targets(crew: Crew) -> list[Enemy]:
    """The most harm prevented for the least work comes first."""
    return sorted(crew.battle.standing, key=lambda enemy: enemy.health / enemy.foe.damage)


class FightProgress(Progress, frozen=True):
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
    def next_turn(self) -> "FightProgress":
        return FightProgress("between", self.order, self.turn + 1, happened=self.happened)


class Fight(BattleFight, frozen=True, eq=False, kw_only=True):
    approach: Approach

    progress_type = FightProgress

    def outline(self) -> Outline:
        outline = super().outline()
        changes = frozenset({HEALTH, GEAR, FIGHT})
        return replace(outline, certain=outline.possible, lethal=True, spares=True, changes=changes)

    def standings(self, world: World[Crew], progress: FightProgress) -> Board:
        order = filled(world.crew, progress.order, self.ambush)
        acting = len(progress.order) if progress.stage == "order" else progress.turn - (progress.stage == "between")
        return fight_board(world.crew, order, acting)

    def begin(self, world: World[Crew]) -> Next:
        self.open(world)
        return self.resume(world, FightProgress("between"))

    def begin_round(self, world: World[Crew], number: int) -> None:
        world.crew = world.crew.with_battle(wielded=())
        super().begin_round(world, number)

    def ask(self, world: World[Crew], progress: FightProgress) -> Question:
        if progress.stage == "order":
            return self._who_is_next(world, progress.order)
        if progress.stage == "turn":
            return self._turn(world, progress.who)
        if progress.stage == "attack":
            about, pool = "attack", self.approach.pool(world, progress.who)
            roller, target = world.crew.member(progress.who).name, world.crew.battle.enemy(progress.target).name
        else:
            enemy = world.crew.battle.enemy(progress.who)
            about, pool = "foe_attack", foe_pool(world.crew, enemy)
            roller, target = enemy.name, target_of(world.crew, enemy).name
        return Roll(pool.dice, about, _("{skill} against {target}", skill=use_name(pool.skill), target=target), roller)

    def _name(self, world: World[Crew], turn: Participant) -> str:
        return world.crew.battle.enemy(turn.id).name if turn.hostile else world.crew.member(turn.id).name

    def _who_is_next(self, world: World[Crew], order: Order) -> Decision:
        label = N_("{name} goes next") if order else N_("{name} goes first")
        options = [Option(KEEP_ORDER, _("Keep this order"))]
        for turn in candidates(world.crew, order, self.ambush):
            options.append(Option(NEXT + turn.id, translated(label, name=self._name(world, turn))))
        title = _("Who goes next?") if order else _("Who goes first?")
        return Decision("order", tuple(options), title, ("order",), routine=True)

    def _turn(self, world: World[Crew], who: str) -> Decision:
        bandit, pool = world.crew.member(who), self.approach.pool(world, who)
        attacks = []
        for enemy in _targets(world.crew):
            if drop := chance_to_drop(enemy, bandit.sheet.weapon, pool):
                detail = _("{health} Health; {percent} to finish", health=enemy.health, percent=percent(drop))
            else:
                detail = _("{health} Health; needs more than one hit", health=enemy.health)
            label = _("Attack {name}", name=enemy.name)
            attacks.append(Option(ATTACK + enemy.id, label, detail, pool.odds, odds_of=pgettext("odds", "hit")))
        options = ranked(attacks, self.action_options(world, who)) + self.story.ways_out(world)
        title, detail = _("{name}'s turn.", name=bandit.name), self.approach.detail(pool)
        routine = bandit.health > DANGER
        return Decision("turn", tuple(options), title, ("attacks",), routine, detail, f"{title}  {detail}")

    def advise(self, world: World[Crew], progress: FightProgress, decision: Decision) -> str:
        if progress.stage == "order":
            return KEEP_ORDER
        threat = sum(enemy.foe.damage for enemy in world.crew.battle.standing)
        if FLED in self.outcomes and world.crew.member(progress.who).health <= threat:
            return RETREAT
        return ATTACK + _targets(world.crew)[0].id

    def chose(self, world: World[Crew], progress: FightProgress, option: str) -> Next:
        if progress.stage == "order":
            if option == KEEP_ORDER:
                return self._settle_order(world, progress, filled(world.crew, progress.order, self.ambush))
            picked = tuple(it for it in candidates(world.crew, progress.order, self.ambush) if NEXT + it.id == option)
            return self._settle_order(world, progress, progress.order + picked)
        if (following := self.take_authors_option(world, progress.who, option, progress.next_turn)) is not None:
            return following
        world.actor = progress.who  # A turn saved in format 1 began without this.
        return replace(progress, stage="attack", target=option.removeprefix(ATTACK))

    def rolled(self, world: World[Crew], progress: FightProgress, faces: Faces) -> Next:
        if progress.stage == "attack":
            bandit, pool = world.crew.member(progress.who), self.approach.pool(world, progress.who)
            bandit_attacks(world, bandit, pool, world.crew.battle.enemy(progress.target), faces)
            self.approach.wield(world, pool)
        else:
            foe_attacks(world, world.crew.battle.enemy(progress.who), faces)
        return self.resume(world, progress.next_turn)

    def _settle_order(self, world: World[Crew], progress: FightProgress, order: Order) -> Next:
        order = filled(world.crew, order, self.ambush, forced_only=True)
        if unplaced(world.crew, order):
            return replace(progress, stage="order", order=order)
        world.emit(report(N_("Turn order: {names}."), names=", ".join(self._name(world, turn) for turn in order)))
        self.begin_round(world, 1)
        return self.resume(world, replace(progress, order=order).next_turn)

    def resume(self, world: World[Crew], progress: FightProgress) -> Next:
        if progress.order:
            progress = replace(progress, order=progress.order + unplaced(world.crew, progress.order))
        while world.crew.free and world.crew.battle.standing:
            if progress.turn >= len(progress.order):
                self.begin_round(world, world.crew.battle.round + 1)
                progress = replace(progress, turn=-1)
            if progress.turn < 0:
                if event := self.due_event(world, progress):
                    return event
                if not progress.order:
                    return self._settle_order(world, progress, ())
            elif progress.order[progress.turn].hostile:
                if not (enemy := world.crew.battle.enemy(progress.who)).fate:
                    say(world, enemy.foe.id, "attack")
                    return replace(progress, stage="foe")
            elif progress.who in world.members and self._gets_ready(world, progress.who):
                world.actor = progress.who
                return replace(progress, stage="turn")
            progress = progress.next_turn
        return self.end(world, WON if world.crew.free else LOST)

    def _gets_ready(self, world: World[Crew], who: str) -> bool:
        """A bandit's turn comes round, which ends what their last attack cost them. Returns whether they can act."""
        bandit, battle = world.crew.member(who), world.crew.battle
        if who in battle.exposed:
            exposed, jammed = (
                tuple(other for other in group if other != who) for group in (battle.exposed, battle.jammed)
            )
            world.crew = world.crew.with_battle(exposed=exposed, jammed=jammed)
        if bandit.health and who in battle.jammed:
            world.emit(report(N_("{name} is Jammed, and spends the turn putting that right."), "bad", name=bandit.name))
        return bandit.health > 0 and who not in battle.jammed
