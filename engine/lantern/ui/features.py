"""What an adventure makes use of, so that its player is not offered the rest."""

from functools import lru_cache

from msgspec import Struct

from lantern.dice import SIDES
from lantern.machine.adventure import Adventure
from lantern.machine.throwing import DiceStep
from lantern.story.effects import Note


class Features(Struct, frozen=True):
    sheet: bool
    journal: bool
    dice: bool
    money: bool
    """The story pays or charges."""
    pips: bool
    """All its dice have six sides."""


@lru_cache(maxsize=1)
def features(adventure: Adventure) -> Features:
    """A rule system has a sheet, a journal and dice."""
    blocks = adventure.blocks.values()
    written = [dice for block in blocks if isinstance(block.step, DiceStep) for dice in block.step.expressions]
    pips = all(pool.sides == SIDES for dice in written for pool in dice.pools)
    money = adventure.pays_or_charges()
    if adventure.rules.has_characters:
        return Features(sheet=True, journal=True, dice=True, money=money, pips=pips)
    return Features(
        sheet=bool(adventure.displays or adventure.rules.roster or adventure.open_crew),
        journal=bool(adventure.journal or adventure.items or adventure.achievements or adventure.open_crew)
        or any(not clock.hidden for clock in adventure.clocks.values())
        or any(isinstance(effect, Note) for block in blocks for effect in block.effects)
        or money,
        dice=bool(written),
        money=money,
        pips=pips,
    )
