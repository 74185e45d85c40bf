"""What conditions can ask about the crew, its vehicles and the fight."""

from collections.abc import Iterator
from functools import partial

from lantern.rules.kit.battle import FIGHT
from lantern.rules.kit.facts import MemberFacts
from lantern.rules.kit.reading import fact_word
from lantern.rules.wanderstar.catalogue import BANES, BOONS, OUTFITS, PREGENS, Outfit
from lantern.rules.wanderstar.crew import (
    MOMENTUM,
    MOST_MOMENTUM,
    NODES,
    SUPPLIES,
    TRAINING,
    TRAUMA,
    VEHICLES,
    WEAPONS,
    Crew,
    Member,
)
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battle import Battle
from lantern.rules.wanderstar.names import background_text
from lantern.rules.wanderstar.sheets import Sheet
from lantern.rules.wanderstar.skills import TRAINED
from lantern.story.expressions import Fact
from lantern.story.values import CHARACTER, FLAG, number

_COUNT = number(0, 99)


def _battle(crew: Crew) -> Battle:
    return crew.battles[-1] if crew.battles else crew.last_battle


def _about_foe(kind: str, state: str, crew: Crew) -> bool:
    """Asks the latest fight that had such a foe. Of several alike, one is enough. `state` is a fate or a flag."""
    for foes in (*(battle.foes for battle in reversed(crew.battles)), crew.met):
        if alike := [foe for foe in foes if foe.kind == kind]:
            return any(foe.fate == state or getattr(foe, state, False) for foe in alike)
    return False


def _about_hull(vehicle: str, state: str, crew: Crew) -> bool:
    hull = crew.hull(vehicle)
    harm = hull.damage + ("wrecked",) * hull.wrecked
    return bool(harm) if state == "damaged" else state in harm


def crew_facts(declared: Declarations) -> Iterator[Fact]:
    yield Fact("harmed", CHARACTER, lambda crew: crew.harmed, TRAUMA)
    yield Fact("fight.round", _COUNT, lambda crew: _COUNT.clamp(_battle(crew).round), FIGHT)
    yield Fact("fight.standing", _COUNT, lambda crew: _COUNT.clamp(len(_battle(crew).standing)), FIGHT)
    yield Fact("fight.noisy", FLAG, lambda crew: _battle(crew).noisy, FIGHT)
    for foe in declared.foes.by_id:
        for word in ("standing", "hurt", "down", "fled", "captured", "stalled", "blinded", "immobile"):
            yield Fact(f"foe.{foe}.{word}", FLAG, partial(_about_foe, foe, word), FIGHT)
    for vehicle in declared.vehicles:
        for word in ("damaged", "crippled", "failing", "wrecked"):
            yield Fact(f"vehicle.{vehicle}.{word}", FLAG, partial(_about_hull, vehicle, word), VEHICLES)


def _has_tag(field: str, word: str, member: Member) -> bool:
    return any(fact_word(tag.name) == word for tag in getattr(member.sheet, field))


def _has_gear(word: str, crew: Crew, who: str) -> bool:
    member = crew.member(who)
    weapons = crew.usable(member, member.sheet.weapons)
    return member.sheet.carries(word) or any(fact_word(weapon.id) == word for weapon in weapons)


def member_facts(declared: Declarations) -> MemberFacts[Member]:
    sheets, facts = (*PREGENS.values(), *declared.roster.values()), MemberFacts[Member]()
    facts.add_each("", NODES, lambda node, member: node in member.trauma, TRAUMA)
    facts.add("hurt", lambda member: bool(member.trauma), TRAUMA)
    facts.add("depleted", lambda member: member.depleted, SUPPLIES)
    facts.add("momentum", lambda member: member.momentum, MOMENTUM, number(0, MOST_MOMENTUM))
    facts.add_each("skill.", declared.skills, lambda skill, member: member.sheet.rank(skill) >= TRAINED, TRAINING)
    for kind, house in (("boon", BOONS), ("bane", BANES)):
        tags = (*house, *(tag for sheet in sheets for tag in getattr(sheet, f"{kind}s")))
        facts.add_each(f"{kind}.", [fact_word(tag.name) for tag in tags], partial(_has_tag, f"{kind}s"), TRAINING)
    owners: tuple[Sheet | Outfit, ...] = (*sheets, *OUTFITS.values())
    gear, weapons = [it for each in owners for it in each.gear], [it for each in owners for it in each.weapons]
    perishable = {fact_word(weapon.id) for weapon in weapons if weapon.uses or "dangerous" in weapon.traits}
    for word in map(fact_word, gear + [weapon.id for weapon in weapons]):
        name = f"gear.{word}"
        facts[name] = Fact(name, FLAG, partial(_has_gear, word), WEAPONS if word in perishable else None)
    facts.add_motives(sheets, background_text)
    return facts
