"""Bandits and fights as front ends show them."""

from collections.abc import Iterable

from lantern.i18n import N_, _, named, translated
from lantern.machine.views import Board, BoardRow, Gauge, Meter, SheetView, Status
from lantern.rules.kit.battle import FATES, Participant
from lantern.rules.kit.motives import motive_sections
from lantern.rules.kit.wording import term
from lantern.rules.star_heist.catalogue import (
    gear_in_sentence,
    gear_name,
    modifier_terms,
    shown,
    use_name,
    weapon_terms,
)
from lantern.rules.star_heist.crew import Bandit, Crew
from lantern.rules.star_heist.sheets import FULL_HEALTH, SKILLS, Modifier, Sheet
from lantern.story.wording import clauses, labelled, stopped

_LASTING = {
    "scene": N_("{name}, for this scene"),
    "game": N_("{name}, for this heist"),
    "for_good": N_("{name}, for good"),
}


def _troubles(crew: Crew, bandit: Bandit) -> tuple[str, ...]:
    if not bandit.health:
        return (_("Captured"),)
    battle = crew.battle
    return tuple(
        name for name, group in ((_("Exposed"), battle.exposed), (_("Jammed"), battle.jammed)) if bandit.id in group
    )


def bandit_status(crew: Crew, who: str) -> Status:
    bandit = crew.member(who)
    if not bandit.health:
        return Status(conditions=_troubles(crew, bandit), hurt=True)
    # What lasts for good is on the sheet.
    passing = tuple(
        shown(it.name) for it in (*bandit.sheet.consequences, *bandit.sheet.boons) if it.lasts != "for_good"
    )
    broken = tuple(_("No {gear}", gear=gear_in_sentence(gear)) for gear in bandit.broken)
    health = Gauge(_("Health"), "♥", bandit.health)
    return Status((health,), _troubles(crew, bandit) + passing + broken, hurt=bandit.health < FULL_HEALTH)


def tagline(sheet: Sheet) -> str:
    points = [f"{use_name(skill)} {sheet.skills.count(skill)}" for skill in SKILLS if skill in sheet.skills]
    return clauses((", ".join(points), ", ".join(gear_in_sentence(gear.name) for gear in sheet.gear)))


def _modifiers(modifiers: Iterable[Modifier]) -> str:
    parts = ((translated(_LASTING[it.lasts], name=shown(it.name)), modifier_terms(it)) for it in modifiers)
    return " ".join(stopped(labelled(*each)) for each in parts)


def sheet_view(sheet: Sheet) -> SheetView:
    sections = {
        _("Call sign"): named(sheet.call_sign),
        _("History"): shown(sheet.history),
        _("Look"): shown(sheet.look),
        **dict(motive_sections(sheet)),
        _("Skills"): ", ".join(f"{use_name(skill)} {sheet.skills.count(skill)}" for skill in SKILLS),
        _("Gear"): clauses(f"{gear_name(gear.name)} ({', '.join(map(use_name, gear.uses))})" for gear in sheet.gear),
        _("Weapon"): labelled(shown(sheet.weapon.name), weapon_terms(sheet.weapon)),
        _("Boons"): _modifiers(sheet.boons),
        _("Consequences"): _modifiers(sheet.consequences),
    }
    return SheetView(tagline(sheet), tuple((heading, text) for heading, text in sections.items() if text))


def fight_board(crew: Crew, order: Iterable[Participant], acting: int) -> Board:
    def row(turn: Participant, is_acting: bool) -> BoardRow:
        if not turn.hostile:
            bandit = crew.member(turn.id)
            weapon = bandit.sheet.weapon
            cells = (str(bandit.health), f"{weapon.minor_damage}/{weapon.damage}", ", ".join(_troubles(crew, bandit)))
            meters = (None, Meter("health", bandit.health, FULL_HEALTH))
            return BoardRow((bandit.name, *cells), False, is_acting, not bandit.health, meters)
        enemy = crew.battle.enemy(turn.id)
        cells = (str(enemy.health), str(enemy.foe.damage), term(FATES, enemy.fate))
        meters = (None, Meter("health", enemy.health, enemy.foe.health))
        return BoardRow((enemy.name, *cells), True, is_acting, bool(enemy.fate), meters)

    rows = tuple(row(turn, place == acting) for place, turn in enumerate(order) if turn.hostile or turn.id in crew.ids)
    return Board(_("Round {number}", number=crew.battle.round), (_("Name"), _("Health"), _("Damage"), _("State")), rows)
