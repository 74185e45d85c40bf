"""Everything that a Wanderer can do in a turn apart from attacking."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from lantern.i18n import N_, _, per_language, pgettext, translated
from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.events import closes
from lantern.rules.wanderstar.fight.attacks import arsenal, ready_in
from lantern.rules.wanderstar.fight.battle import REARMOST, Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.evaluation import FAIR_CHANCE, Evaluator, Move, TurnState
from lantern.rules.wanderstar.fight.orders import Order
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.names import Named, node_name, range_name
from lantern.rules.wanderstar.recovery import Treatment, is_medic, treatable
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, EXTREME, UNARMED, Weapon

HIDE, READY = "fight:hide", "fight:ready"
WAITING = 0.01
"""The worth of marking time, when someone else has something to do."""
_HOLDING_ON = 0.05
"""The most that passing the turn is worth, which is more than a hopeless roll and less than any other."""
_URGENT = 3

# The id, label and detail of each option that is always the same.
_WEAVE = (READY, N_("Take evasive action"), N_("Free Advantage on the vehicle's next avoid roll"))
_HOLD_ON = (READY, N_("Hold tight"), N_("Pass the turn"))
_STAND_READY = (READY, N_("Stand ready"), N_("One more free reaction, until the next turn"))
_ALIGHT = ("fight:alight", N_("Get out"), N_("Then act, with no hull to hide behind"))
_BOARD = ("fight:board", N_("Get aboard"), N_("Then act"))
_SHIFT = ("fight:shift", N_("Find new cover"), N_("No longer flanked"))
_TAKE_COVER = ("fight:cover", N_("Take cover"), N_("+{armor} armour against fire, then act"))
_DROP_PRONE = ("fight:prone", N_("Drop prone"), N_("+2 armour against fire when out of cover, then act"))
_GET_UP = ("fight:rise", N_("Get up"), N_("Then act"))
_HIDE = (HIDE, N_("Keep out of sight"), N_("Total cover from fire, until the next turn"))


@per_language
def _option(id_: str, label: str, detail: str, cover: str) -> Option:
    return Option(id_, translated(label), translated(detail, armor=COVER[cover]))


@per_language
def _step_option(direction: int, towards: str | None, distance: int, minor: bool, covered: bool) -> Option:
    detail = N_("To {range} range, then act") if minor else N_("To {range} range, ending the turn")
    return Option(
        "move:forward" if direction > 0 else "move:back",
        _("Fall back") if towards is None else _("Close on {foe}", foe=towards),
        translated(detail, range=range_name(distance)),
        risk=_("leaves cover") if covered else "",
    )


@per_language
def _aim_option(foe: str, name: str, scoped: bool) -> Option:
    if scoped:
        detail = _("Next shot: no Disadvantage for range, and Advantage for 1 Momentum")
    else:
        detail = _("Next shot: Advantage for 1 Momentum")
    return Option(f"aim:{foe}", _("Aim at {foe}", foe=name), detail)


def _ahead(field: Battlefield, fighter: Fighter, direction: int) -> list[Enemy]:
    return [foe for foe in field.battle.standing if (foe.position - fighter.position) * direction > 0]


def _foe_towards(field: Battlefield, fighter: Fighter, direction: int) -> Enemy | None:
    return min(_ahead(field, fighter, direction), key=fighter.range_to, default=None)


def step(field: Battlefield, who: str, direction: int, target: Enemy | None = None) -> None:
    """Moves one band. A driver takes the vehicle, with everyone in it."""
    fighter, ride = field.fighter(who), field.battle.ride
    vehicle, towards = field.inside(fighter), target or _foe_towards(field, fighter, direction)
    position = fighter.position + direction
    for mover in field.occupants if vehicle else (who,):
        field.amend_fighter(mover, position=position, covered=False, prone=False, aim="")
    if vehicle and ride:
        field.change(ride=replace(ride, position=position))
    fighter, name = field.fighter(who), vehicle or field.name(who)
    if towards:
        field.emit(closes(name=name, other=towards.name, range=fighter.range_to(towards)))
    else:
        distance = fighter.range_to(field.nearest_foe(fighter))
        field.tell(N_("{name} falls back to {range} range."), "plain", "range", name=name, range=distance)


class Manoeuvres:
    def __init__(self, evaluator: Evaluator, turn: TurnState, best_attack: float) -> None:
        self.evaluator, self.field, self.turn, self.best_attack = evaluator, evaluator.field, turn, best_attack
        self.fighter = self.field.fighter(turn.who)
        self.arsenal = arsenal(self.field, self.fighter)
        self.reloading = self._reloading()

    def moves(self) -> Iterator[Move]:
        yield from self._first_aid()
        yield from self._steps()
        yield from self._boarding()
        if not self.field.inside(self.fighter):
            yield from self._cover()
        yield from self._aims()
        yield self._ready()
        if self.turn.minors:
            yield from self._posture()
            yield from self._orders()

    def _posture(self) -> Iterator[Move]:
        field, fighter = self.field, self.fighter
        if fighter.prone:
            yield self._move(_GET_UP, 0, N_("{name} gets up."), minor=True, prone=False)
        elif not field.inside(fighter):
            yield self._move(_DROP_PRONE, 0, N_("{name} drops prone."), "prone", minor=True, prone=True)

    def _orders(self) -> Iterator[Move]:
        field, fighter = self.field, self.fighter
        anyone_attacks = len(field.able) > 1 and (bool(self.arsenal) or not field.encounter.sealed)
        for foe in field.battle.standing if anyone_attacks and not fighter.shouted else ():
            if not foe.singled_out_by:
                order = Order(fighter.id, foe.id)
                yield Move(order.option(field), 0, partial(self._shout, order))

    def _shout(self, order: Order) -> Tasks:
        text, foe = N_("{name} shouts an order: go for {other}."), self.field.foe(order.foe)
        return (order, *self._act(text, "orders", other=foe.name, minor=True, shouted=True))

    def _ready(self) -> Move:
        """A passenger has nothing to react with, so for them this only passes the turn."""
        field, worth = self.field, max(self._waiting(), 0.12 * bool(self.reloading))
        if field.driver == self.fighter.id and not field.stalled:
            worth = max(worth, FAIR_CHANCE * self._leaves_it_to_others())
            return self._move(_WEAVE, worth, N_("{name} takes evasive action."), readied=True)
        if field.inside(self.fighter):
            return replace(self._move(_HOLD_ON, min(worth, _HOLDING_ON), N_("{name} holds tight.")), marks_time=True)
        move = self._move(_STAND_READY, worth, N_("{name} stands ready to react."), readied=True)
        return replace(move, marks_time=not self.reloading)

    def _leaves_it_to_others(self) -> bool:
        if self.reloading and self.field.encounter.sealed:
            return True
        if self.best_attack > FAIR_CHANCE or self.reloading:
            return False
        return self.evaluator.others_can_win(self.fighter, max(self.evaluator.offence(self.fighter), WAITING))

    def _move(self, option: tuple[str, str, str], worth: float, text: str, *lessons: str, **changes: Any) -> Move:
        act = partial(self._act, text, *lessons, **changes)
        return Move(_option(*option, self.field.encounter.cover), worth, act)

    def _act(self, text: str, *lessons: str, other: Named = "", minor: bool = False, **changes: Any) -> Tasks:
        field, turn = self.field, self.turn
        field.amend_fighter(turn.who, **changes)
        field.tell(text, "plain", *lessons, name=field.name(turn.who), other=other, cover=field.encounter.cover)
        return (replace(turn, minors=turn.minors - 1, browsing=False),) if minor else ()

    def _reloading(self) -> list[Weapon]:
        """The weapons that are not ready, and are worth waiting for."""
        field, fighter, battle = self.field, self.fighter, self.field.battle
        return [
            weapon
            for weapon in (self.arsenal if battle.cooldowns else ())
            if ready_in(field, fighter.id, weapon) > battle.round
            and any(self.evaluator.potential(fighter, weapon, foe) > FAIR_CHANCE for foe in battle.standing)
        ]

    def _waiting(self) -> float:
        return WAITING if self.best_attack <= WAITING and self.evaluator.others_can_win(self.fighter, WAITING) else 0

    def _first_aid(self) -> Iterator[Move]:
        field, fighter = self.field, self.fighter
        for patient in field.living if is_medic(field, fighter.id) else ():
            near = fighter.range_to(patient) <= CLOSE and field.inside(patient) == field.inside(fighter)
            for index, node in enumerate(treatable(field.member(patient.id)) if near and patient != fighter else ()):
                treatment, name = Treatment((fighter.id,), patient.id, node), field.name(patient.id)
                offered = treatment.offer(field)
                option = Option(treatment.id, _("First aid for {name}", name=name), odds_of=pgettext("odds", "works"))
                option = offered.summary(option, _("Clears {condition}", condition=node_name(node)))
                worth = offered.best.chance * (0.3 + 0.15 * len(field.member(patient.id).trauma))
                yield Move(option, worth, partial(self._tend, treatment), on_short_menu=not index)

    def _tend(self, treatment: Treatment) -> Tasks:
        self._act(N_("{name} gives {other} first aid."), other=self.field.name(treatment.patient))
        return (treatment,)

    def _steps(self) -> Iterator[Move]:
        field, fighter, turn = self.field, self.fighter, self.turn
        vehicle = field.inside(fighter)
        if vehicle and (field.driver != fighter.id or field.stalled):
            return
        for direction in (1, -1):
            if not REARMOST <= fighter.position + direction <= EXTREME:
                continue
            foe = _foe_towards(field, fighter, direction)
            reference = foe or field.nearest_foe(fighter)
            distance = replace(fighter, position=fighter.position + direction).range_to(reference)
            covered = bool(field.cover_of(fighter))
            option = _step_option(direction, foe.name if foe else None, distance, turn.can_step, covered)
            yield Move(option, self._worth_of_stepping(direction), partial(self._step, direction))

    def _worth_of_stepping(self, direction: int) -> float:
        field, fighter = self.field, self.fighter
        tainted = () if field.inside(fighter) else field.battle.contaminated
        if fighter.position in tainted and fighter.position + direction not in tainted and self.turn.can_step:
            return _URGENT
        ahead = _ahead(field, fighter, direction)
        cornered = fighter.range_to(field.nearest_foe(fighter)) == ENGAGED
        if cornered and not ahead and self.turn.can_step and self.evaluator.should_shelter(fighter):
            return _URGENT
        gain = 0.0
        for weapon in (self.reloading or self.arsenal) if ahead else ():
            for foe in ahead:
                distance = fighter.range_to(foe)
                ideal = ENGAGED if foe.cover == "total" else min(weapon.range, EXTREME - 1)
                if distance > ideal and not (weapon.melee and distance == CLOSE and self.turn.can_step):
                    share = 0.9 if self.turn.can_step and distance == ideal + 1 else 0.5
                    gain = max(gain, self._worth_in_range(weapon, foe) * share)
        return gain

    def _worth_in_range(self, weapon: Weapon, foe: Enemy) -> float:
        """A ship's pilot closes for the sake of whoever fires its gun."""
        evaluator, fighter = self.evaluator, self.fighter
        if self.field.encounter.sealed:
            return max(evaluator.potential(each, weapon, foe) for each in self.field.able)
        return evaluator.potential(fighter, weapon, foe) * evaluator.willingness(fighter.id, weapon) ** 2

    def _step(self, direction: int) -> Tasks:
        turn = self.turn
        step(self.field, turn.who, direction)
        return (replace(turn, minors=turn.minors - 1, moved=True, browsing=False),) if turn.can_step else ()

    def _boarding(self) -> Iterator[Move]:
        vehicle, ride, fighter = self.field.vehicle, self.field.battle.ride, self.fighter
        if not (vehicle and ride and self.turn.minors) or ride.position != fighter.position:
            return
        if vehicle.flies or vehicle.sealed:
            return
        if fighter.aboard:
            brawls = self.best_attack <= 0 and not self.field.gun and self._can_brawl()
            text = N_("{name} jumps down from {other}.")
            yield self._move(_ALIGHT, WAITING * brawls, text, other=vehicle, minor=True, aboard=False, aim="")
        else:
            text = N_("{name} climbs aboard {other}.")
            yield self._move(
                _BOARD, 0, text, other=vehicle, minor=True, aboard=True, covered=False, prone=False, aim=""
            )

    def _can_brawl(self) -> bool:
        return any(self.evaluator.potential(self.fighter, UNARMED, foe) > 0 for foe in self.field.battle.standing)

    def _cover(self) -> Iterator[Move]:
        field, fighter = self.field, self.fighter
        if field.flanked(fighter.id):
            yield Move(_option(*_SHIFT, field.encounter.cover), 0, self._shift)
        elif field.cover_open_to(fighter.id):
            if not fighter.covered and self.turn.minors:
                text = N_("{name} gets behind {cover} cover.")
                yield self._move(_TAKE_COVER, 0, text, "cover", minor=True, covered=True)
            if fighter.range_to(field.nearest_foe(fighter)) > ENGAGED:
                worth = _URGENT if self.evaluator.should_shelter(fighter) else FAIR_CHANCE * self._leaves_it_to_others()
                yield self._move(_HIDE, worth, N_("{name} keeps out of sight."), hidden=True, covered=True, aim="")

    def _shift(self) -> Tasks:
        for foe in self.field.battle.standing:
            if foe.flanking == self.turn.who:
                self.field.amend_foe(foe.id, flanking="")
        return self._act(N_("{name} finds new cover, and is no longer flanked."), covered=True, aim="")

    def _aims(self) -> Iterator[Move]:
        field, fighter = self.field, self.fighter
        guns = [weapon for weapon in self.arsenal if weapon.gun]
        scope = any("scope" in gun.traits and gun.range == EXTREME and "spread" not in gun.traits for gun in guns)
        will_fire = self.reloading and not (
            field.encounter.sealed and self.evaluator.others_can_win(fighter, self.evaluator.offence(fighter))
        )
        for foe in field.battle.standing if guns else ():
            if foe.id != fighter.aim and foe.cover != "total":
                scoped = fighter.range_to(foe) == EXTREME and scope
                worth = 0.13 if not fighter.aim and fighter.range_to(foe) > CLOSE and will_fire else 0
                aim = partial(self._act, N_("{name} takes aim at {other}."), "aim", other=foe.name, aim=foe.id)
                yield Move(_aim_option(foe.id, foe.name, scoped), worth, aim)
