"""What conditions and text can ask about the bandits and their fights."""

from collections.abc import Callable, Iterable

from lantern.rules.star_heist.crew import Bandit, Crew, Enemy
from lantern.rules.star_heist.foes import Foe
from lantern.rules.star_heist.sheets import FULL_HEALTH, SKILLS
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, TEXT, Kind, Value, number

HEALTH, GEAR, BOONS, CONSEQUENCES, WEAPON, FIGHT = "health", "gear", "boons", "consequences", "weapon", "fight"
MOST = 999


def _about_bandit(name: str, kind: Kind, read: Callable[[Bandit], Value], topic: str | None) -> Fact:
    return Fact(name, kind, lambda crew, who: read(crew.bandit(who)), topic)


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


def _foe_facts(foe: Foe) -> Iterable[Fact]:
    def fact(state: str, holds: Callable[[Enemy], bool]) -> Fact:
        def read(crew: Crew) -> bool:
            return any(holds(enemy) for enemy in crew.fray.enemies if enemy.foe.id == foe.id)

        return Fact(f"foe.{foe.id}.{state}", FLAG, read, FIGHT)

    yield fact("standing", lambda enemy: not enemy.gone)
    yield fact("hurt", lambda enemy: enemy.health < enemy.foe.health)
    yield fact("down", lambda enemy: enemy.gone == "down")
    yield fact("fled", lambda enemy: enemy.gone == "fled")
    yield fact("captured", lambda enemy: enemy.gone == "captured")


def crew_facts(foes: Iterable[Foe]) -> dict[str, Fact]:
    facts = [
        Fact("captured", number(0, MOST), lambda crew: len(crew.bandits) - len(crew.free), HEALTH),
        Fact("fight.round", number(0, MOST), lambda crew: min(MOST, crew.fray.round), FIGHT),
        Fact("fight.standing", number(0, MOST), lambda crew: min(MOST, len(crew.fray.standing)), FIGHT),
        *(fact for foe in foes for fact in _foe_facts(foe)),
    ]
    return {fact.name: fact for fact in facts}
