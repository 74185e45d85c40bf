"""What conditions and text can ask about the bandits and their fights."""

from collections.abc import Iterable

from lantern.i18n import named
from lantern.rules.kit.facts import COUNT, MemberFacts, battle_facts
from lantern.rules.star_heist.catalogue import shown
from lantern.rules.star_heist.crew import BOONS, CONSEQUENCES, GEAR, HEALTH, WEAPON, Bandit
from lantern.rules.star_heist.sheets import FULL_HEALTH, SKILLS, Modifier, Sheet
from lantern.story.expressions import Fact
from lantern.story.values import TEXT, number


def _holds(modifiers: Iterable[Modifier], id_: str) -> bool:
    return any(modifier.id == id_ for modifier in modifiers)


def member_facts(
    sheets: Iterable[Sheet], uses: Iterable[str], boons: Iterable[str], consequences: Iterable[str]
) -> dict[str, Fact]:
    facts = MemberFacts[Bandit]()
    facts.add("health", lambda bandit: bandit.health, HEALTH, number(0, FULL_HEALTH))
    facts.add("hurt", lambda bandit: bandit.health < FULL_HEALTH, HEALTH)
    facts.add("broken_gear", lambda bandit: bool(bandit.broken), GEAR)
    facts.add("call_sign", lambda bandit: named(bandit.sheet.call_sign) or bandit.name, kind=TEXT)
    facts.add_text("weapon", lambda bandit: shown(bandit.sheet.weapon.name), shown, WEAPON)
    facts.add_each("skill.", SKILLS, lambda skill, bandit: skill in bandit.sheet.skills)
    facts.add_each("gear.", uses, lambda use, bandit: any(use in it.uses for it in bandit.working_gear), GEAR)
    facts.add_each("boon.", boons, lambda id_, bandit: _holds(bandit.sheet.boons, id_), BOONS)
    facts.add_each("consequence.", consequences, lambda id_, it: _holds(it.sheet.consequences, id_), CONSEQUENCES)
    facts.add_motives(sheets)
    return facts


def crew_facts(foe_ids: Iterable[str]) -> dict[str, Fact]:
    captured = Fact("captured", COUNT, lambda crew: len(crew.members) - len(crew.free), HEALTH)
    return {fact.name: fact for fact in (captured, *battle_facts(foe_ids))}
