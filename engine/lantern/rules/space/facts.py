"""What conditions and text can ask about the crew and its fights."""

from collections.abc import Iterable

from lantern.rules.kit.facts import MemberFacts, battle_facts
from lantern.rules.space.crew import FORESIGHT, MOST_WOUNDS, STUDY, USED, WOUNDS, Member
from lantern.rules.space.sheets import STATS, STRONG, Sheet
from lantern.story.expressions import Fact
from lantern.story.values import CHARACTER, FLAG, number


def member_facts(sheets: Iterable[Sheet], subjects: Iterable[str], quirks: Iterable[str]) -> dict[str, Fact]:
    facts = MemberFacts[Member]()
    facts.add("wounds", lambda member: member.wounds, WOUNDS, number(0, MOST_WOUNDS))
    facts.add("hurt", lambda member: member.wounds > 0, WOUNDS)
    facts.add("out", lambda member: member.out, WOUNDS)
    facts.add("studied", lambda member: member.studied, STUDY)
    facts.add_each("", STATS, lambda stat, member: member.sheet.stat(stat), kind=number(0, STRONG))
    facts.add_each("specialization.", subjects, lambda subject, member: subject in member.sheet.specializations)
    facts.add_each("quirk.", quirks, lambda quirk, member: member.sheet.has(quirk))
    facts.add_motives(sheets)
    return facts


def _used(stat: str) -> Fact:
    return Fact(f"used.{stat}", FLAG, lambda crew: crew.used == stat, USED)


def crew_facts(foe_ids: Iterable[str]) -> dict[str, Fact]:
    seer = Fact("seer", CHARACTER, lambda crew: crew.seer, FORESIGHT)
    empath = Fact("empath", CHARACTER, lambda crew: crew.empath, None)
    return {fact.name: fact for fact in (seer, empath, *map(_used, STATS), *battle_facts(foe_ids))}
