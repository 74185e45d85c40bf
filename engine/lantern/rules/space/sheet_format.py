"""Sheets and foes as authors write them: read, checked against the rules, and written back."""

from typing import Any

from lantern.machine.reader import Reader
from lantern.rules.kit.motives import read_motives, write_motives
from lantern.rules.kit.reading import by_word, keep_spoken, name_in, read_person, words_in, write_fields
from lantern.rules.space.catalogue import QUIRKS, SITUATIONS, shown
from lantern.rules.space.crew import MOST_WOUNDS, Foe
from lantern.rules.space.sheets import MOST_QUIRKS, MOST_SPECIALIZATIONS, SPREAD, STATS, USUAL, WEAK, Quirk, Sheet
from lantern.story.source import Node
from lantern.story.wording import listed


def read_stat(node: Node, reader: Reader) -> str | None:
    return reader.word(node, STATS, "stat")


def read_ratings(node: Node, reader: Reader, default: int) -> tuple[int, ...] | None:
    """The dice for each stat. None if a mistake, already reported, makes them meaningless."""
    given = {read_stat(key, reader): dice.number(-1) for key, dice in by_word(reader, node.entries())}
    if None in given or -1 in given.values() or len(given) < len(node.entries()) or node.rejected:
        return None
    return tuple(given.get(stat, default) for stat in STATS)


def _read_stats(node: Node, reader: Reader) -> tuple[int, ...]:
    stats = read_ratings(node, reader, WEAK)
    if node and stats and tuple(sorted(stats)) != SPREAD:
        found = listed([str(dice) for dice in sorted(stats, reverse=True)])
        message = f"a character has one stat at 3, three at 2 and one at 1, and this one has {found}"
        reader.report("illegal-sheet", node.heading, message, "a stat that is left out is 1")
    return stats or SPREAD


def _read_quirk(node: Node, reader: Reader) -> Quirk | None:
    if not node.is_mapping:
        return QUIRKS.get(reader.word(node, QUIRKS, "quirk") or "")
    stat = read_stat(node["stat"], reader) or ""
    name, description = (shown.keep(reader, node[key].text(), node, key) for key in ("name", "description"))
    quirk = Quirk(name, description, stat, words_in(node["situation"]))
    if not description:
        keep_spoken(reader, quirk.situations, node["situation"], SITUATIONS)
    if ("stat" in node) != ("situation" in node):
        message = "a quirk that swaps a stat needs both `stat` and `situation`"
        reader.report("missing-key", node.at, message, "add the other, or leave out both")
    if quirk.id in QUIRKS:
        message = f"{quirk.name} comes with the rules, and cannot be changed"
        reader.report("illegal-sheet", node["name"].at, message, f"write just {quirk.id}, or choose another name")
    return quirk


def _check_count(node: Node, found: int, most: int, what: str, reader: Reader) -> None:
    if node and not node.rejected and not 1 <= found <= most:
        message = f"a character has 1 to {most} {what}, and this one has {found}"
        reader.report("illegal-sheet", node.heading, message, "take some away" if found else "add one")


def read_sheet(who: str, node: Node, reader: Reader) -> Sheet:
    specializations = words_in(node["specializations"])
    keep_spoken(reader, specializations, node["specializations"], SITUATIONS)
    _check_count(node["specializations"], len(specializations), MOST_SPECIALIZATIONS, "specializations", reader)
    _check_count(node["quirks"], len(node["quirks"].each()), MOST_QUIRKS, "quirks", reader)
    quirks = {quirk.id: quirk for entry in node["quirks"].each() if (quirk := _read_quirk(entry, reader))}
    return Sheet(
        **read_person(reader, who, node, "description"),
        **read_motives(node, reader),
        stats=_read_stats(node["stats"], reader),
        specializations=specializations,
        quirks=tuple(quirks.values()),
    )


def read_foe(foe_id: str, node: Node, reader: Reader) -> Foe:
    stats = dict(zip(STATS, read_ratings(node["stats"], reader, USUAL) or SPREAD, strict=True))
    attacks = tuple(stat for entry in node["attacks"].each() if (stat := read_stat(entry, reader)))
    health = node["hits"].number(MOST_WOUNDS)
    return Foe(foe_id, name_in(reader, node, foe_id), health, tuple(stats.items()), attacks or ("athletics",))


def _write_quirk(quirk: Quirk) -> str | dict[str, Any]:
    if quirk.id in QUIRKS:
        return quirk.id
    swap = {"stat": quirk.stat, "situation": list(quirk.situations)} if quirk.stat else {}
    return {"name": quirk.name} | write_fields(quirk, "description") | swap


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    return write_fields(sheet, "name", "short_name", "pronouns", "description", "credits") | {
        "stats": dict(zip(STATS, sheet.stats, strict=True)),
        "specializations": list(sheet.specializations),
        "quirks": [_write_quirk(quirk) for quirk in sheet.quirks],
        **write_motives(sheet),
    }
