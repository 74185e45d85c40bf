"""Two dice and some named modifiers against a target."""

from fractions import Fraction
from functools import cache
from typing import Any

from msgspec import Struct

from lantern.dice import Faces, chance
from lantern.i18n import _
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.wanderer.events import Thrown, named
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import Scores, Sheet
from lantern.rules.wanderer.tables import TargetNumber

DICE = 2


@cache
def _at_least(needed: int) -> Fraction:
    return chance(DICE, lambda faces: sum(faces) >= needed)


class Throw(Struct, frozen=True):
    about: str
    label: str
    target: int
    modifiers: Scores = ()

    @property
    def bonus(self) -> int:
        return sum([amount for name, amount in self.modifiers])

    @property
    def odds(self) -> Fraction:
        return _at_least(self.target - self.bonus)

    def roll(self, sheet: Sheet) -> Roll:
        label = _("{throw}, {target} or more", throw=self.label, target=self.target)
        return Roll(DICE, self.about, label + (f"; {named(self.modifiers)}" if self.modifiers else ""), sheet.known_as)

    def resolve(self, world: World[Any], faces: Faces) -> bool:
        total = sum(faces) + self.bonus
        success = total >= self.target
        world.emit(Thrown(self.about, self.label, faces, self.modifiers, total, self.target, success))
        return success


def career_throw(about: str, label: str, needed: TargetNumber, sheet: Sheet, sway: int = 0) -> Throw:
    helping = tuple((name_of(name), 1) for name, least in needed.helps if sheet.score(name) >= least)
    return Throw(about, label, needed.target, (*helping, (_("Your choices"), sway)) if sway else helping)
