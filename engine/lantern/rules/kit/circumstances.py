"""A test's `edge` or `hindrance`, with its label. What it does to the roll is for each system to say."""

from typing import Any

from msgspec import Struct

from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.text import Template


class Circumstance(Struct, frozen=True, eq=False):
    condition: Condition | None
    """None if the test has none."""
    label: Template | None

    def applying(self, world: World[Any], unlabelled: str) -> tuple[str, ...]:
        """Its label while it holds, and otherwise nothing."""
        if self.condition is None or not world.holds(self.condition):
            return ()
        return (self.label.line(world) if self.label else unlabelled,)


def read_circumstance(test: Node, key: str, reader: Reader) -> Circumstance:
    label = test[f"{key}_label"]
    if label and not test[key]:
        reader.report("missing-key", label.heading, f"`{key}_label` has no `{key}` to name", f"add `{key}`")
    return Circumstance(reader.condition(test[key]), reader.label(label) if label else None)
