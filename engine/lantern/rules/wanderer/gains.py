"""What a row of a table, or the story, does to a sheet."""

from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.world import World
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.events import Gained
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import (
    CHARACTERISTICS,
    HIGHEST,
    LOWEST,
    MAGIC,
    MAGICAL_APTITUDE,
    TOP_LEVEL,
    Sheet,
    scores,
)
from lantern.rules.wanderer.tables import CREDITS, Gain, Tables
from lantern.story.values import CREDITS as PURSE
from lantern.story.wording import signed


def is_latent(sheet: Sheet) -> bool:
    return sheet.boon == MAGICAL_APTITUDE and sheet.level(MAGIC) is None


def awakened(sheet: Sheet) -> Sheet:
    """Aptitude that has gone unnoticed becomes Magic 0."""
    return _with_skill(sheet, MAGIC, 0)[0] if is_latent(sheet) else sheet


def is_setback(gain: Gain) -> bool:
    return all(amount < 0 for word, amount in gain)


def apply_gain(world: World[Crew], tables: Tables, who: str, gain: Gain) -> tuple[str, ...]:
    """Returns each change in words. Whatever would change nothing is left out."""
    sheet, changes = world.crew.sheet(who), []
    for word, amount in gain:
        if word == CREDITS:
            sheet = replace(sheet, credits=PURSE.clamp(sheet.credits + amount))
            money = world.story.money.format(abs(amount))
            change = money if amount >= 0 else _("you lose {money}", money=money)
        elif word in CHARACTERISTICS:
            sheet, change = _with_characteristic(sheet, word, amount)
        elif word in tables.gear:
            sheet, change = _with_gear(sheet, tables, word, amount)
        else:
            sheet, change = _with_skill(sheet, word, amount)
        changes.append(change)
    world.crew = world.crew.amended(who, sheet=sheet)
    return tuple(filter(None, changes))


def grant(world: World[Crew], tables: Tables, who: str, gain: Gain, source: str) -> None:
    if changes := apply_gain(world, tables, who, gain):
        world.emit(Gained(source, changes, is_setback(gain)))
    world.pay(money_in(gain))


def money_in(gain: Gain) -> int:
    return dict(gain).get(CREDITS, 0)


def _with_characteristic(sheet: Sheet, name: str, amount: int) -> tuple[Sheet, str]:
    before = sheet.score(name)
    after = max(LOWEST, min(HIGHEST, before + amount))
    if after == before:
        return sheet, ""
    if name == "social_standing" and sheet.boon:
        sheet = replace(sheet, birth_standing=sheet.standing_at_birth)
    changed = replace(sheet, characteristics=scores(dict(sheet.characteristics) | {name: after}))
    return changed, _("{name} {change} (now {score})", name=name_of(name), change=signed(after - before), score=after)


def _with_skill(sheet: Sheet, skill: str, amount: int) -> tuple[Sheet, str]:
    before = sheet.level(skill)
    after = max(0, min(TOP_LEVEL, (before or 0) + amount))
    if after == before or (before is None and amount < 0):
        return sheet, ""
    return replace(sheet, skills=scores(dict(sheet.skills) | {skill: after})), f"{name_of(skill)} {after}"


def _with_gear(sheet: Sheet, tables: Tables, word: str, amount: int) -> tuple[Sheet, str]:
    gear, name, held = tables.gear[word], tables.gear_name(word), word in sheet.gear
    if amount > 0 and held:
        sheet, change = _with_skill(sheet, gear.skill, 1)
        return sheet, change and _("{gear} again, which counts as {change}", gear=name, change=change)
    if amount > 0:
        change = _("{gear} (+1 to {skill})", gear=name, skill=name_of(gear.skill))
        return replace(sheet, gear=(*sheet.gear, word)), change
    if amount < 0 and held:
        return replace(sheet, gear=tuple(kept for kept in sheet.gear if kept != word)), _("{gear} is gone", gear=name)
    return sheet, ""
