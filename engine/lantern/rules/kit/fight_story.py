"""The author's own part in a fight under all rules: `actions` to take, `events` that befall, and the ways out."""

from collections.abc import Container, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_, translated
from lantern.machine.prompts import Option
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FLED, LOST
from lantern.story.blocks import Block, Choice, Interruption
from lantern.story.edges import references, subtree
from lantern.story.effects import Effect
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.text import Template, Text

# Like every option that the rules put in a turn's menu, these have a colon, which an author's action cannot.
RETREAT, SURRENDER = "fight:retreat", "fight:surrender"
MORE = "fight:more"
"""Opens a turn's second menu."""
GO_BACK = "fight:back"
"""Leaves a turn's second menu, having done nothing."""

_WORDS = {
    FLED: (RETREAT, N_("Retreat"), N_("The whole crew gets away")),
    LOST: (SURRENDER, N_("Surrender"), N_("The whole crew gives up")),
}


def action_option(world: World[Any], action: Choice) -> Option | None:
    """To take one that is once only is to spend it."""
    option = world.option_for(action)
    return replace(option, spends=True) if option and action.once else option


class FightEvent(Struct, frozen=True, eq=False):
    """Runs once, at the start of the first round from `round` on in which its condition holds."""

    id: str
    round: int
    condition: Condition | None
    block: Block


class FightStory(Struct, frozen=True, eq=False):
    actions: tuple[Choice, ...]
    events: tuple[FightEvent, ...]
    stakes: Mapping[str, Template | None]
    """The outcomes that the crew can have without a roll, each with the author's few words on what it costs."""
    objective: Text

    @property
    def interruptions(self) -> tuple[Interruption, ...]:
        return tuple(Interruption(event.block, event.condition) for event in self.events)

    def may_cause(self, *effects: type[Effect]) -> bool:
        """Whether an event may have such an effect. A routine or a clock is written elsewhere, and could have any."""
        blocks = [block for event in self.events for block in subtree(event.block)]
        return any(references(block) or any(isinstance(it, effects) for it in block.effects) for block in blocks)

    def options(self, world: World[Any]) -> list[Option]:
        return [option for action in self.actions if (option := action_option(world, action))]

    def ways_out(self, world: World[Any]) -> list[Option]:
        options = []
        for outcome, cost in self.stakes.items():
            option, label, usual = _WORDS[outcome]
            options.append(Option(option, translated(label), cost.line(world) if cost else translated(usual)))
        return options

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
    labels = {outcome: node[outcome]["label"] for outcome in _WORDS if outcome in node}
    stakes = {outcome: reader.label(it) if it else None for outcome, it in labels.items()}
    return FightStory(actions, events, stakes, _read_objective(node["objective"], reader))


def _read_objective(node: Node, reader: Reader) -> Text:
    """The board is drawn afresh at every prompt, so text that varies with each telling has no place on it."""
    passages = []
    for entry, passage in zip(node.each(), reader.text(node, ""), strict=True):
        if not passage.is_plain:
            help_ = "use `text`, with an `if` to make it change"
            reader.report("wrong-type", entry.at, "an objective can only be plain text", help_)
        else:
            passages.append(passage)
    return tuple(passages)
