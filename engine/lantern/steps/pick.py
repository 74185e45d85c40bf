"""The `pick` step: the player says who is to be the actor."""

from typing import Any

from lantern.i18n import _
from lantern.machine.events import Picked
from lantern.machine.procedure import FINISHED, BuiltInStep, Next, Progress
from lantern.machine.prompts import Decision, Option
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.blocks import Outline, Who
from lantern.story.source import Node
from lantern.story.text import Template

_ANYONE = {"true", "yes", "any", "anyone", "player"}


class Pick(BuiltInStep, frozen=True, eq=False):
    """If nobody it names is here, the actor stays as it was."""

    who: Who
    label: Template | None = None

    repeatable = True

    def outline(self) -> Outline:
        return Outline(possible=(), who=self.who, sets_actor=True)

    def begin(self, world: World[Any]) -> Next:
        candidates = world.present(self.who)
        if len(candidates) > 1:
            return Progress()
        if candidates:
            world.actor = candidates[0]
        return FINISHED

    def refit(self, world: World[Any], progress: Progress) -> Next:
        return self.begin(world)

    def ask(self, world: World[Any], progress: Progress) -> Decision:
        options = tuple(Option(who, world.person(who).name) for who in world.present(self.who))
        return Decision("pick", options, self.label.line(world) if self.label else _("Who?"))

    def chose(self, world: World[Any], progress: Progress, option: str) -> Next:
        world.actor = option
        world.emit(Picked(option, world.person(option).name))
        return FINISHED


def read(node: Node, reader: Reader) -> Pick:
    if node.is_mapping:
        return Pick({}, reader.who(node["who"]), reader.label(node["label"]) if "label" in node else None)
    if node.text() in _ANYONE and not reader.is_declared(node.text()):
        reader.report("unknown-name", node.at, "`pick` lists who may be picked", "for anyone, write `pick: {}`")
        node = Node(None, node.at)
    return Pick({}, reader.who(node))
