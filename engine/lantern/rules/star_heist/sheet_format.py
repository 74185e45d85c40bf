"""Sheets, weapons, Boons, Consequences and foes as authors write them: read, checked, and written back."""

from collections.abc import Mapping
from typing import Any

from lantern.machine.reader import Reader
from lantern.rules.kit.motives import read_motives, write_motives
from lantern.rules.kit.reading import (
    by_word,
    keep_spoken,
    kept_text,
    name_in,
    read_person,
    without_blanks,
    write_fields,
)
from lantern.rules.star_heist.catalogue import SITUATIONS, in_sentence, shown
from lantern.rules.star_heist.crew import Foe
from lantern.rules.star_heist.sheets import (
    DURATIONS,
    FIGHTING_SKILLS,
    PIECES_OF_GEAR,
    SKILL_POINTS,
    SKILLS,
    Gear,
    Lasts,
    Modifier,
    Sheet,
    Weapon,
)
from lantern.story.source import Node, rule_word

USUAL_HEALTH = 4
UNPREPARED_HEALTH = 1
_PROSE = ("name", "short_name", "call_sign", "pronouns", "history", "look")


def _plain_word(node: Node) -> Node:
    """A skill may be typed as the rulebook spells it, with an apostrophe."""
    return Node(node.value.rstrip("'’"), node.at) if isinstance(node.value, str) else node


def read_uses(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule_word(_plain_word(use).text()) for use in node.each() if use.text()))


def _shown_uses(node: Node, reader: Reader) -> tuple[str, ...]:
    keep_spoken(reader, uses := read_uses(node), node, {*SKILLS, *SITUATIONS})
    return uses


def _read_gear(name: str, uses: Node, reader: Reader) -> Gear:
    shown.keep(reader, name, uses)
    in_sentence.keep(reader, name.lower(), uses, hint="As it stands inside a sentence.")
    return Gear(name, _shown_uses(uses, reader))


def check_uses(node: Node, reader: Reader, known: list[str], what: str = "gear, Boon or Consequence for") -> None:
    for entry in node.each():
        if entry.text():
            reader.word(_plain_word(entry), known, what, "unused-situation")


def read_skill(node: Node, reader: Reader, among: tuple[str, ...] = tuple(SKILLS)) -> str | None:
    what = "skill" if len(among) == len(SKILLS) else "fighting skill"
    return reader.word(_plain_word(node), among, what, "unknown-skill")


def read_weapon(node: Node, reader: Reader) -> Weapon:
    basic = Weapon(shown.keep(reader, node.text() or node["name"].text(), node, "name" * node.is_mapping))
    weapon = Weapon(basic.name, node["damage"].number(basic.damage), node["minor_damage"].number(basic.minor_damage))
    if weapon.minor_damage > weapon.damage:
        message = "a hit with a Minor Consequence cannot do more damage than a clean one"
        reader.report("conflicting-keys", node["minor_damage"].at, message, f"make it {weapon.damage} or less")
    return weapon


def read_modifiers(nodes: Mapping[str, Node], reader: Reader, lasts: Lasts = "scene") -> dict[str, Modifier]:
    return {id_: _read_modifier(id_, node, reader, lasts) for id_, node in nodes.items()}


def _read_modifier(modifier_id: str, node: Node, reader: Reader, lasts: Lasts) -> Modifier:
    written = reader.word(node["lasts"], DURATIONS, "duration")
    return Modifier(
        id=modifier_id,
        name=shown.keep(reader, node["name"].text(modifier_id), node, "name"),
        lasts=next((duration for duration in DURATIONS if duration == written), lasts),
        uses=_shown_uses(node["situation"], reader),
        description=kept_text(reader, node, "description"),
        dice=node["dice"].number(),
        damage=node["damage"].number(),
        penalty=node["penalty"].number(),
    )


def read_sheet(who: str, node: Node, reader: Reader) -> Sheet:
    points = {read_skill(skill, reader): given.number() for skill, given in by_word(reader, node["skills"].entries())}
    legible = node["skills"].is_mapping and all(entry.text() for entry in node["skills"].entries().values())
    if legible and None not in points and sum(points.values()) != SKILL_POINTS:
        message = f"a bandit has exactly {SKILL_POINTS} skill points, and this one has {sum(points.values())}"
        reader.report("illegal-sheet", node["skills"].heading, message, "put 1 in each of two skills, or 2 in one")
    gear = tuple(_read_gear(name, uses, reader) for name, uses in node["gear"].entries().items())
    if node["gear"] and not node["gear"].rejected and len(gear) != PIECES_OF_GEAR:
        message = f"a bandit has exactly {PIECES_OF_GEAR} pieces of gear, and this one has {len(gear)}"
        reader.report("illegal-sheet", node["gear"].heading, message, "what the crew holds together goes under `items`")
    return Sheet(
        **read_person(reader, who, node, "call_sign", "history", "look"),
        **read_motives(node, reader),
        skills=tuple(skill for skill in SKILLS for _ in range(points.get(skill, 0))),
        gear=gear,
        weapon=read_weapon(node["weapon"], reader),
        boons=_kept_modifiers(node["boons"], reader),
        consequences=_kept_modifiers(node["consequences"], reader),
    )


def _kept_modifiers(node: Node, reader: Reader) -> tuple[Modifier, ...]:
    modifiers = tuple(read_modifiers(node.entries(), reader, "for_good").values())
    for modifier in modifiers:
        if modifier.lasts != "for_good":
            message = "only a Boon or a Consequence that lasts for good can be on a sheet"
            reader.report("illegal-sheet", node[modifier.id]["lasts"].at, message, "leave out `lasts`")
    return modifiers


def read_foe(foe_id: str, node: Node, reader: Reader) -> Foe:
    unprepared = node["unprepared"].flag()
    if unprepared and node["health"]:
        message = f"an unprepared foe always has {UNPREPARED_HEALTH} Health"
        reader.report("conflicting-keys", node["health"].heading, message, "keep `unprepared` or `health`")
    return Foe(
        id=foe_id,
        name=name_in(reader, node, foe_id),
        health=UNPREPARED_HEALTH if unprepared else node["health"].number(USUAL_HEALTH),
        damage=node["damage"].number(1),
        skill=read_skill(node["skill"], reader, FIGHTING_SKILLS) or FIGHTING_SKILLS[0],
        points=node["points"].number(),
    )


def _write_modifiers(modifiers: tuple[Modifier, ...]) -> dict[str, Any]:
    keys = ("name", "description", "dice", "damage", "penalty")
    return {
        modifier.id: write_fields(modifier, *keys) | without_blanks({"situation": list(modifier.uses)})
        for modifier in modifiers
        if modifier.lasts == "for_good"
    }


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    weapon = sheet.weapon
    figures = {"name": weapon.name, "damage": weapon.damage, "minor_damage": weapon.minor_damage}
    keys = {
        "skills": {skill: sheet.skills.count(skill) for skill in sheet.skills},
        "gear": {gear.name: list(gear.uses) for gear in sheet.gear},
        "weapon": weapon.name if weapon == Weapon(weapon.name) else figures,
        "boons": _write_modifiers(sheet.boons),
        "consequences": _write_modifiers(sheet.consequences),
        **write_motives(sheet),
        "credits": sheet.credits,
    }
    return write_fields(sheet, *_PROSE) | without_blanks(keys)
