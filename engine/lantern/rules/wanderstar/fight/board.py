"""The fight at a glance."""

from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.views import Board, BoardRow, Meter
from lantern.rules.wanderstar.fight.attacks import armor_of
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.harm import hull_armor
from lantern.rules.wanderstar.names import cover_name, dice_code, name_of, node_name, range_name, scale_name
from lantern.rules.wanderstar.weapons import EXTREME

_COVERS = (*COVER, "total")
_FATES = {"down": N_("Down"), "fled": N_("Fled"), "captured": N_("Captured")}


def board_of(field: Battlefield) -> Board:
    """A foe's range is from the Wanderer who is acting, or else the nearest. A Wanderer's is to the nearest foe."""
    battle = field.battle
    viewpoints = [fighter for fighter in field.living if fighter.key == battle.acting] or field.living
    rows = [
        _foe_row(field, each, viewpoints) if isinstance(each, Enemy) else _fighter_row(field, each)
        for each in battle.turn_order
        if isinstance(each, Enemy) or _is_listed(field, each)
    ]
    if vehicle := field.encounter.vehicle:
        hull = field.crew.hull(vehicle.id)
        state = [_("armour {armor}", armor=hull_armor(field, vehicle)), *map(node_name, hull.damage)]
        if vehicle.sealed:
            gun = field.gun
            state.insert(1, _("{dice} gun", dice=dice_code(gun.damage)) if gun else _("no gun"))
        state = [node_name("wrecked")] if hull.wrecked else state + [_("stalled")] * field.stalled
        rows.append(BoardRow((name_of(vehicle), "", "", ", ".join(state)), out=hull.wrecked))
    title = _("Round {round}", round=battle.round) if battle.round else _("Initiative")
    return Board(title, (_("Name"), _("Range"), _("Cover"), _("State")), tuple(rows))


def _is_listed(field: Battlefield, fighter: Fighter) -> bool:
    """In a ship all are in one place and out of harm's way, so only the pilot and whoever is busy have a row."""
    if field.encounter.sealed:
        return fighter.id in field.world.living and (
            fighter.id == field.driver or fighter.key == field.battle.acting or bool(fighter.aim)
        )
    return fighter.id in field.world.members


def _cover(field: Battlefield, fighter: Fighter) -> tuple[str, Meter | None]:
    if field.inside(fighter):
        return _("Aboard"), None
    if field.flanked(fighter.id):
        return _("Flanked"), _cover_meter("none")
    cover = "total" if fighter.hidden else field.encounter.cover if field.cover_of(fighter) else "none"
    return cover_name(cover), _cover_meter(cover)


def _cover_meter(cover: str) -> Meter:
    return Meter("cover", _COVERS.index(cover), len(_COVERS) - 1)


def _fighter_row(field: Battlefield, fighter: Fighter) -> BoardRow:
    member, battle = field.member(fighter.id), field.battle
    if member.lost:
        return BoardRow((member.name, "", "", _("Dead")), out=True)
    distance = Meter("range", fighter.range_to(field.nearest_foe(fighter)), EXTREME) if battle.standing else None
    state = [*map(node_name, member.trauma), *[_("stunned {turns}", turns=member.stunned)] * bool(member.stunned)]
    if (vehicle := field.vehicle) and field.driver == fighter.id:
        state.append(_("piloting") if vehicle.flies else _("driving"))
    state += [_("aiming")] * bool(fighter.aim) + [_("ready")] * fighter.readied + [_("entangled")] * fighter.entangled
    state += [_("prone")] * fighter.prone + [_("off balance")] * fighter.off_balance
    state += [_("unheard")] * (fighter.unheard and field.cover_of(fighter) > 0)
    state += [_("in fallout")] * (fighter.position in battle.contaminated)
    cover, shield = _cover(field, fighter)
    cells = (member.name, range_name(distance.value) if distance else "", cover, ", ".join(state))
    return BoardRow(cells, acting=fighter.key == battle.acting, meters=(None, distance, shield))


def _foe_row(field: Battlefield, foe: Enemy, viewpoints: list[Fighter]) -> BoardRow:
    if not foe.standing:
        return BoardRow((foe.name, "", "", translated(_FATES[foe.fate])), hostile=True, out=True)
    kind = field.kind(foe)
    state = [ngettext("{n:,} hit left", "{n:,} hits left", foe.hits)]
    if kind.armor is not None:
        state.append(_("armour {armor}", armor=armor_of(field, foe)))
    if kind.weapon:
        dice = dice_code(kind.weapon.damage)
        state.append(_("{dice} Stun", dice=dice) if "stun" in kind.weapon.traits else _("{dice} damage", dice=dice))
    state += [scale_name(kind.scale)] if kind.scale else []
    state += [_("flanking")] * bool(foe.flanking) + [_("stalled")] * foe.stalled + [_("entangled")] * foe.entangled
    state += [_("blind")] * foe.blinded + [_("immobile")] * foe.immobile + [_("loses a turn")] * foe.delayed
    state += [_("singled out")] * bool(foe.singled_out_by)
    band = min(map(foe.range_to, viewpoints))
    cells = (foe.name, range_name(band), cover_name(foe.cover), ", ".join(state))
    meters = (None, Meter("range", band, EXTREME), _cover_meter(foe.cover), Meter("health", foe.hits, kind.hits))
    return BoardRow(cells, hostile=True, acting=foe.key == field.battle.acting, meters=meters)
