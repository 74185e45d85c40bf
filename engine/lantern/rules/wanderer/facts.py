"""What conditions and text can ask about a character."""

from collections.abc import Callable
from functools import partial

from lantern.rules.kit.facts import MemberFacts
from lantern.rules.kit.wording import Stock
from lantern.rules.wanderer.crew import ABILITIES, HISTORY, Member
from lantern.rules.wanderer.names import shown
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS, HIGHEST, NONE, TITLES, TOP_LEVEL, TOP_RANK, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.story.expressions import Fact
from lantern.story.source import rule_word
from lantern.story.values import FLAG, Kind, Value, number, option

# Above anything that a written sheet or a life can reach.
_MOST_TERMS, _OLDEST = 40, 200


def member_facts(tables: Tables) -> dict[str, Fact]:
    facts = MemberFacts[Member]()
    facts.add_each("", CHARACTERISTICS, lambda name, it: it.sheet.score(name), ABILITIES, number(0, HIGHEST))
    facts.add_each("skill.", tables.skills, lambda skill, it: it.sheet.level(skill) is not None, ABILITIES)
    facts.add_each(
        "level.", tables.skills, lambda skill, it: it.sheet.level(skill) or 0, ABILITIES, number(0, TOP_LEVEL)
    )
    facts.add_each("gear.", tables.gear, lambda gear, it: gear in it.sheet.gear, ABILITIES)

    def history(name: str, kind: Kind, read: Callable[[Sheet], Value]) -> None:
        facts.add(name, lambda member: read(member.sheet), HISTORY, kind)

    calamities = tuple(rule_word(row.name) for row in tables.calamities)
    history("age", number(0, _OLDEST), lambda sheet: sheet.age)
    history("terms", number(0, _MOST_TERMS), lambda sheet: sheet.terms)
    history("careers", number(0, 2), lambda sheet: len(sheet.careers))
    history("career", option(NONE, *CAREERS), lambda sheet: sheet.careers[-1].career if sheet.careers else NONE)
    history("rank", number(0, TOP_RANK), lambda sheet: sheet.careers[-1].rank if sheet.careers else 0)
    facts.add_text("rank_name", lambda member: _rank_name(tables, member.sheet), shown, HISTORY)
    history("drafted", FLAG, lambda sheet: bool(sheet.careers) and sheet.careers[-1].drafted)
    history("returned", FLAG, lambda sheet: len({service.career for service in sheet.careers}) < len(sheet.careers))
    facts.add_text("title", lambda member: member.sheet.title, Stock(TITLES.values()), HISTORY)
    history("calamity", option(NONE, *calamities), partial(_last_calamity, calamities))
    facts.add_each(
        "served.", CAREERS, lambda career, it: any(each.career == career for each in it.sheet.careers), HISTORY
    )
    facts.add_each("boon.", tables.boons, lambda boon, it: it.sheet.boon == boon, HISTORY)
    return facts


def _rank_name(tables: Tables, sheet: Sheet) -> str:
    return tables.rank_name(sheet.careers[-1], sheet.pronouns) if sheet.careers else ""


def _last_calamity(known: tuple[str, ...], sheet: Sheet) -> str:
    suffered = (service.calamity for service in reversed(sheet.careers))
    return next((calamity for calamity in suffered if calamity and calamity in known), NONE)
