"""What conditions and text can ask about the crew and its fights."""

from collections.abc import Callable, Iterable

from lantern.rules.kit.battle import fight_facts
from lantern.rules.space.crew import Member
from lantern.rules.space.foes import MOST_WOUNDS
from lantern.rules.space.sheets import STATS, STRONG
from lantern.story.expressions import Fact
from lantern.story.values import CHARACTER, FLAG, Kind, Value, number

WOUNDS, STUDY, FORESIGHT, USED = "wounds", "study", "foresight", "used"


def _about(name: str, read: Callable[[Member], Value], topic: str | None = None, kind: Kind = FLAG) -> Fact:
    return Fact(name, kind, lambda crew, who: read(crew.member(who)), topic)


def _stat(stat: str) -> Fact:
    return _about(stat, lambda member: member.sheet.stat(stat), kind=number(0, STRONG))


def _specialization(subject: str) -> Fact:
    return _about(f"specialization.{subject}", lambda member: subject in member.sheet.specializations)


def _quirk(quirk: str) -> Fact:
    return _about(f"quirk.{quirk}", lambda member: member.sheet.has(quirk))


def _used(stat: str) -> Fact:
    return Fact(f"used.{stat}", FLAG, lambda crew: crew.used == stat, USED)


def member_facts(subjects: Iterable[str], quirks: Iterable[str]) -> dict[str, Fact]:
    facts = [
        _about("wounds", lambda member: member.wounds, WOUNDS, number(0, MOST_WOUNDS)),
        _about("hurt", lambda member: member.wounds > 0, WOUNDS),
        _about("out", lambda member: member.out, WOUNDS),
        _about("studied", lambda member: member.studied, STUDY),
        *map(_stat, STATS),
        *map(_specialization, subjects),
        *map(_quirk, quirks),
    ]
    return {fact.name: fact for fact in facts}


def crew_facts(foe_ids: Iterable[str]) -> dict[str, Fact]:
    seer = Fact("seer", CHARACTER, lambda crew: crew.seer, FORESIGHT)
    empath = Fact("empath", CHARACTER, lambda crew: crew.empath, None)
    return {fact.name: fact for fact in (seer, empath, *map(_used, STATS), *fight_facts(foe_ids))}
