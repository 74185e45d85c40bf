"""Characters and fights as front ends show them."""

from collections.abc import Container, Iterable

from lantern.machine.views import Board, BoardRow, SheetView, Status
from lantern.rules.kit.battle import FATES, Turn
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.foes import MOST_WOUNDS
from lantern.rules.space.sheets import STATS, STRONG, Sheet
from lantern.story.wording import counted, spoken


def member_status(member: Member) -> Status:
    wounds = (counted(member.wounds, "wound"),) if member.wounds else ()
    studying = (f"+1 {spoken(member.subject)}",) if member.subject else ()
    return Status(conditions=wounds + studying, hurt=bool(wounds))


def tagline(sheet: Sheet) -> str:
    best = next(name for stat, name in STATS.items() if sheet.stat(stat) == STRONG)
    quirks = ", ".join(quirk.name for quirk in sheet.quirks)
    return f"{best}; {', '.join(map(spoken, sheet.specializations))}; {quirks}"


def sheet_view(sheet: Sheet) -> SheetView:
    sections = [
        *([("About", sheet.description)] if sheet.description else []),
        ("Stats", ", ".join(f"{name} {sheet.stat(stat)}" for stat, name in STATS.items())),
        ("Specializations", ", ".join(map(spoken, sheet.specializations))),
        *(("Quirk", f"{quirk.name}{quirk.terms and ': '}{quirk.terms}.") for quirk in sheet.quirks),
    ]
    return SheetView(tagline(sheet), tuple(sections))


def _row(crew: Crew, turn: Turn, acting: bool) -> BoardRow:
    if turn.hostile:
        enemy = crew.fray.enemy(turn.id)
        name, stats, state = enemy.name, [dice for _, dice in enemy.foe.stats], FATES.get(enemy.gone, "")
        wounds = f"{enemy.foe.health - enemy.health} of {enemy.foe.health}"
    else:
        member = crew.member(turn.id)
        name, stats, state = member.name, list(member.sheet.stats), "Out" * member.out
        wounds = f"{member.wounds} of {MOST_WOUNDS}"
    return BoardRow((name, *map(str, stats), wounds, state), turn.hostile, acting, bool(state))


def fight_board(crew: Crew, order: Iterable[Turn], acting: Container[Turn]) -> Board:
    rows = tuple(_row(crew, turn, turn in acting) for turn in order)
    return Board(f"Round {crew.fray.round}", ("Name", *STATS.values(), "Wounds", ""), rows)
