"""The characters that an adventure offers, which every rule system gathers in the same way."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from lantern.machine.crew import SheetT
from lantern.machine.events import Message, RuleEvent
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


def newcomer_id(world: World[Any], stem: str) -> str:
    """The first of `stem_1`, `stem_2` and so on that the story could not mistake for someone else."""
    taken = {*world.members, *world.roster, *(absentee.id for absentee in world.absentees)}
    return next(who for number in count(1) if (who := f"{stem}_{number}") not in taken)


class Made(RuleEvent, frozen=True):
    """The player has finished making a character, and is shown the sheet."""

    name: str
    view: SheetView


class Joined(Made, frozen=True):
    def message(self) -> Message:
        return Message(f"{self.name} joins the crew: {self.view.tagline}.", "good")
