"""The tables that one adventure plays with: the house's, except where it has its own."""

from collections.abc import Mapping

from msgspec import Struct

from lantern.rules.kit.wording import agreeing
from lantern.rules.wanderer.names import name_of, shown
from lantern.rules.wanderer.sheets import Scores, Service

CREDITS = "credits"

Gain = Scores
"""Amounts of skills, characteristics, gear or money, in the order written."""
DieTable = tuple[Gain, ...]
"""A row for each face of one die."""


class TargetNumber(Struct, frozen=True):
    """A throw of a career. Each characteristic in `helps` adds 1 if it is at least the score given."""

    target: int
    helps: Scores


class Row(Struct, frozen=True):
    """A rank or a calamity. Its `name` is as it was written, and gives a calamity its id."""

    name: str
    gain: Gain


class Career(Struct, frozen=True):
    name: str
    description: str
    enlistment: TargetNumber
    achievement: TargetNumber
    promotion: TargetNumber
    reenlistment: TargetNumber
    basics: Gain
    training: DieTable
    ranks: tuple[Row, ...]
    benefits: DieTable


class Gear(Struct, frozen=True):
    name: str
    skill: str
    """The one whose throws it adds 1 to."""


class Boon(Struct, frozen=True):
    name: str
    description: str
    minimums: Scores = ()
    """The lowest characteristics with which it can be chosen."""
    gain: Gain = ()


class Ageing(Struct, frozen=True, order=True):
    age: int
    target: int
    loss: int


class Tables(Struct, frozen=True):
    skills: tuple[str, ...]
    gear: Mapping[str, Gear]
    boons: Mapping[str, Boon]
    careers: Mapping[str, Career]
    pastimes: DieTable
    magical_education: DieTable
    calamities: tuple[Row, ...]
    ageing: tuple[Ageing, ...]
    """Youngest first."""

    def rank_name(self, service: Service, pronouns: str) -> str:
        return agreeing(shown, self.careers[service.career].ranks[service.rank - 1].name, pronouns)

    def ageing_at(self, age: int) -> Ageing | None:
        return next((row for row in reversed(self.ageing) if age >= row.age), None)

    def gear_name(self, gear: str) -> str:
        """A sheet from another adventure may hold gear that this one has never heard of."""
        return shown(self.gear[gear].name) if gear in self.gear else name_of(gear)
