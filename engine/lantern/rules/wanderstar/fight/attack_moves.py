"""The attacks open to a Wanderer, as they stand in the turn's menu."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from lantern.i18n import N_, _, ngettext, per_language, pgettext, translated
from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.fight_menus import REPEATED
from lantern.rules.wanderstar.attempts import Approach, Factor, Offer
from lantern.rules.wanderstar.damage import Impact, odds_of_at_least
from lantern.rules.wanderstar.fight.attacks import (
    Attack,
    arsenal,
    damage_roll,
    expected_hits,
    is_gentle,
    must_draw,
    open_points,
    ready_in,
    risk_of_exploding,
    side_effect,
)
from lantern.rules.wanderstar.fight.battle import Enemy
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.evaluation import Evaluator, Move, TurnState, expected_value
from lantern.rules.wanderstar.fight.manoeuvres import step
from lantern.rules.wanderstar.names import name_of, weak_point_name
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, UNARMED, Weapon
from lantern.story.wording import listed, percent

Names = tuple[str, ...]

_MOST_ON_THE_SHORT_MENU = 4
_HAMPERING_WORTH = 0.3
_FRIEND_WORTH = 1.5
_LAST_RESORT = 0.05
"""The most that a Blast is worth when it catches any of the crew, however many foes are in it."""
_MOMENTUM_WORTH = 0.04
_MERCY_WORTH = 0.001
_LESSONS: dict[Factor, str] = {
    "range": "range",
    "cover": "cover",
    "spread": "spread",
    "auto": "auto",
    "recoil": "zero_g",
    "easy_target": "targets",
    "nimble_target": "targets",
}
_NOTES = {
    "crew": N_("gets past its armour"),
    "sensors": N_("blinds it"),
    "treads": N_("stops it"),
    "hatch": N_("puts it out of the fight"),
    "stall": N_("stalls it"),
    "corrode": N_("wears its armour"),
    "entangle": N_("stops it moving"),
    "capture": N_("takes alive"),
    "spare": N_("cannot kill"),
    "stun": N_("costs it a turn"),
}


def attack_moves(evaluator: Evaluator, turn: TurnState) -> list[Move]:
    """Best first. The short menu gets the best way at each target, or the reason why there is none."""
    field = evaluator.field
    found = [(attack, *_move(evaluator, attack)) for attack in attacks_open(field, turn)]
    found.sort(key=lambda each: (not each[1].option.enabled, -each[1].worth))
    groups: set[object] = set()
    shots = [it for it, move, _group in found if move.option.enabled and move.worth > 0 and not it.weapon.melee]
    reachable = {attack.foe for attack in shots if not attack.point and not _only_hampers(field, attack)}
    moves, shown, used = [], 0, set[Weapon]()
    for attack, move, group in found:
        if move.option.enabled:
            wanted = move.worth >= 0 or not groups
        else:
            wanted = move.on_short_menu and (move.worth > 0 or attack.foe not in reachable)
        on_short_menu = wanted and group not in groups and shown < _MOST_ON_THE_SHORT_MENU
        groups.add(group)
        shown += on_short_menu
        appeal = move.worth * (REPEATED if attack.weapon in used else 1)
        if on_short_menu:
            used.add(attack.weapon)
        worth = _worth_of_mercy(field, attack, move, found) if is_gentle(attack.weapon) else move.worth
        moves.append(replace(move, on_short_menu=on_short_menu, worth=worth, appeal=appeal))
    return moves


def _spares(field: Battlefield, attack: Attack) -> bool:
    return is_gentle(attack.weapon) and not attack.point and field.kind(field.foe(attack.foe)).nature == "living"


def _worth_of_mercy(field: Battlefield, attack: Attack, move: Move, found: list[tuple[Attack, Move, object]]) -> float:
    """A blow that takes a foe alive outranks a deadly one with no better odds. One hit sooner, it must have better."""
    odds, foe = move.option.odds, field.foe(attack.foe)
    if odds is None or move.worth <= 0 or foe.hits > 2 or not _spares(field, attack):
        return move.worth
    hits = expected_hits(field, attack.weapon, foe)
    rivals = [
        other_move.worth + _MERCY_WORTH
        for other, other_move, _group in found
        if other.foe == attack.foe and not (is_gentle(other.weapon) or other.point)
        if (theirs := other_move.option.odds) is not None and (theirs < odds or (theirs == odds and foe.hits == 1))
        if _effect(field, other)[0] <= hits
    ]
    return max([move.worth, *rivals])


def _purpose(field: Battlefield, attack: Attack, captures: bool) -> object:
    weapon = attack.weapon
    if attack.point:
        return attack.foe, attack.point, weapon.melee
    if _only_hampers(field, attack):
        return weapon.id
    target = field.foe(attack.foe).position if "blast" in weapon.traits else attack.foe
    return target, captures, weapon.shared and weapon.id


def _only_hampers(field: Battlefield, attack: Attack) -> bool:
    foe = field.foe(attack.foe)
    return bool(side_effect(field, attack.weapon, foe)) and not expected_hits(field, attack.weapon, foe)


def _distinct(foes: list[Enemy]) -> list[Enemy]:
    """One of any that are just alike."""
    alike: dict[Enemy, Enemy] = {}
    for foe in foes:
        alike.setdefault(replace(foe, id="", number=0, initiative=0, acted=False), foe)
    return list(alike.values())


def attacks_open(field: Battlefield, turn: TurnState) -> Iterator[Attack]:
    """Every attack that reaches, with a move from Close to Engaged and a change of weapon if those are left."""
    fighter = field.fighter(turn.who)
    for foe, weapon in product(_distinct(field.battle.standing), arsenal(field, fighter)):
        distance = fighter.range_to(foe)
        closing = weapon.melee and distance == CLOSE and turn.can_step
        if must_draw(fighter, weapon) + closing > turn.minors or (weapon.melee and field.kind(foe).flies):
            continue
        if closing or weapon.gun or distance <= (ENGAGED if weapon.melee else weapon.range + 1):
            for point in ("", *open_points(weapon, foe, distance)):
                yield Attack(turn.who, weapon, foe.id, point)


def _move(evaluator: Evaluator, attack: Attack) -> tuple[Move, object]:
    """With its group: of attacks that have the same purpose, or the same obstacle, only one is on the short menu."""
    field, weapon = evaluator.field, attack.weapon
    foe, member = field.foe(attack.foe), field.member(attack.who)
    hits, targets, effect = _effect(field, attack)
    if obstacle := _obstacle(field, attack, hits):
        lessons = ("slow",) if hits and "slow" in weapon.traits else ()
        return Move(_refused(attack, targets, *obstacle), hits, None, not weapon.melee, lessons), obstacle
    offered, closing = attack.offer(field), weapon.melee and field.fighter(attack.who).range_to(foe) > ENGAGED
    friends = attack.friends_in_blast(field) if "blast" in weapon.traits and not attack.point else ()
    if friends:
        hits = min(hits - len(friends) * _FRIEND_WORTH, _LAST_RESORT)
    worth = max(_worth(weapon, hits, offered.plain), _worth(weapon, hits, offered.best))
    worth *= evaluator.willingness(attack.who, weapon) * (0.8 if closing else 1) * _urgency(field, foe)
    left = weapon.uses and weapon.uses - field.crew.used.count(member.stock_key(weapon))
    caught = tuple([field.name(friend.who) for friend in friends])
    blow = None if attack.point else damage_roll(field, weapon, foe)
    harm = _harm(blow, offered.plain, foe.hits) if blow else ""
    notes = harm, left_to(field, evaluator.better_shot(attack.who, weapon))
    option = _option(attack, targets, offered, effect, left, closing, caught, notes)
    taught = _lessons(attack, offered) + ("armor",) * bool(blow)
    move = Move(option, worth, partial(launch, field, attack), lessons=taught)
    return move, _purpose(field, attack, captures=effect == "capture" and offered.plain.chance > 0.4)


@per_language
def _harm(blow: Impact, approach: Approach, hits_left: int) -> str:
    """The odds of both rolls together, and the likelier number of hits if they succeed."""
    through = odds_of_at_least(blow, 1)
    hits = min(hits_left, 2 if odds_of_at_least(blow, 2) > through / 2 else 1)
    odds = percent(approach.chance * through)
    return ngettext("{odds} to harm (likely {n} hit)", "{odds} to harm (likely {n} hits)", hits, odds=odds)


def left_to(field: Battlefield, who: str | None) -> str:
    """Says why a move with fair odds is not the advice."""
    return _("best left to {name}", name=field.name(who)) if who else ""


@per_language
def _option(
    attack: Attack, targets: Names, offered: Offer, effect: str, left: int, closing: bool, caught: Names, more: Names
) -> Option:
    weapon = attack.weapon
    risk = _("catches {names}", names=listed(caught)) if caught else risk_of_exploding(weapon, offered.plain.attempt)
    name = name_of(weapon) + f" ×{left}" * bool(left)
    notes = (name, _("moves in") * closing, effect and translated(_NOTES[effect]))
    hit, spends = pgettext("odds", "hit"), weapon.uses > 0
    option = offered.summary(Option(attack.id, _label(attack, targets), risk=risk, odds_of=hit, spends=spends), *notes)
    # These come last, so that the odds for Momentum are not taken for the odds of harm.
    return replace(option, detail=", ".join(filter(None, (option.detail, *more))))


@per_language
def _refused(attack: Attack, targets: Names, obstacle: str, foe: str, ready: int) -> Option:
    why = translated(obstacle, foe=foe, round=ready)
    return Option(attack.id, _label(attack, targets), name_of(attack.weapon), why=why)


def _label(attack: Attack, targets: Names) -> str:
    weapon = attack.weapon
    if attack.point:
        return _("Hit the {point} of {foe}", point=weak_point_name(attack.point), foe=targets[0])
    if len(targets) > 2:
        return ngettext("Blast {n} foe", "Blast {n} foes", len(targets))
    if "blast" in weapon.traits:
        return _("Blast {foes}", foes=listed(targets))
    label = N_("Shoot {foe}") if weapon.gun else N_("Tackle {foe}") if weapon == UNARMED else N_("Attack {foe}")
    return translated(label, foe=targets[0])


def _lessons(attack: Attack, offered: Offer) -> tuple[str, ...]:
    factors = (offered.best.attempt.edge, *offered.plain.attempt.hindrances)
    traits = [trait for trait in attack.weapon.traits if trait in ("dangerous", "destructive")]
    return (*[_LESSONS[each] for each in factors if each in _LESSONS], *traits, *["called_shots"] * bool(attack.point))


def _worth(weapon: Weapon, hits: float, approach: Approach) -> float:
    return expected_value(weapon, hits, approach) - approach.attempt.cost * _MOMENTUM_WORTH


def _effect(field: Battlefield, attack: Attack) -> tuple[float, Names, str]:
    """What a success is worth, whom it strikes, and which of the `_NOTES` it has, if any."""
    weapon, foe, point = attack.weapon, field.foe(attack.foe), attack.point
    if point:
        ends_it = {"hatch": foe.hits, "crew": foe.hits / foe.crew_hits}
        return ends_it.get(point, _HAMPERING_WORTH), (foe.name,), point
    struck = [each for each in attack.in_blast(field) if each.cover != "total"] if "blast" in weapon.traits else [foe]
    hampering = next(filter(None, [side_effect(field, weapon, each) for each in struck]), "")
    hits = sum([expected_hits(field, weapon, each) for each in struck]) + _HAMPERING_WORTH * bool(hampering)
    mercy = "capture" if foe.hits == 1 else "stun" if "stun" in weapon.traits else "spare"
    return hits, tuple([each.name for each in struck or [foe]]), hampering or mercy * _spares(field, attack)


def _obstacle(field: Battlefield, attack: Attack, hits: float) -> tuple[str, str, int] | None:
    """The sentence that says why it cannot be made, with the foe or the round that it names."""
    weapon, foe = attack.weapon, field.foe(attack.foe)
    if "blast" in weapon.traits and foe.cover == "total" and not hits:
        return N_("{foe} is in total cover."), foe.name, 0
    if not hits:
        return N_("It cannot hurt {foe}."), foe.name, 0
    if foe.cover == "total" and not weapon.melee and field.fighter(attack.who).range_to(foe) > ENGAGED:
        return N_("{foe} is in total cover."), foe.name, 0
    ready = ready_in(field, attack.who, weapon)
    return (N_("Not ready until round {round}."), "", ready) if ready > field.battle.round else None


def _urgency(field: Battlefield, foe: Enemy) -> float:
    """Finish the weakest first, and stop a flanker."""
    return 1 + 0.1 / foe.hits + 0.1 * bool(foe.flanking) + 0.05 * bool(field.kind(foe).weapon)


def launch(field: Battlefield, attack: Attack) -> Tasks:
    weapon, foe = attack.weapon, field.foe(attack.foe)
    if weapon.melee and (gap := foe.position - field.fighter(attack.who).position):
        step(field, attack.who, gap, foe)
    if weapon.melee:
        field.amend_fighter(attack.who, prone=False)
    manner = "fires" if weapon.gun else "strikes" if weapon.melee else "throws"
    field.tell_of_attack(manner, field.name(attack.who), foe.name, weapon, attack.point)
    return (attack,)
