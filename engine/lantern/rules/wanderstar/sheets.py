"""A Wanderer between games: read from YAML, written back, and shown to the player."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import signed
from lantern.machine.reader import Reader
from lantern.machine.views import SheetView
from lantern.rules.wanderstar.skills import CHARACTERISTICS, RANK_NAMES, RANKS, UNTRAINED, rank_title, titled
from lantern.rules.wanderstar.weapons import Weapon, export_weapon, name_in, read_carried, read_words
from lantern.story.source import Node, rule_word

BASE_ARMOR = 3
LASTING = ("maimed", "broken")


class Tag(Struct, frozen=True):
    """A Boon, a Bane or an item's edge, with the situations and skills where it applies."""

    name: str
    applies: tuple[str, ...]

    def bears_on(self, skill: str, situations: Collection[str]) -> bool:
        return any(word == skill or word in situations for word in self.applies)

    def where(self) -> str:
        return ", ".join(self.applies).replace("_", " ")

    def described(self) -> str:
        return f"{self.name} ({self.where()})" if self.applies else self.name


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    name: str
    short_name: str
    pronouns: str = "they/them"
    people: str = ""
    calling: str = ""
    description: str = ""
    advantages: tuple[str, ...] = ()
    disadvantages: tuple[str, ...] = ()
    skills: tuple[tuple[str, int], ...] = ()
    """Those at Trained or better, each with its bonus."""
    boons: tuple[Tag, ...] = ()
    banes: tuple[Tag, ...] = ()
    armor: int = BASE_ARMOR
    armor_name: str = ""
    self_mending: bool = False
    rad: int = 0
    weapons: tuple[Weapon, ...] = ()
    gear: tuple[str, ...] = ()
    contacts: tuple[tuple[str, str], ...] = ()
    credits: int = 0
    xp: int = 0
    trauma: tuple[str, ...] = ()

    def rank(self, skill: str) -> int:
        for known, rank in self.skills:
            if known == skill:
                return rank
        return UNTRAINED

    def with_rank(self, skill: str, rank: int) -> "Sheet":
        return replace(self, skills=tuple((dict(self.skills) | {skill: rank}).items()))

    def carries(self, gear: str) -> bool:
        return gear in map(fact_word, self.gear)


@lru_cache(maxsize=1024)
def fact_word(name: str) -> str:
    """How a condition spells a Boon, a Bane or a piece of gear: `Won't Budge` is `wont_budge`."""
    return rule_word(re.sub(r"[^\w\s-]", "", name))


def situations_in(node: Node) -> tuple[str, ...]:
    return tuple(rule_word(each.text()) for each in node.each())


def by_word(reader: Reader, entries: Mapping[str, Node]) -> Iterator[tuple[Node, Node]]:
    """The pairs of a mapping whose keys are words of the rules, in which `Recon` and `recon` are one key."""
    first: dict[str, str] = {}
    for key, value in entries.items():
        if (earlier := first.setdefault(rule_word(key), key)) == key:
            yield Node(key, value.heading), value
        else:
            reader.report("duplicate-key", value.heading, f'"{key}" is the same as "{earlier}"', "keep one of them")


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
    name, trauma = name_in(node, who), read_words(reader, node["trauma"], LASTING, "lasting trauma")
    return Sheet(
        name=name,
        short_name=node["short_name"].text() or name,
        pronouns=node["pronouns"].text("they/them"),
        people=node["people"].text(),
        calling=node["calling"].text(),
        description=node["description"].text(),
        advantages=tuple(each for each in CHARACTERISTICS if leanings.get(each) == "advantage"),
        disadvantages=tuple(each for each in CHARACTERISTICS if leanings.get(each) == "disadvantage"),
        skills=tuple((skill, rank) for skill, rank in ranks.items() if skill and rank != UNTRAINED),
        boons=_read_tags(node["boons"]),
        banes=_read_tags(node["banes"]),
        armor=node["armor"].number(BASE_ARMOR),
        armor_name=node["armor_name"].text(),
        self_mending=node["self_mending"].flag(),
        rad=node["rad"].number(),
        weapons=tuple(
            read_carried(reader, weapon, id_, name_in(weapon, id_)) for id_, weapon in node["weapons"].entries().items()
        ),
        gear=tuple(each.text() for each in node["gear"].each()),
        contacts=tuple((contact, about.text()) for contact, about in node["contacts"].entries().items()),
        credits=node["credits"].number(),
        xp=node["xp"].number(),
        trauma=tuple(each for each in LASTING if each in trauma),
    )


def _read_tags(node: Node) -> tuple[Tag, ...]:
    return tuple(Tag(name, situations_in(words)) for name, words in node.entries().items())


def export_sheet(sheet: Sheet) -> dict[str, Any]:
    written = {
        "name": sheet.name,
        "short_name": sheet.short_name,
        "pronouns": sheet.pronouns,
        "people": sheet.people,
        "calling": sheet.calling,
        "description": sheet.description,
        "characteristics": dict.fromkeys(sheet.advantages, "advantage")
        | dict.fromkeys(sheet.disadvantages, "disadvantage"),
        "skills": {skill: RANK_NAMES[rank] for skill, rank in sheet.skills},
        "boons": {tag.name: list(tag.applies) for tag in sheet.boons},
        "banes": {tag.name: list(tag.applies) for tag in sheet.banes},
        "armor_name": sheet.armor_name,
        "self_mending": sheet.self_mending,
        "rad": sheet.rad,
        "weapons": {weapon.id: export_weapon(weapon) for weapon in sheet.weapons},
        "gear": list(sheet.gear),
        "contacts": dict(sheet.contacts),
        "credits": sheet.credits,
        "xp": sheet.xp,
        "trauma": list(sheet.trauma),
    }
    return {key: value for key, value in written.items() if value} | {"armor": sheet.armor}


def view_sheet(sheet: Sheet) -> SheetView:
    armor = [f"{sheet.armor} ({sheet.armor_name})" if sheet.armor_name else str(sheet.armor)]
    sections: dict[str, Iterable[str]] = {
        "About": [sheet.description],
        "Advantage": map(titled, sheet.advantages),
        "Disadvantage": map(titled, sheet.disadvantages),
        **{
            f"{rank_title(rank)} {signed(rank)}": sorted(titled(skill) for skill, held in sheet.skills if held == rank)
            for rank in reversed(RANK_NAMES)
        },
        "Boons": map(Tag.described, sheet.boons),
        "Banes": map(Tag.described, sheet.banes),
        "Armour": armor + [f"Rad {sheet.rad}"] * bool(sheet.rad) + ["Self-mending"] * sheet.self_mending,
        "Weapons": map(Weapon.described, sheet.weapons),
        "Gear": sheet.gear,
        "Contacts": (f"{name} ({about})" for name, about in sheet.contacts),
        "Lasting trauma": map(titled, sheet.trauma),
        "XP": [str(sheet.xp or "")],
    }
    return SheetView(
        f"{sheet.people} {sheet.calling}".strip(),
        tuple((heading, text) for heading, parts in sections.items() if (text := ", ".join(parts))),
    )
