"""A Wanderer's turn: one short menu with the best action first, and a longer one behind it."""

from collections.abc import Iterator
from copy import copy
from itertools import filterfalse
from math import inf

from msgspec.structs import replace

from lantern.i18n import N_, _, pgettext
from lantern.machine.gambles import SUCCESS
from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.fight_menus import appeal_of, by_appeal, is_promising
from lantern.rules.kit.fight_story import GO_BACK, MORE, action_option
from lantern.rules.wanderstar.attempts import Challenge, Offer, with_characteristics
from lantern.rules.wanderstar.checks import SkillTest
from lantern.rules.wanderstar.fight.attack_moves import attack_moves, attacks_open, launch, left_to
from lantern.rules.wanderstar.fight.battle import Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.effects import OnFoes
from lantern.rules.wanderstar.fight.evaluation import Evaluator, Move, TurnState
from lantern.rules.wanderstar.fight.manoeuvres import HIDE, READY, WAITING, Manoeuvres
from lantern.rules.wanderstar.fight.retreat import ways_out
from lantern.rules.wanderstar.skills import skill_name
from lantern.rules.wanderstar.tasks import TestTask
from lantern.story.blocks import Block, Choice
from lantern.story.expressions import Actor

_CLEAR_HEAD = Challenge(with_characteristics("survival"), ("sedation",))
_ACTION_WORTH = 0.35
"""What a careful player supposes that one of the author's actions is worth when it succeeds, if it hits nobody."""
_MOST_TRIES = 6
"""A careful player gives up on one of the author's actions after this many."""


def begin_turn(field: Battlefield, fighter: Fighter) -> Tasks:
    who, ride, entangled = fighter.id, field.battle.ride, fighter.entangled
    field.amend_fighter(who, acted=True, readied=False, hidden=False, entangled=False, unheard=False, off_balance=False)
    if ride and ride.entangled and field.driver == who:
        field.change(ride=replace(ride, entangled=False))
        entangled = True
    member = field.member(who)
    if not member.stunned:
        field.world.actor = who
        turn = PlayerTurn(who, moved=entangled)
        return () if turn.is_idle(field) else (turn,)
    if any("sedation" in boon.applies for boon in member.sheet.boons):
        return (ShakeOff(who),)
    return _lose_turn(field, who)


def _lose_turn(field: Battlefield, who: str) -> Tasks:
    field.amend(who, stunned=field.member(who).stunned - 1)
    field.amend_fighter(who, aim="")
    field.tell(N_("{name} is stunned, and loses the turn."), "bad", name=field.name(who))
    return ()


class ShakeOff(TestTask, frozen=True, tag="ShakeOff"):
    who: str

    about = "shake_off"

    def offer(self, field: Battlefield, /) -> Offer:
        return field.offer(self.who, _CLEAR_HEAD)

    def title(self, field: Battlefield, /) -> str:
        return _("Shake off the stun.")

    def after(self, field: Battlefield, passed: bool, /) -> Tasks:
        if not passed:
            return _lose_turn(field, self.who)
        field.amend(self.who, stunned=0)
        field.world.actor = self.who
        field.tell(N_("{name} shakes off the stun."), "good", name=field.name(self.who))
        return (PlayerTurn(self.who),)


class PlayerTurn(TurnState, frozen=True, tag="Turn"):
    def _moves(self, evaluator: Evaluator) -> list[Move]:
        attacks = attack_moves(evaluator, self)
        best_attack = max((move.worth for move in attacks if move.option.enabled), default=0)
        return [*attacks, *Manoeuvres(evaluator, self, best_attack).moves(), *self._actions(evaluator)]

    def is_idle(self, field: Battlefield) -> bool:
        """In a ship they are passed over. Its pilot never is, so the crew can always give up."""
        if not field.encounter.sealed or field.driver == self.who:
            return False
        if any(option.enabled for option in field.encounter.story.options(field.world)):
            return False
        evaluator = Evaluator(field)
        if (gun := field.gun) and evaluator.willingness(self.who, gun):
            return not any(move.option.enabled and move.on_short_menu for move in self._moves(evaluator))
        return not any(move.on_short_menu for move in Manoeuvres(evaluator, self, 0).moves())

    def _actions(self, evaluator: Evaluator) -> Iterator[Move]:
        """The author's own, whose labels and conditions see this Wanderer as the actor."""
        field = evaluator.field
        for action in field.encounter.story.actions:
            if option := action_option(field.world, action):
                least = _ACTION_WORTH if action.once and _hampers(field, action.block) else WAITING * 2
                worth = max(least, _hits_dealt(field, action.block))
                if offered := _test_of(field, action, self.who):
                    option = replace(option, odds_of=pgettext("odds", "works"))
                    chance = offered.best.chance
                    expert = self._outdone_by(evaluator, action, chance)
                    skill = skill_name(offered.plain.attempt.skill)
                    option = offered.summary(option, skill, left_to(field, expert))
                    test = action.block.step
                    assert isinstance(test, SkillTest)
                    gain = max(_ACTION_WORTH, _hits_dealt(field, test.outcomes.get(SUCCESS)))
                    worth = 0 if expert else max(worth, chance * gain)
                tries = field.battle.tried.count(action.id)
                worth *= (tries < _MOST_TRIES) / (1 + tries)
                yield Move(option, worth, None, on_short_menu=True, appeal=appeal_of(option))

    def _outdone_by(self, evaluator: Evaluator, action: Choice, chance: float) -> str | None:
        """It is left to someone who would do it much better, unless they have better things to do."""
        for other in evaluator.field.able:
            rival = other.id != self.who and _test_of(evaluator.field, action, other.id)
            if rival and rival.best.chance > max(chance + 0.2, evaluator.offence(other) / _ACTION_WORTH):
                return other.id
        return None

    def _advice(self, evaluator: Evaluator, moves: list[Move]) -> tuple[Move, bool]:
        """The best move, and whether it would be better still to give up."""
        best = max((move for move in moves if move.option.enabled), key=lambda move: move.worth)
        wait = next(move for move in moves if move.option.id in (HIDE, READY))
        if evaluator.hopeless:
            if evaluator.field.encounter.sealed and not best.worth:
                return wait, True
            return best, best.make is not None or not best.worth
        if best.worth > 0:
            return best, False
        field = evaluator.field
        story, battle = field.encounter.story, field.battle
        takers = [each.id for each in field.able] if field.encounter.sealed else [self.who]
        untried = any(battle.tried.count(action) < _MOST_TRIES for who in takers for action in _open_to(field, who))
        waiting = untried or any(event.round > battle.round for event in story.events)
        return wait, not waiting

    def ask(self, field: Battlefield, /) -> Question:
        evaluator = Evaluator(field)
        moves, name = self._moves(evaluator), field.name(self.who)
        best, give_up = self._advice(evaluator, moves)
        rest = [move.option for move in moves if not move.on_short_menu]
        if self.browsing:
            options = sorted(rest, key=lambda option: (not option.enabled, not is_promising(option)))
            title = _("{name}'s other moves", name=name)
            return Decision("turn", (Option(GO_BACK, _("Back")), *options), title, ("range", "cover"))
        leaders = [best]
        if best.option.spends:  # Enter passes over it, to the best that is free.
            free = [move for move in moves if not move.option.spends and _is_worthwhile(move)]
            leaders += sorted(free, key=lambda move: -move.worth)[:1]
        is_only_move = leaders[-1].option.spends
        may_wait = is_only_move or field.inside(field.fighter(self.who))
        listed = [move for move in moves if move.on_short_menu or (may_wait and move.option.id == READY)]
        short = [*leaders, *(move for move in listed if move not in leaders)]
        others = by_appeal((it.option, _appeal(it)) for it in short[len(leaders) :])
        if is_only_move:  # Any other throws the turn away, which Enter must not do.
            others = [replace(option, spends=True) if option.enabled else option for option in others]
        options = [*(move.option for move in leaders), *filter(is_promising, others)]
        if not field.encounter.sealed:
            options.append(Option(MORE, _("Something else"), _("Move, aim, cover, orders, other weapons")))
        elif any(move not in short for move in moves):
            options.append(Option(MORE, _("Something else")))
        options += filterfalse(is_promising, others)
        exits = ways_out(field)
        options = exits + options if give_up and evaluator.stalemate else options + exits
        actions = [move.option for move in short if move.make is None and move.option.enabled]
        news = any(action.id not in field.battle.offered for action in actions)
        routine = best.make is not None and not (news or give_up or evaluator.endangered(field.fighter(self.who)))
        scale = ["scale"] * any(field.kind(foe).scale for foe in field.battle.standing)
        ride = ["ships" if field.encounter.sealed else "vehicles"] * bool(field.vehicle)
        lessons = tuple(dict.fromkeys(["turn", *ride, *scale, *(it for move in short for it in move.lessons)]))
        title = _("{name}'s turn", name=name)
        obvious = READY if not give_up and self._only_rides(evaluator, short) else ""
        return Decision("turn", tuple(options), title, lessons, routine, subject=title, obvious=obvious)

    def _only_rides(self, evaluator: Evaluator, short: list[Move]) -> bool:
        """A passenger with nothing to weigh. The driver is always asked, so the crew can always give up."""
        field, (best, *others) = evaluator.field, short
        fighter = field.fighter(self.who)
        vehicle = field.inside(fighter)
        if not (vehicle and best.marks_time) or field.driver == self.who:
            return False
        if not (vehicle.flies or vehicle.sealed) and evaluator.could_brawl(fighter):
            return False
        return not any(is_promising(move.option) and (move.make is None or move.worth > 0) for move in others)

    def chose(self, field: Battlefield, option: str, /) -> Tasks:
        if option in (MORE, GO_BACK):
            return (replace(self, browsing=option == MORE),)
        if attack := next((each for each in attacks_open(field, self) if each.id == option), None):
            return launch(field, attack)
        make = next(move.make for move in Manoeuvres(Evaluator(field), self, inf).moves() if move.option.id == option)
        assert make is not None
        return make()

    def advise(self, field: Battlefield, decision: Decision, /) -> str:
        if self.browsing:
            return GO_BACK
        evaluator = Evaluator(field)
        if decision.routine or not self._advice(evaluator, self._moves(evaluator))[1]:
            return decision.options[0].id
        return field.encounter.story.ways_out(field.world)[0].id


def _is_worthwhile(move: Move) -> bool:
    return move.worth > 0 and not move.marks_time and is_promising(move.option)


def _appeal(move: Move) -> float:
    if move.option.id == READY:
        return -inf
    return move.worth if move.appeal is None else move.appeal


def _open_to(field: Battlefield, who: str) -> list[str]:
    """The author's actions that they could take in a turn of their own."""
    world = copy(field.world)
    world.actor = who
    return [option.id for option in field.encounter.story.options(world) if option.enabled]


def _hits_dealt(field: Battlefield, block: Block | None) -> int:
    """By the block's own effects."""
    return sum(effect.hits_off(foe) for effect in _on_foes(block) for foe in field.battle.standing)


def _hampers(field: Battlefield, block: Block) -> bool:
    """Whether its own effects do anything to a foe who is standing."""
    return any(foe.kind in effect.kinds for effect in _on_foes(block) for foe in field.battle.standing)


def _on_foes(block: Block | None) -> list[OnFoes]:
    return [effect for effect in (block.effects if block else ()) if isinstance(effect, OnFoes)]


def _test_of(field: Battlefield, action: Choice, who: str) -> Offer | None:
    """The test that an action leads straight to, if `who` takes it."""
    test = action.block.step
    if not isinstance(test, SkillTest) or test.everyone:
        return None
    candidates = (who,) if test.who.named == (Actor(),) else field.world.present(test.who)
    return test.offer_to(field.world, candidates) if candidates else None
