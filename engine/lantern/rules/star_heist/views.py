"""Bandits and fights as front ends show them."""

from collections.abc import Iterable

from lantern.machine.views import Board, BoardRow, Gauge, SheetView, Status
from lantern.rules.kit.battle import FATES, Turn
from lantern.rules.star_heist.crew import Bandit, Crew
from lantern.rules.star_heist.sheets import DURATIONS, FULL_HEALTH, SKILLS, Sheet, Twist, uses_named
from lantern.rules.star_heist.turn_order import Order


def _troubles(crew: Crew, bandit: Bandit) -> tuple[str, ...]:
    if not bandit.health:
        return ("Captured",)
    fray = crew.fray
    return tuple(name for name, group in (("Exposed", fray.exposed), ("Jammed", fray.jammed)) if bandit.id in group)


def bandit_status(crew: Crew, bandit: Bandit) -> Status:
    if not bandit.health:
        return Status(conditions=_troubles(crew, bandit), hurt=True)
    # What lasts for good is on the sheet.
    passing = tuple(it.name for it in (*bandit.sheet.consequences, *bandit.sheet.boons) if it.lasts != "for_good")
    broken = tuple(f"No {gear.lower()}" for gear in bandit.broken)
    health = Gauge("Health", "♥", bandit.health)
    return Status((health,), _troubles(crew, bandit) + passing + broken, hurt=bandit.health < FULL_HEALTH)


def tagline(sheet: Sheet) -> str:
    points = [f"{name} {sheet.skills.count(skill)}" for skill, name in SKILLS.items() if skill in sheet.skills]
    return f"{', '.join(points)}; {', '.join(gear.name.lower() for gear in sheet.gear)}"


def _twists(twists: Iterable[Twist]) -> str:
    return " ".join(f"{it.name}, {DURATIONS[it.lasts]}{it.terms and ': '}{it.terms}." for it in twists)


def sheet_view(sheet: Sheet) -> SheetView:
    sections = {
        "Call sign": sheet.call_sign,
        "History": sheet.history,
        "Look": sheet.look,
        "Skills": ", ".join(f"{name} {sheet.skills.count(skill)}" for skill, name in SKILLS.items()),
        "Gear": "; ".join(f"{gear.name} ({uses_named(gear.uses)})" for gear in sheet.gear),
        "Weapon": f"{sheet.weapon.name}: {sheet.weapon.terms}",
        "Boons": _twists(sheet.boons),
        "Consequences": _twists(sheet.consequences),
    }
    return SheetView(tagline(sheet), tuple((heading, text) for heading, text in sections.items() if text))


def fight_board(crew: Crew, order: Order, acting: int) -> Board:
    def row(turn: Turn, is_acting: bool) -> BoardRow:
        if not turn.hostile:
            bandit = crew.member(turn.id)
            weapon = bandit.sheet.weapon
            cells = (str(bandit.health), f"{weapon.minor_damage}/{weapon.damage}", ", ".join(_troubles(crew, bandit)))
            return BoardRow((bandit.name, *cells), False, is_acting, not bandit.health)
        enemy = crew.fray.enemy(turn.id)
        cells = (str(enemy.health), str(enemy.foe.damage), FATES.get(enemy.gone, ""))
        return BoardRow((enemy.name, *cells), True, is_acting, bool(enemy.gone))

    rows = tuple(row(turn, place == acting) for place, turn in enumerate(order))
    return Board(f"Round {crew.fray.round}", ("Name", "Health", "Damage", "State"), rows)
