"""The attacks open to a Wanderer, as they stand in the turn's menu."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Tasks
from lantern.rules.wanderstar.attempts import Approach, Offer
from lantern.rules.wanderstar.fight.attacks import Attack, arsenal, must_draw, ready_in, risk_of_exploding
from lantern.rules.wanderstar.fight.battle import Enemy
from lantern.rules.wanderstar.fight.battlefield import Battlefield, those_that_hold
from lantern.rules.wanderstar.fight.evaluation import Evaluator, expected_value
from lantern.rules.wanderstar.fight.hits import expected_hits, hampers, open_points
from lantern.rules.wanderstar.fight.manoeuvres import step
from lantern.rules.wanderstar.fight.moves import Move, TurnState
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, UNARMED, Weapon
from lantern.story.wording import listed

_MOST_ON_THE_SHORT_MENU = 4
_HAMPERING_WORTH = 0.3
_FRIEND_WORTH = 1.5
_LAST_RESORT = 0.05
"""The most that a Blast is worth when it catches any of the crew, however many foes are in it."""
_MOMENTUM_WORTH = 0.04
_TAKES_ALIVE = "takes alive"
_LESSONS = {
    "Range": "range",
    "Cover": "cover",
    "Spread": "spread",
    "Auto": "auto",
    "Recoil": "zero_g",
    "Easy target": "targets",
    "Nimble target": "targets",
    "dangerous": "dangerous",
    "destructive": "destructive",
}
_POINTS = {"crew": "its crew", "sensors": "blinds it", "treads": "stops it", "hatch": "ends it"}


def attack_moves(field: Battlefield, turn: TurnState) -> list[Move]:
    """Best first. The short menu gets the best way at each target, or the reason why there is none."""
    found = [(attack, _move(field, attack)) for attack in attacks_open(field, turn)]
    found.sort(key=lambda pair: (not pair[1].option.enabled, -pair[1].worth))
    aims: set[object] = set()
    shots = [attack for attack, move in found if move.option.enabled and move.worth > 0 and not attack.weapon.melee]
    reachable = {attack.foe for attack in shots if not attack.point and not _only_hampers(field, attack)}
    moves, shown = [], 0
    for attack, move in found:
        if move.option.enabled:
            aim, wanted = _aim(field, attack, move), move.worth >= 0 or not aims
        else:
            aim, wanted = move.option.why, move.on_short_menu and (move.worth > 0 or attack.foe not in reachable)
        on_short_menu = wanted and aim not in aims and shown < _MOST_ON_THE_SHORT_MENU
        aims.add(aim)
        shown += on_short_menu
        moves.append(replace(move, on_short_menu=on_short_menu))
    return moves


def _aim(field: Battlefield, attack: Attack, move: Move) -> object:
    """Attacks with the same aim are alternatives, and only the best is on the short menu."""
    weapon = attack.weapon
    if attack.point:
        return attack.foe, attack.point, weapon.melee
    if _only_hampers(field, attack):
        return weapon.id
    target = field.foe(attack.foe).position if "blast" in weapon.traits else attack.foe
    return target, move.on_short_menu, weapon.shared and weapon.id


def _only_hampers(field: Battlefield, attack: Attack) -> bool:
    foe = field.foe(attack.foe)
    return bool(hampers(field, attack.weapon, foe)) and not expected_hits(field, attack.weapon, foe)


def _distinct(foes: list[Enemy]) -> list[Enemy]:
    """One of any that are just alike."""
    alike: dict[Enemy, Enemy] = {}
    for foe in foes:
        alike.setdefault(replace(foe, id="", name="", initiative=0, acted=False), foe)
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


def _move(field: Battlefield, attack: Attack) -> Move:
    weapon, foe, member = attack.weapon, field.foe(attack.foe), field.member(attack.who)
    closing = weapon.melee and field.fighter(attack.who).range_to(foe) > ENGAGED
    hits, label, note = _effect(field, attack)
    if why := _obstacle(field, attack, hits):
        lessons = those_that_hold(slow=hits and "slow" in weapon.traits)
        return Move(Option(attack.id, label, weapon.name, why=why), hits, None, not weapon.melee, lessons)
    offered = attack.offer(field)
    risk = risk_of_exploding(weapon, offered.plain.attempt)
    if "blast" in weapon.traits and not attack.point and (friends := attack.friends_in_blast(field)):
        hits = min(hits - len(friends) * _FRIEND_WORTH, _LAST_RESORT)
        risk = f"catches {listed([field.name(friend.who) for friend in friends])}"
    worth = max(_worth(weapon, hits, offered.plain), _worth(weapon, hits, offered.best))
    worth *= Evaluator(field).willingness(attack.who, weapon) * (0.8 if closing else 1) * _urgency(field, foe)
    left = weapon.uses - field.crew.used.count(member.stock_key(weapon))
    notes = (weapon.name + f" ×{left}" * bool(weapon.uses), "moves in" * closing, note)
    lessons = _lessons(attack, offered)
    captures = note == _TAKES_ALIVE and offered.plain.chance > 0.4
    option = offered.summed_up(Option(attack.id, label, risk=risk), *notes)
    return Move(option, worth, partial(launch, field, attack), captures, lessons)


def _lessons(attack: Attack, offered: Offer) -> tuple[str, ...]:
    circumstances = (offered.best.attempt.edge, *offered.plain.attempt.hindrances, *attack.weapon.traits)
    called = ("called_shots",) * bool(attack.point)
    return (*(_LESSONS[each] for each in circumstances if each in _LESSONS), *called)


def _worth(weapon: Weapon, hits: float, approach: Approach) -> float:
    return expected_value(weapon, hits, approach) - approach.attempt.cost * _MOMENTUM_WORTH


def _effect(field: Battlefield, attack: Attack) -> tuple[float, str, str]:
    """What a success is worth, the option's label, and a note on what it does."""
    weapon, foe = attack.weapon, field.foe(attack.foe)
    if attack.point:
        ends_it = {"hatch": foe.hits, "crew": foe.hits / foe.crew_hits}
        return ends_it.get(attack.point, _HAMPERING_WORTH), f"{foe.name}: {attack.point}", _POINTS[attack.point]
    blast = "blast" in weapon.traits
    struck = [each for each in attack.in_blast(field) if each.cover == "none"] if blast else [foe]
    hampering = next(filter(None, (hampers(field, weapon, each) for each in struck)), "")
    hits = sum(expected_hits(field, weapon, each) for each in struck) + _HAMPERING_WORTH * bool(hampering)
    gentle = (weapon == UNARMED or "stun" in weapon.traits) and foe.hits == 1 and field.kind(foe).nature == "living"
    verb = "Blast" if blast else "Shoot" if weapon.gun else "Tackle" if weapon == UNARMED else "Attack"
    whom = f"{len(struck)} foes" if len(struck) > 2 else listed([each.name for each in struck or [foe]])
    return hits, f"{verb} {whom}", hampering or _TAKES_ALIVE * gentle


def _obstacle(field: Battlefield, attack: Attack, hits: float) -> str | None:
    weapon, foe = attack.weapon, field.foe(attack.foe)
    if not hits and "blast" in weapon.traits and foe.cover != "none":
        return "Foes in cover are safe from a Blast."
    if not hits:
        return f"It cannot hurt {foe.name}."
    if foe.cover == "total" and not weapon.melee and field.fighter(attack.who).range_to(foe) > ENGAGED:
        return f"{foe.name} is in total cover."
    ready = ready_in(field, attack.who, weapon)
    return f"Not ready until round {ready}." if ready > field.battle.round else None


def _urgency(field: Battlefield, foe: Enemy) -> float:
    """Finish the weakest first, and stop a flanker."""
    return 1 + 0.1 / foe.hits + 0.1 * bool(foe.flanking) + 0.05 * bool(field.kind(foe).weapon)


def launch(field: Battlefield, attack: Attack) -> Tasks:
    gap = field.foe(attack.foe).position - field.fighter(attack.who).position
    if attack.weapon.melee and gap:
        step(field, attack.who, gap, field.foe(attack.foe))
    attack.declare(field)
    return (attack,)
