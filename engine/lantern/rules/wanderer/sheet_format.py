"""A sheet as authors write it under `crew`: reading one, holding it to the rules, and writing one."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from lantern.machine.reader import Reader
from lantern.rules.kit.reading import read_words, without_blanks
from lantern.rules.wanderer.boons import bar_to_boon, bar_to_career
from lantern.rules.wanderer.gains import awakened
from lantern.rules.wanderer.sheets import (
    CAREERS,
    CHARACTERISTICS,
    OFFICER,
    ORDINARY,
    SECOND_CAREER,
    TOP_RANK,
    Service,
    Sheet,
    scores,
)
from lantern.rules.wanderer.table_reading import read_scores
from lantern.rules.wanderer.tables import Tables
from lantern.story.source import Node, rule_word


def read_sheet(reader: Reader, tables: Tables, who: str, node: Node) -> Sheet:
    characteristics = dict(read_scores(reader, node["characteristics"], CHARACTERISTICS, "characteristic"))
    sheet = Sheet(
        name=node["name"].text(),
        short_name=node["short_name"].text(),
        pronouns=node["pronouns"].text(),
        characteristics=scores(characteristics),
        birth_standing=node["birth_standing"].number() or None,
        skills=scores(dict(read_scores(reader, node["skills"], tables.skills, "skill", "unknown-skill"))),
        gear=read_words(reader, node["gear"], tables.gear, "piece of gear"),
        credits=node["credits"].number(),
    )
    sheet = replace(sheet, boon=_read_boon(reader, tables, node["boon"]))
    for entry in node["careers"].each():
        if service := _read_service(reader, sheet, entry):
            sheet = replace(sheet, careers=(*sheet.careers, service))
    if sheet.boon and (bar := bar_to_boon(sheet, sheet.boon, tables.boons[sheet.boon])):
        _forbid(reader, node["boon"], bar.diagnostic)
    if not sheet.careers:
        return sheet
    filled = scores(dict.fromkeys(CHARACTERISTICS, ORDINARY) | characteristics)
    return awakened(replace(sheet, name=sheet.name or who, characteristics=filled))


def _read_boon(reader: Reader, tables: Tables, node: Node) -> str | None:
    listed = node.each()
    if len(listed) > 1:
        _forbid(reader, listed[1], "a player's character has one boon at most")
    return reader.word(listed[0], tables.boons, "boon") if listed else None


def _read_service(reader: Reader, sheet: Sheet, node: Node) -> Service | None:
    """`sheet` holds the careers that came before this one."""
    career = reader.word(node["career"], CAREERS, "career")
    if career is None:
        return None
    start = sheet.starting_rank(career, sheet.careers)
    service = Service(
        career,
        terms=node["terms"].number(),
        rank=node["rank"].number(start),
        drafted=node["drafted"].flag(),
        calamity=rule_word(node["calamity"].text()) or None,
    )
    if bar := _bar_to_entry(sheet, service):
        _forbid(reader, node["career"], bar)
    if bar := _bar_to_rank(sheet, service, start):
        _forbid(reader, node["rank"], bar)
    return service


def _bar_to_entry(sheet: Sheet, service: Service) -> str | None:
    if sheet.careers and sheet.boon != SECOND_CAREER:
        return "another career needs the Second career boon"
    if len(sheet.careers) > 1:
        return "even the Second career boon gives no third career"
    if service.drafted:
        return "an officer always enlists, and so is never drafted" if sheet.boon == OFFICER else None
    bar = bar_to_career(sheet, service.career, sheet.careers)
    return bar.diagnostic if bar else None


def _bar_to_rank(sheet: Sheet, service: Service, start: int) -> str | None:
    promotions = max(0, service.terms - service.drafted)
    highest = max(start, promotions + (1 if sheet.boon == OFFICER else start))
    if service.rank > TOP_RANK:
        return f"a player's character stops at rank {TOP_RANK}"
    if service.rank < start:
        return f"this career starts at rank {start}"
    if service.rank > highest:
        return f"promotion comes at most once a full term, and not in a draftee's first: rank {highest} is the limit"
    return None


def _forbid(reader: Reader, node: Node, rule: str) -> None:
    reader.report("illegal-sheet", node.at, rule, "change the sheet to fit that rule")


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    given = dict(sheet.characteristics)
    keys = to_builtins(sheet) | {
        "characteristics": {name: given[name] for name in CHARACTERISTICS if name in given},
        "careers": [without_blanks(to_builtins(service)) for service in sheet.careers],
        "skills": dict(sheet.skills),
        "gear": list(sheet.gear),
    }
    return without_blanks(keys)
