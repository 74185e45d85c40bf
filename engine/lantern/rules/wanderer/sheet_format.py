"""A sheet as authors write it under `crew`: reading one, holding it to the rules, and writing one."""

from typing import Any

from msgspec.structs import replace

from lantern.machine.reader import Reader
from lantern.rules.kit.reading import keep_spoken, read_person, read_words, without_blanks, write_fields
from lantern.rules.wanderer.boons import bar_to_boon, bar_to_entry, bar_to_rank
from lantern.rules.wanderer.names import CALAMITIES
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS, ORDINARY, Service, Sheet, scores
from lantern.rules.wanderer.table_reading import read_scores
from lantern.rules.wanderer.tables import Tables
from lantern.story.source import Node, rule_word


def read_sheet(reader: Reader, tables: Tables, who: str, node: Node) -> Sheet:
    characteristics = dict(read_scores(reader, node["characteristics"], CHARACTERISTICS, "characteristic"))
    sheet = Sheet(
        **read_person(reader, who * bool(node["careers"].each()), node),
        characteristics=scores(characteristics),
        birth_standing=node["birth_standing"].number() or None,
        skills=scores(dict(read_scores(reader, node["skills"], tables.skills, "skill", "unknown-skill"))),
        gear=read_words(reader, node["gear"], tables.gear, "piece of gear"),
        boon=_read_boon(reader, tables, node["boon"]),
    )
    for entry in node["careers"].each():
        if service := _read_service(reader, sheet, entry):
            sheet = replace(sheet, careers=(*sheet.careers, service))
    if sheet.boon and (bar := bar_to_boon(sheet, sheet.boon, tables.boons[sheet.boon])):
        _forbid(reader, node["boon"], bar.diagnostic)
    if not sheet.careers:
        return sheet
    filled = scores(dict.fromkeys(CHARACTERISTICS, ORDINARY) | characteristics)
    return replace(sheet, characteristics=filled).awakened()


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
    start = sheet.starting_rank(career)
    service = Service(
        career,
        terms=node["terms"].number(),
        rank=node["rank"].number(start),
        drafted=node["drafted"].flag(),
        calamity=rule_word(node["calamity"].text()) or None,
    )
    keep_spoken(reader, filter(None, [service.calamity]), node["calamity"], CALAMITIES)
    if bar := bar_to_entry(sheet, service):
        _forbid(reader, node["career"], bar)
    if bar := bar_to_rank(sheet, service, start):
        _forbid(reader, node["rank"], bar)
    return service


def _forbid(reader: Reader, node: Node, rule: str) -> None:
    reader.report("illegal-sheet", node.at, rule, "change the sheet to fit that rule")


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    given = dict(sheet.characteristics)
    keys = {
        "characteristics": {name: given[name] for name in CHARACTERISTICS if name in given},
        **write_fields(sheet, "birth_standing", "boon"),
        "careers": [write_fields(it, "career", "terms", "rank", "drafted", "calamity") for it in sheet.careers],
        "skills": dict(sheet.skills),
        "gear": list(sheet.gear),
    }
    return write_fields(sheet, "name", "short_name", "pronouns", "credits") | without_blanks(keys)
