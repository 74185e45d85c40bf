"""Sheets as authors write them: read, and written back."""

from collections.abc import Collection
from typing import Any

from lantern.machine.reader import Reader
from lantern.rules.kit.motives import read_motives, write_motives
from lantern.rules.kit.reading import (
    by_word,
    keep_spoken,
    kept_text,
    name_in,
    read_pronouns,
    read_words,
    without_blanks,
    words_in,
    write_fields,
)
from lantern.rules.kit.wording import AGREEING_HINT
from lantern.rules.wanderstar.crew import LASTING
from lantern.rules.wanderstar.sheets import BASE_ARMOR, Item, Sheet, Tag, weapon_id
from lantern.rules.wanderstar.skills import CHARACTERISTICS, RANK_IDS, RANKS, UNTRAINED
from lantern.rules.wanderstar.weapons import read_carried, write_weapon
from lantern.story.source import Node


def read_sheet(reader: Reader, skills: Collection[str], who: str, node: Node) -> Sheet:
    leanings = {
        reader.word(key, CHARACTERISTICS, "characteristic"): reader.word(
            value, ("advantage", "disadvantage", "neutral"), "setting"
        )
        for key, value in by_word(reader, node["characteristics"].entries())
    }
    ranks = {
        reader.word(key, skills, "skill", "unknown-skill"): RANKS[reader.word(value, RANKS, "rank") or "untrained"]
        for key, value in by_word(reader, node["skills"].entries())
    }
    strong, weak = (
        tuple(each for each in CHARACTERISTICS if leanings.get(each) == word) for word in ("advantage", "disadvantage")
    )
    # After a mistake, which has been reported, the count means nothing.
    legible = None not in (*leanings, *leanings.values()) and len(leanings) == len(node["characteristics"].entries())
    if legible and len(strong) != len(weak):
        message = f"Advantages and Disadvantages come in pairs, and this sheet has {len(strong)} against {len(weak)}"
        fewer = "disadvantage" if len(strong) > len(weak) else "advantage"
        help_ = f"give it as many of each: make another characteristic `{fewer}`, or take one away"
        reader.report("unpaired-characteristics", node["characteristics"].heading, message, help_)
    name, trauma = name_in(reader, node, who), read_words(reader, node["trauma"], LASTING, "lasting trauma")
    return Sheet(
        name=name,
        short_name=kept_text(reader, node, "short_name") or name,
        pronouns=read_pronouns(reader, node) or "they/them",
        people=kept_text(reader, node, "people", AGREEING_HINT),
        calling=kept_text(reader, node, "calling", AGREEING_HINT),
        description=kept_text(reader, node, "description"),
        advantages=strong,
        disadvantages=weak,
        skills=tuple((skill, rank) for skill, rank in ranks.items() if skill and rank != UNTRAINED),
        boons=_read_tags(reader, node["boons"]),
        banes=_read_tags(reader, node["banes"]),
        armor=node["armor"].number(BASE_ARMOR),
        armor_name=kept_text(reader, node, "armor_name"),
        self_mending=node["self_mending"].flag(),
        rad=node["rad"].number(),
        weapons=tuple(
            read_carried(reader, weapon, id_, name_in(reader, weapon, id_))
            for id_, weapon in node["weapons"].entries().items()
        ),
        gear=tuple(reader.keep(each.text(), each) for each in node["gear"].each()),
        contacts=tuple(
            (reader.keep(contact, about), reader.keep(about.text(), about))
            for contact, about in node["contacts"].entries().items()
        ),
        **read_motives(node, reader),
        credits=node["credits"].number(),
        xp=node["xp"].number(),
        trauma=tuple(each for each in LASTING if each in trauma),
        items=tuple(read_item(reader, id_, item) for id_, item in node["items"].entries().items()),
    )


def read_item(reader: Reader, id_: str, node: Node) -> Item:
    name, armor = name_in(reader, node, id_), node["armor"].number()
    if 0 < armor <= BASE_ARMOR:
        message = f"`armor` is the wearer's total, and a body has {BASE_ARMOR} already"
        reader.report("weak-armor", node["armor"].at, message, f"to add {armor}, write {BASE_ARMOR + armor}")
    weapon = read_carried(reader, node["weapon"], weapon_id(id_), name) if node["weapon"] else None
    return Item(id_, name, weapon, armor, node["rad"].number(), _situations(reader, node["edge"]))


def _situations(reader: Reader, node: Node) -> tuple[str, ...]:
    keep_spoken(reader, words := words_in(node), node)
    return words


def _read_tags(reader: Reader, node: Node) -> tuple[Tag, ...]:
    return tuple(Tag(reader.keep(name, words), _situations(reader, words)) for name, words in node.entries().items())


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    written = {
        **write_fields(sheet, "name", "short_name", "pronouns", "people", "calling", "description"),
        "characteristics": dict.fromkeys(sheet.advantages, "advantage")
        | dict.fromkeys(sheet.disadvantages, "disadvantage"),
        "skills": {skill: RANK_IDS[rank] for skill, rank in sheet.skills},
        "boons": {tag.name: list(tag.applies) for tag in sheet.boons},
        "banes": {tag.name: list(tag.applies) for tag in sheet.banes},
        **write_fields(sheet, "armor_name", "self_mending", "rad"),
        "weapons": {weapon.id: write_weapon(weapon) for weapon in sheet.weapons},
        "items": {item.id: _write_item(item) for item in sheet.items},
        "gear": list(sheet.gear),
        **write_motives(sheet),
        "contacts": dict(sheet.contacts),
        **write_fields(sheet, "credits", "xp"),
        "trauma": list(sheet.trauma),
    }
    return without_blanks(written) | {"armor": sheet.armor}


def _write_item(item: Item) -> dict[str, Any]:
    written = {"weapon": item.weapon and write_weapon(item.weapon), "edge": list(item.edge)}
    return write_fields(item, "name", "armor", "rad") | without_blanks(written)
