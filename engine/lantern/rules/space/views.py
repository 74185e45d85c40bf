"""Characters and fights as front ends show them."""

from collections.abc import Container, Iterable

from lantern.i18n import _, ngettext, translated
from lantern.machine.views import Board, BoardRow, Meter, SheetView, Status
from lantern.rules.kit.battle import FATES, Participant
from lantern.rules.kit.motives import motive_sections
from lantern.rules.kit.wording import term
from lantern.rules.space.catalogue import shown, subject_name
from lantern.rules.space.crew import MOST_WOUNDS, Crew
from lantern.rules.space.sheets import STATS, STRONG, Quirk, Sheet
from lantern.story.wording import clauses, labelled, stopped, unstopped


def member_status(crew: Crew, who: str) -> Status:
    member = crew.member(who)
    wounds = (ngettext("{n} wound", "{n} wounds", member.wounds),) if member.wounds else ()
    studying = (f"+1 {subject_name(member.subject)}",) if member.subject else ()
    return Status(conditions=wounds + studying, hurt=bool(wounds))


def tagline(sheet: Sheet) -> str:
    best = next(term(STATS, stat) for stat in STATS if sheet.stat(stat) == STRONG)
    quirks = ", ".join(shown(quirk.name) for quirk in sheet.quirks)
    return clauses((best, ", ".join(map(subject_name, sheet.specializations)), quirks))


def quirk_terms(quirk: Quirk) -> str:
    if (description := unstopped(shown(quirk.description))) or not quirk.stat:
        return description
    situations = ", ".join(map(subject_name, quirk.situations))
    return _("May use {stat} for {situations}", stat=term(STATS, quirk.stat), situations=situations)


def sheet_view(sheet: Sheet) -> SheetView:
    sections = [
        *([(_("About"), shown(sheet.description))] if sheet.description else []),
        (_("Stats"), ", ".join(f"{term(STATS, stat)} {sheet.stat(stat)}" for stat in STATS)),
        (_("Specializations"), ", ".join(map(subject_name, sheet.specializations))),
        *((_("Quirk"), stopped(labelled(shown(it.name), quirk_terms(it)))) for it in sheet.quirks),
        *motive_sections(sheet),
    ]
    return SheetView(tagline(sheet), tuple(sections))


def _row(crew: Crew, participant: Participant, acting: bool) -> BoardRow:
    if participant.hostile:
        enemy = crew.battle.enemy(participant.id)
        name, stats, state = enemy.name, list(dict(enemy.foe.stats).values()), term(FATES, enemy.fate)
        wounds, most = enemy.foe.health - enemy.health, enemy.foe.health
    else:
        member = crew.member(participant.id)
        name, stats, state = member.name, list(member.sheet.stats), _("Out") * member.out
        wounds, most = member.wounds, MOST_WOUNDS
    cells = (name, *map(str, stats), _("{wounds} of {most}", wounds=wounds, most=most), state)
    meters = (*[None] * (1 + len(stats)), Meter("clock", min(wounds, most), most))
    return BoardRow(cells, participant.hostile, acting, bool(state), meters)


def fight_board(crew: Crew, order: Iterable[Participant], acting: Container[Participant]) -> Board:
    columns = (_("Name"), *map(translated, STATS.values()), _("Wounds"), "")
    return Board(
        _("Round {number}", number=crew.battle.round), columns, tuple(_row(crew, it, it in acting) for it in order)
    )
