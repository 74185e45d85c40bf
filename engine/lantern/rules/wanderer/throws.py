"""Two dice and some named modifiers against a target."""

from fractions import Fraction
from functools import cache
from typing import Any

from msgspec import Struct

from lantern.dice import Faces, chance, show
from lantern.i18n import N_, _, translated
from lantern.machine.events import Message, RuleEvent
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.wanderer.sheets import Scores, Sheet
from lantern.story.rolls import headed
from lantern.story.wording import clauses, signed

DICE = 2


@cache
def _at_least(needed: int) -> Fraction:
    return chance(DICE, lambda faces: sum(faces) >= needed)


def summed(modifiers: Scores) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers)


class Throw(Struct, frozen=True):
    about: str
    """Also the key of the lesson that explains it."""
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
        return Roll(DICE, self.about, clauses((label, summed(self.modifiers))), sheet.known_as)

    def resolve(self, world: World[Any], faces: Faces) -> bool:
        world.emit(thrown := Thrown(self, faces, sum(faces) + self.bonus))
        return thrown.total >= self.target


class Thrown(RuleEvent, frozen=True):
    throw: Throw
    faces: Faces
    total: int

    def message(self) -> Message:
        throw, success = self.throw, self.total >= self.throw.target
        added = "".join(f"  {signed(amount)} {name}" for name, amount in throw.modifiers)
        roll = headed(throw.label, f"{show(self.faces)}{added}  =  {self.total}")
        source = N_("{roll} against {needed}.  Success.") if success else N_("{roll} against {needed}.  Failure.")
        return Message(translated(source, roll=roll, needed=throw.target), "good" if success else "bad", (throw.about,))
