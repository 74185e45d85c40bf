"""A `leave` that can never work, and characters who never join."""

from lantern.loader.assembly.declarations import Declarations
from lantern.machine.adventure import Adventure
from lantern.story.effects import Assign, Join, Leave
from lantern.story.expressions import Constant
from lantern.story.quoting import quoted


def check_crew_changes(adventure: Adventure, declared: Declarations) -> None:
    """With an open crew anybody may be there, so nothing can be said."""
    roster = adventure.rules.roster.keys()
    if adventure.open_crew or (len(roster) > 1 and not adventure.joins_later):
        return
    absent = adventure.joins_later and adventure.joins_later - _may_join(adventure)
    for who in absent:
        message = f"{quoted(who)} has `joins_later`, and never joins"
        advice = f"write `join: [{who}]` where they arrive, or remove `joins_later`"
        declared.report("never-joins", declared.section("crew")[who].heading, message, advice)
    if len(present := roster - absent) != 1:
        return
    message = f"{quoted(min(present))} is the only character, and the last of the crew cannot leave"
    advice = "add someone who stays, under `crew`"
    if not adventure.rules.has_characters:
        advice = "give the player a sheet too: under `crew`, add `player: {name: You}`"
    strangers = [Constant(who) for who in absent]
    for block in adventure.blocks.values():
        for effect in block.effects:
            if isinstance(effect, Leave) and effect.who not in strangers:
                declared.report("never-leaves", block.written["leave"].heading, message, advice)


def _may_join(adventure: Adventure) -> set[object]:
    effects = [effect for block in adventure.blocks.values() for effect in block.effects]
    named: list[object] = [effect.who for effect in effects if isinstance(effect, Join)]
    if not all(isinstance(who, Constant) for who in named):
        named += (value for effect in effects if isinstance(effect, Assign) for _, value in effect.values)
    return {who.value for who in named if isinstance(who, Constant)}
