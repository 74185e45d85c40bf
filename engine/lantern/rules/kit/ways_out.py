"""Retreating and surrendering, neither of which needs a roll, and backing out of a menu."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from lantern.i18n import N_, translated
from lantern.machine.prompts import Option
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FLED, LOST
from lantern.rules.kit.wording import report
from lantern.story.source import Node
from lantern.story.text import Template

# Like every option that the rules put in a turn's menu, these have a colon, which an author's action cannot.
RETREAT, SURRENDER = "fight:retreat", "fight:surrender"
WAYS_OUT = {RETREAT: FLED, SURRENDER: LOST}
"""Each option with its outcome."""
GO_BACK = "fight:back"
"""Leaves a turn's second menu, having done nothing."""

_WORDS = {
    RETREAT: (N_("Retreat"), N_("The whole crew gets away")),
    SURRENDER: (N_("Surrender"), N_("The whole crew gives up")),
}
_TAKEN = {RETREAT: report(N_("You break off and get away.")), SURRENDER: report(N_("You surrender."), "bad")}


class WaysOut(Struct, frozen=True, eq=False):
    stakes: Mapping[str, Template | None]
    """The outcomes on offer, each with the author's few words on what it costs."""

    def options(self, world: World[Any]) -> list[Option]:
        return [
            Option(
                option,
                translated(label),
                it.line(world) if (it := self.stakes[WAYS_OUT[option]]) else translated(usual),
            )
            for option, (label, usual) in _WORDS.items()
            if WAYS_OUT[option] in self.stakes
        ]

    def take(self, world: World[Any], option: str) -> str:
        """The outcome that the option leads to."""
        world.emit(_TAKEN[option])
        return WAYS_OUT[option]


def read_ways_out(fight: Node, reader: Reader) -> WaysOut:
    labels = {outcome: fight[outcome]["label"] for outcome in WAYS_OUT.values() if outcome in fight}
    return WaysOut({outcome: reader.label(label) if label else None for outcome, label in labels.items()})
