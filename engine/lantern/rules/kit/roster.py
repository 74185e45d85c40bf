"""The characters that an adventure offers, which every rule system gathers in the same way."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from lantern.machine.crew import Member, SheetT
from lantern.machine.events import RuleEvent
from lantern.machine.reader import Reader
from lantern.machine.views import SheetView
from lantern.machine.world import World
from lantern.story.source import Node


def read_roster(
    reader: Reader, pregens: Mapping[str, SheetT], read_sheet: Callable[[str, Node], SheetT]
) -> dict[str, SheetT]:
    """The listed `pregens` and the sheets under `crew`, or all of the pregens if the adventure names nobody."""
    roster = {}
    for node in reader.header("pregens").each():
        if who := reader.word(node, pregens, "pregenerated character"):
            roster[who] = pregens[who]
    for who, node in reader.section("crew").items():
        if who in roster:
            reader.report("duplicate-key", node.heading, f'"{who}" is also in `pregens`', "give this one another id")
        roster[who] = read_sheet(who, node)
    return roster or dict(pregens)


def enrol(world: World[Any], member_type: type[Member[SheetT]], stem: str, sheet: SheetT) -> str:
    """Adds a new character to the crew, as the first of `stem_1`, `stem_2` and so on that is nobody else's id."""
    taken = {*world.members, *world.roster, *(absentee.id for absentee in world.absentees)}
    who = next(who for number in count(1) if (who := f"{stem}_{number}") not in taken)
    world.crew = world.crew.joined_by(member_type.joining(who, sheet))
    return who


class Made(RuleEvent, frozen=True):
    """The player has finished making a character, and is shown the sheet."""

    name: str
    view: SheetView
