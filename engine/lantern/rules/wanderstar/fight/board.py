"""The fight at a glance."""

from lantern.machine.views import Board, BoardRow
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield, those_that_hold
from lantern.rules.wanderstar.fight.rounds import turn_order
from lantern.rules.wanderstar.vehicle_harm import hull_armor
from lantern.rules.wanderstar.weapons import RANGES, SCALES
from lantern.story.wording import counted, titled

_COLUMNS = ("Name", "Range", "Cover", "State")


def board_of(field: Battlefield) -> Board:
    """A foe's range is from the Wanderer who is acting, or else the nearest. A Wanderer's is to the nearest foe."""
    battle = field.battle
    viewpoints = [fighter for fighter in field.living if fighter.key == battle.acting] or field.living
    rows = [
        _foe_row(field, each, viewpoints) if isinstance(each, Enemy) else _fighter_row(field, each)
        for each in turn_order(battle)
    ]
    if vehicle := field.encounter.vehicle:
        hull = field.crew.hull(vehicle.id)
        state = [f"armour {hull_armor(field.crew, vehicle)}", *map(titled, hull.damage)]
        state += those_that_hold(stalled=field.stalled)
        rows.append(BoardRow((vehicle.name, "", "", "Wrecked" if hull.wrecked else ", ".join(state)), out=hull.wrecked))
    return Board(f"Round {battle.round}" if battle.round else "Initiative", _COLUMNS, tuple(rows))


def _fighter_row(field: Battlefield, fighter: Fighter) -> BoardRow:
    member, battle = field.member(fighter.id), field.battle
    if fighter.id not in field.world.living:
        return BoardRow((member.name, "", "", "Dead"), out=True)
    distance = titled(RANGES[fighter.range_to(field.nearest_foe(fighter))]) if battle.standing else ""
    covers = those_that_hold(
        Aboard=field.inside(fighter),
        Flanked=field.flanked(fighter.id),
        Total=fighter.hidden,
        **{titled(field.encounter.cover): field.cover_of(fighter)},
    )
    state = [*map(titled, member.trauma), *[f"stunned {member.stunned}"] * bool(member.stunned)]
    state += [vehicle.skill] if (vehicle := field.encounter.vehicle) and field.driver == fighter.id else []
    state += those_that_hold(
        aiming=fighter.aim,
        ready=fighter.readied,
        entangled=fighter.entangled,
        in_fallout=fighter.position in battle.contaminated,
    )
    return BoardRow((member.name, distance, "".join(covers[:1]), ", ".join(state)), acting=fighter.key == battle.acting)


def _foe_row(field: Battlefield, foe: Enemy, viewpoints: list[Fighter]) -> BoardRow:
    if not foe.standing:
        return BoardRow((foe.name, "", "", titled(foe.fate)), hostile=True, out=True)
    kind = field.kind(foe)
    state = [f"{counted(foe.hits, 'hit')} left"]
    state += [f"{kind.weapon.damage}D" + " Stun" * ("stun" in kind.weapon.traits)] if kind.weapon else []
    state += [f"{titled(SCALES[kind.scale])} scale"] if kind.scale else []
    state += those_that_hold(
        flanking=foe.flanking, stalled=foe.stalled, entangled=foe.entangled, blind=foe.blinded, immobile=foe.immobile
    )
    distance = titled(RANGES[min(map(foe.range_to, viewpoints))])
    cells = (foe.name, distance, "" if foe.cover == "none" else titled(foe.cover), ", ".join(state))
    return BoardRow(cells, hostile=True, acting=foe.key == field.battle.acting)
