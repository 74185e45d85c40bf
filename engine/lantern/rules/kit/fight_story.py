"""The author's own part in a fight, which is the same under all rules: `actions` to take and `events` that befall."""

from collections.abc import Container
from typing import Any

from msgspec import Struct

from lantern.machine.prompts import Option
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.blocks import Block, Choice, Interruption
from lantern.story.expressions import Condition
from lantern.story.source import Node


class FightEvent(Struct, frozen=True, eq=False):
    """Runs once, at the start of the first round from `round` on in which its condition holds."""

    id: str
    round: int
    condition: Condition | None
    block: Block


class FightStory(Struct, frozen=True, eq=False):
    actions: tuple[Choice, ...]
    events: tuple[FightEvent, ...]

    @property
    def interruptions(self) -> tuple[Interruption, ...]:
        return tuple(Interruption(event.block, event.condition) for event in self.events)

    def options(self, world: World[Any]) -> list[Option]:
        return [option for action in self.actions if (option := world.option_for(action))]

    def take(self, world: World[Any], option: str, who: str) -> Block | None:
        """The block to run now that `who` has picked `option`, or None if that is not one of the author's actions."""
        for action in self.actions:
            if action.id == option:
                world.take(action)
                world.actor = who
                return action.block
        return None

    def due(self, world: World[Any], round: int, happened: Container[str]) -> FightEvent | None:
        for event in self.events:
            if event.round <= round and event.id not in happened and world.holds(event.condition):
                return event
        return None


def read_fight_story(node: Node, reader: Reader) -> FightStory:
    actions = reader.actions(node["actions"])
    events = tuple(
        FightEvent(
            name, event["round"].number(1), reader.condition(event["if"]), reader.interlude(event, f"events.{name}")
        )
        for name, event in node["events"].entries().items()
    )
    return FightStory(actions, events)
