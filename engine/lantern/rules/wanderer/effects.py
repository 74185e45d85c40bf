"""What a row of a table, the story and the end of a game do to the crew."""

from msgspec.structs import replace

from lantern.i18n import N_, _
from lantern.machine.events import Message, Worded
from lantern.machine.procedure import DONE, Next, Procedure
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.crew import ABILITIES, Crew
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import CHARACTERISTICS, HIGHEST, LOWEST, TOP_LEVEL, Scores, Sheet, scores
from lantern.rules.wanderer.tables import CREDITS, Gain, Tables
from lantern.rules.wanderer.throws import summed
from lantern.story.blocks import Outline
from lantern.story.effects import RuleEffect
from lantern.story.values import CREDITS as PURSE
from lantern.story.wording import labelled, signed, stopped

MOST_SWAY = 2
"""With achievement targets of 10 at most, a term can always be survived."""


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
        world.emit(
            Worded(Message(stopped(labelled(source, ", ".join(changes))), "bad" if is_setback(gain) else "good"))
        )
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
    change = _("{name} {change} (now {score})", name=name_of(name), change=signed(after - before), score=after)
    return sheet.with_score(name, after), change


def _with_skill(sheet: Sheet, skill: str, amount: int) -> tuple[Sheet, str]:
    before = sheet.level(skill)
    after = max(0, min(TOP_LEVEL, (before or 0) + amount))
    if after == before or (before is None and amount < 0):
        return sheet, ""
    return sheet.with_level(skill, after), f"{name_of(skill)} {after}"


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


class GainEffect(RuleEffect, frozen=True):
    changes = frozenset({ABILITIES})

    tables: Tables
    gain: Gain

    def apply(self, world: World[Crew]) -> None:
        if world.actor is not None:
            grant(world, self.tables, world.actor, self.gain, world.person(world.actor).name)


class Sway(RuleEffect, frozen=True):
    changes = frozenset()

    throws: Scores

    def apply(self, world: World[Crew]) -> None:
        sway = dict(world.crew.sway)
        for throw, amount in self.throws:
            sway[throw] = max(-MOST_SWAY, min(MOST_SWAY, sway.get(throw, 0) + amount))
        world.crew = replace(world.crew, sway=scores(sway))
        changes = summed(tuple((name_of(throw), sway[throw]) for throw, _ in self.throws))
        world.emit(report(N_("This term's throws: {changes}."), "plain", "sway", changes=changes))


class SharingOut(Procedure, frozen=True, eq=False):
    """The finale: the crew's money goes on to their sheets, so that an exported one is complete."""

    def outline(self) -> Outline:
        return always_done()

    def begin(self, world: World[Crew]) -> Next:
        share, left_over = divmod(world.credits, len(world.living))
        for place, who in enumerate(world.living):
            sheet = replace(world.crew.sheet(who), credits=share + (place < left_over))
            world.crew = world.crew.amended(who, sheet=sheet)
        return DONE
