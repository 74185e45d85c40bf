"""The characters that an adventure offers, which every rule system gathers in the same way."""

from collections.abc import Callable, Mapping

from lantern.machine.reader import Reader
from lantern.machine.rules import Sheet
from lantern.story.source import Node


def read_roster(
    reader: Reader, pregens: Mapping[str, Sheet], read_sheet: Callable[[str, Node], Sheet]
) -> dict[str, Sheet]:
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
