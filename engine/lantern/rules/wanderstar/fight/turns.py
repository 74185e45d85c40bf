"""A Wanderer's turn: one short menu with the best action first, and a longer one behind it."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from lantern.machine.prompts import Decision, Option, Question
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.ways_out import GO_BACK
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Offer, offer, with_characteristics
from lantern.rules.wanderstar.checks import SkillTest
from lantern.rules.wanderstar.fight.attack_moves import attack_moves, attacks_open, launch
from lantern.rules.wanderstar.fight.battle import Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.evaluation import Evaluator
from lantern.rules.wanderstar.fight.events import CombatEvent
from lantern.rules.wanderstar.fight.manoeuvres import HIDE, READY, WAITING, Manoeuvres
from lantern.rules.wanderstar.fight.moves import Move, TurnState
from lantern.rules.wanderstar.odds import TARGET, succeeds
from lantern.rules.wanderstar.tasks import TestTask
from lantern.story.blocks import Choice
from lantern.story.expressions import Actor
from lantern.story.wording import titled

_MORE = "fight:more"

_CLEAR_HEAD = Challenge(with_characteristics("survival"), ("sedation",))
_MOST_TRIES = 6
"""A careful player gives up on one of the author's actions after this many."""


def begin_turn(field: Battlefield, fighter: Fighter) -> Tasks:
    who, ride, entangled = fighter.id, field.battle.ride, fighter.entangled
    field.amend_fighter(who, acted=True, readied=False, hidden=False, entangled=False)
    if ride and ride.entangled and field.driver == who:
        field.change(ride=replace(ride, entangled=False))
        entangled = True
    member = field.member(who)
    if not member.stunned:
        field.world.actor = who
        return (PlayerTurn(who, moved=entangled),)
    if any("sedation" in boon.applies for boon in member.sheet.boons):
        return (ShakeOff(who),)
    return _lose_turn(field, who)


def _lose_turn(field: Battlefield, who: str) -> Tasks:
    field.amend(who, stunned=field.member(who).stunned - 1)
    field.amend_fighter(who, aim="")
    field.emit(CombatEvent("stunned", field.name(who)))
    return ()


class ShakeOff(TestTask, frozen=True, tag="ShakeOff"):
    who: str

    about = "shake_off"

    def offer(self, field: Battlefield, /) -> Offer:
        return offer((field.member(self.who),), _CLEAR_HEAD, "Shake off the stun.", f"Survival, {TARGET} or more")

    def after(self, field: Battlefield, attempt: Attempt, natural: int, /) -> Tasks:
        if not succeeds(natural, attempt.bonus):
            return _lose_turn(field, self.who)
        field.amend(self.who, stunned=0)
        field.world.actor = self.who
        field.emit(CombatEvent("revives", field.name(self.who)))
        return (PlayerTurn(self.who),)


class PlayerTurn(TurnState, frozen=True, tag="Turn"):
    def _moves(self, field: Battlefield) -> list[Move]:
        attacks = attack_moves(field, self)
        best_attack = max((move.worth for move in attacks if move.option.enabled), default=0)
        return [*attacks, *Manoeuvres(field, self, best_attack).moves(), *self._actions(field)]

    def _actions(self, field: Battlefield) -> Iterator[Move]:
        """The author's own, whose labels and conditions see this Wanderer as the actor."""
        for action in field.encounter.story.actions:
            if option := field.world.option_for(action):
                worth = WAITING * 2
                if offered := _test_of(field, action, self.who):
                    option, chance = offered.summed_up(option, titled(offered.plain.attempt.skill)), offered.best.chance
                    rivals = [_test_of(field, action, other.id) for other in field.able]
                    outdone = any(rival and rival.best.chance > chance + 0.2 for rival in rivals)
                    worth = 0 if outdone else max(worth, chance * 0.35)
                tries = field.battle.tried.count(action.id)
                yield Move(option, worth / (1 + tries) * (tries < _MOST_TRIES), None, on_short_menu=True)

    def _advice(self, field: Battlefield, moves: list[Move]) -> tuple[Move, bool]:
        """The best move, and whether it would be better still to give up."""
        best = max((move for move in moves if move.option.enabled), key=lambda move: move.worth)
        if Evaluator(field).hopeless:
            return best, best.make is not None or not best.worth
        if best.worth > 0:
            return best, False
        story, battle = field.encounter.story, field.battle
        untried = any(each.enabled and battle.tried.count(each.id) < _MOST_TRIES for each in story.options(field.world))
        waiting = untried or any(event.round > battle.round for event in story.events)
        return next(move for move in moves if move.option.id in (HIDE, READY)), not waiting

    def ask(self, field: Battlefield, /) -> Question:
        moves, name = self._moves(field), field.name(self.who)
        best, give_up = self._advice(field, moves)
        short = [best, *(move for move in moves if move.on_short_menu and move is not best)]
        rest = [move for move in moves if not move.on_short_menu and move is not best]
        if self.browsing:
            options = [move.option for move in sorted(rest, key=lambda move: not move.option.enabled)]
            return Decision("turn", (Option(GO_BACK, "Back"), *options), f"{name}'s other moves", ("range", "cover"))
        options = [move.option for move in short]
        options += [Option(_MORE, "Something else", "Move, aim, take cover, change weapon")] * bool(rest)
        evaluator, ways_out = Evaluator(field), field.encounter.ways_out.options(field.world)
        options = ways_out + options if give_up and evaluator.stalemate else options + ways_out
        actions = [move.option for move in short if move.make is None and move.option.enabled]
        news = any(action.id not in field.battle.offered for action in actions)
        routine = best.make is not None and not (news or give_up or evaluator.endangered(field.fighter(self.who)))
        scale = ["scale"] * any(field.kind(foe).scale for foe in field.battle.standing)
        lessons = tuple(dict.fromkeys(["turn", *scale, *(lesson for move in short for lesson in move.lessons)]))
        return Decision("turn", tuple(options), f"{name}'s turn", lessons, routine, subject=f"{name}'s turn")

    def chose(self, field: Battlefield, option: str, /) -> Tasks:
        if option in (_MORE, GO_BACK):
            return (replace(self, browsing=option == _MORE),)
        if attack := next((each for each in attacks_open(field, self) if each.id == option), None):
            return launch(field, attack)
        make = next(move.make for move in Manoeuvres(field, self, inf).moves() if move.option.id == option)
        assert make is not None
        return make()

    def advise(self, field: Battlefield, decision: Decision, /) -> str:
        if self.browsing:
            return GO_BACK
        if decision.routine or not self._advice(field, self._moves(field))[1]:
            return decision.options[0].id
        return field.encounter.ways_out.options(field.world)[0].id


def _test_of(field: Battlefield, action: Choice, who: str) -> Offer | None:
    """The test that an action leads straight to, if `who` takes it."""
    test = action.block.step
    if not isinstance(test, SkillTest) or test.everyone:
        return None
    candidates = (who,) if test.who.named == (Actor(),) else field.world.present(test.who)
    return test.offer_to(field.world, candidates) if candidates else None
