"""What a foe says as things befall it, and what has become of each when a fight ends."""

from typing import Any, Literal, get_args

from lantern.i18n import N_, _, translated
from lantern.machine.events import Message, RuleEvent
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.source import Node
from lantern.story.wording import listed

Moment = Literal["attack", "hurt", "down", "fled", "captured"]

_FATES = {
    "down": N_("Down: {foes}."),
    "wrecked": N_("Wrecked: {foes}."),
    "disabled": N_("Out of action: {foes}."),
    "captured": N_("Taken alive: {foes}."),
    "stopped": N_("Stopped: {foes}."),
    "fled": N_("Fled: {foes}."),
    "standing": N_("Still standing: {foes}."),
}


def _place(foe_id: str, moment: str) -> str:
    return f"foes.{foe_id}/says.{moment}"


def read_sayings(foe_id: str, node: Node, reader: Reader) -> None:
    for moment in get_args(Moment):
        if moment in node["says"]:
            reader.remark(node["says"][moment], _place(foe_id, moment))


def say(world: World[Any], foe_id: str, moment: Moment) -> None:
    if remark := world.story.remarks.get(_place(foe_id, moment)):
        world.narrate(remark.text)


class Aftermath(RuleEvent, frozen=True):
    fates: tuple[tuple[str, str], ...]
    """Each foe's name, with one of the `_FATES`."""

    def message(self) -> Message:
        names = {fate: [name for name, its in self.fates if its == fate] for fate in _FATES}
        told = [translated(_FATES[fate], foes=listed(foes)) for fate, foes in names.items() if foes]
        return Message(" ".join([_("The fight is over."), *told]))
