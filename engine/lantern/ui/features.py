"""What an adventure makes use of, so that its player is not offered the rest."""

from functools import lru_cache

from msgspec import Struct

from lantern.machine.adventure import Adventure
from lantern.machine.throwing import DiceStep
from lantern.story.effects import Note, Pay


class Features(Struct, frozen=True):
    sheet: bool
    journal: bool
    dice: bool


@lru_cache(maxsize=1)
def features(adventure: Adventure) -> Features:
    """A rule system has them all."""
    if adventure.rules.has_characters:
        return Features(sheet=True, journal=True, dice=True)
    blocks = adventure.blocks.values()
    return Features(
        sheet=bool(adventure.displays or adventure.rules.roster or adventure.open_crew),
        journal=bool(adventure.items or adventure.achievements or adventure.open_crew)
        or any(not clock.hidden for clock in adventure.clocks.values())
        or any(isinstance(effect, Note | Pay) for block in blocks for effect in block.effects),
        dice=any(isinstance(block.step, DiceStep) for block in blocks),
    )
