"""What conditions and text can ask about a character."""

from collections.abc import Callable, Iterator
from functools import partial

from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS, HIGHEST, NONE, TOP_LEVEL, TOP_RANK, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.story.expressions import Fact
from lantern.story.source import rule_word
from lantern.story.values import FLAG, TEXT, Kind, Value, number, option

ABILITIES = "abilities"
HISTORY = "history"

# Above anything that a written sheet or a life can reach.
_MOST_TERMS, _OLDEST = 40, 200


def member_facts(tables: Tables) -> dict[str, Fact]:
    return {
        name: Fact(name, kind, partial(_read, read), topic)
        for topic, facts in ((ABILITIES, _abilities(tables)), (HISTORY, _history(tables)))
        for name, kind, read in facts
    }


def _read(read: Callable[[Sheet], Value], crew: Crew, who: str) -> Value:
    return read(crew.sheet(who))


_Facts = Iterator[tuple[str, Kind, Callable[[Sheet], Value]]]


def _abilities(tables: Tables) -> _Facts:
    for name in CHARACTERISTICS:
        yield name, number(0, HIGHEST), partial(Sheet.score, characteristic=name)
    for skill in tables.skills:
        yield f"skill.{skill}", FLAG, partial(_is_skilled, skill)
        yield f"level.{skill}", number(0, TOP_LEVEL), partial(_level, skill)
    for gear in tables.gear:
        yield f"gear.{gear}", FLAG, partial(_holds, gear)


def _history(tables: Tables) -> _Facts:
    calamities = tuple(rule_word(row.name) for row in tables.calamities)
    yield "age", number(0, _OLDEST), lambda sheet: sheet.age
    yield "terms", number(0, _MOST_TERMS), lambda sheet: sheet.terms
    yield "careers", number(0, 2), lambda sheet: len(sheet.careers)
    yield "career", option(NONE, *CAREERS), lambda sheet: sheet.careers[-1].career if sheet.careers else NONE
    yield "rank", number(0, TOP_RANK), lambda sheet: sheet.careers[-1].rank if sheet.careers else 0
    yield "rank_name", TEXT, lambda sheet: tables.rank_name(sheet.careers[-1]) if sheet.careers else ""
    yield "drafted", FLAG, lambda sheet: bool(sheet.careers) and sheet.careers[-1].drafted
    yield "returned", FLAG, lambda sheet: len({service.career for service in sheet.careers}) < len(sheet.careers)
    yield "title", TEXT, lambda sheet: sheet.title
    yield "calamity", option(NONE, *calamities), partial(_last_calamity, calamities)
    for career in CAREERS:
        yield f"served.{career}", FLAG, partial(_served, career)
    for boon in tables.boons:
        yield f"boon.{boon}", FLAG, partial(_has_boon, boon)


def _is_skilled(skill: str, sheet: Sheet) -> bool:
    return sheet.level(skill) is not None


def _level(skill: str, sheet: Sheet) -> int:
    return sheet.level(skill) or 0


def _holds(gear: str, sheet: Sheet) -> bool:
    return gear in sheet.gear


def _served(career: str, sheet: Sheet) -> bool:
    return any(service.career == career for service in sheet.careers)


def _has_boon(boon: str, sheet: Sheet) -> bool:
    return sheet.boon == boon


def _last_calamity(known: tuple[str, ...], sheet: Sheet) -> str:
    suffered = (service.calamity for service in reversed(sheet.careers))
    return next((calamity for calamity in suffered if calamity and calamity in known), NONE)
