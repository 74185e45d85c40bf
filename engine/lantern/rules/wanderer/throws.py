"""Two dice and some named modifiers against a target. The odds and the verdict come from the same line."""

from fractions import Fraction
from typing import Any

from msgspec import Struct

from lantern.dice import Faces, chance
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.wanderer.events import Thrown, named
from lantern.rules.wanderer.sheets import Scores, Sheet
from lantern.rules.wanderer.tables import Hurdle
from lantern.story.wording import titled

DICE = 2


class Throw(Struct, frozen=True):
    about: str
    label: str
    target: int
    modifiers: Scores = ()

    def total(self, faces: Faces) -> int:
        return sum(faces) + sum(amount for _, amount in self.modifiers)

    def succeeds(self, faces: Faces) -> bool:
        return self.total(faces) >= self.target

    @property
    def odds(self) -> Fraction:
        return chance(DICE, self.succeeds)

    @property
    def detail(self) -> str:
        return f"{self.target} or more" + (f"; {named(self.modifiers)}" if self.modifiers else "")

    def roll(self, sheet: Sheet) -> Roll:
        return Roll(DICE, self.about, f"{self.label}, {self.detail}", sheet.person.name)

    def resolve(self, world: World[Any], faces: Faces) -> bool:
        success = self.succeeds(faces)
        world.emit(Thrown(self.about, self.label, faces, self.modifiers, self.total(faces), self.target, success))
        return success


def career_throw(about: str, label: str, hurdle: Hurdle, sheet: Sheet, sway: int = 0) -> Throw:
    helping = tuple((titled(name), 1) for name, least in hurdle.helps if sheet.score(name) >= least)
    return Throw(about, label, hurdle.target, (*helping, ("Your choices", sway)) if sway else helping)
