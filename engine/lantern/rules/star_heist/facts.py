"""What conditions and text can ask about the bandits and their fights."""

from collections.abc import Callable, Iterable

from lantern.rules.kit.battle import COUNT, fight_facts
from lantern.rules.star_heist.crew import Bandit
from lantern.rules.star_heist.sheets import FULL_HEALTH, SKILLS
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, TEXT, Kind, Value, number

HEALTH, GEAR, BOONS, CONSEQUENCES, WEAPON = "health", "gear", "boons", "consequences", "weapon"


def _about_bandit(name: str, kind: Kind, read: Callable[[Bandit], Value], topic: str | None) -> Fact:
    return Fact(name, kind, lambda crew, who: read(crew.member(who)), topic)


def _skill(skill: str) -> Fact:
    return _about_bandit(f"skill.{skill}", FLAG, lambda bandit: skill in bandit.sheet.skills, None)


def _gear(use: str) -> Fact:
    return _about_bandit(f"gear.{use}", FLAG, lambda bandit: any(use in it.uses for it in bandit.working_gear), GEAR)


def _boon(boon: str) -> Fact:
    return _about_bandit(f"boon.{boon}", FLAG, lambda bandit: any(it.id == boon for it in bandit.sheet.boons), BOONS)


def _consequence(consequence: str) -> Fact:
    def suffers(bandit: Bandit) -> bool:
        return any(it.id == consequence for it in bandit.sheet.consequences)

    return _about_bandit(f"consequence.{consequence}", FLAG, suffers, CONSEQUENCES)


def member_facts(uses: Iterable[str], boons: Iterable[str], consequences: Iterable[str]) -> dict[str, Fact]:
    facts = [
        _about_bandit("health", number(0, FULL_HEALTH), lambda bandit: bandit.health, HEALTH),
        _about_bandit("hurt", FLAG, lambda bandit: bandit.health < FULL_HEALTH, HEALTH),
        _about_bandit("broken_gear", FLAG, lambda bandit: bool(bandit.broken), GEAR),
        _about_bandit("call_sign", TEXT, lambda bandit: bandit.sheet.call_sign or bandit.name, None),
        _about_bandit("weapon", TEXT, lambda bandit: bandit.sheet.weapon.name, WEAPON),
        *map(_skill, SKILLS),
        *map(_gear, uses),
        *map(_boon, boons),
        *map(_consequence, consequences),
    ]
    return {fact.name: fact for fact in facts}


def crew_facts(foe_ids: Iterable[str]) -> dict[str, Fact]:
    captured = Fact("captured", COUNT, lambda crew: len(crew.members) - len(crew.free), HEALTH)
    return {fact.name: fact for fact in (captured, *fight_facts(foe_ids))}
