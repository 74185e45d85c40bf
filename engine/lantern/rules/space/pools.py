"""Gathering dice: a stat, specializations and Study Up, less wounds on defence."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import _, ngettext
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.battle import numbered
from lantern.rules.kit.wording import term
from lantern.rules.space.catalogue import shown, subject_name
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.sheets import STATS
from lantern.story.text import Template
from lantern.story.wording import signed

Candidate = TypeVar("Candidate")
Shifts = tuple[tuple[str, int], ...]
"""A test's edge and hindrance while they hold: the author's label, if any, and what it adds against the crew."""


def total_shift(shifts: Shifts) -> int:
    return sum([shift for label, shift in shifts])


class Pool(Struct, frozen=True, omit_defaults=True):
    """`name` is as written, or None for an opponent who has none. `who` is empty for anyone outside the crew."""

    name: str | None
    stat: str
    rating: int
    who: str = ""
    quirk: str = ""
    """The name of the one that makes the stat fit."""
    specializations: tuple[str, ...] = ()
    studied: bool = False
    wounds: int = 0
    circumstances: Shifts = ()
    number: int = 1
    """Which of several like enemies this is."""

    @property
    def dice(self) -> int:
        dice = self.rating + len(self.specializations) + self.studied - self.wounds
        return max(0, dice + total_shift(self.circumstances) if self.circumstances else dice)

    @property
    def roller(self) -> str:
        return _("The opposition") if self.name is None else numbered(self.name, self.number)

    @property
    def makeup(self) -> str:
        """Names every die."""
        if not self.stat:
            parts = [ngettext("{n} die", "{n} dice", self.rating)]
        elif self.quirk:
            stat = term(STATS, self.stat)
            parts = [_("{stat} {dice} by {quirk}", stat=stat, dice=self.rating, quirk=shown(self.quirk))]
        else:
            parts = [f"{term(STATS, self.stat)} {self.rating}"]
        for subject in self.specializations:
            parts.append(f"{subject_name(subject)} +1")
        if self.studied:
            parts.append(_("Study Up +1"))
        if self.wounds:
            parts.append(_("wounds −{wounds}", wounds=self.wounds))
        for label, shift in self.circumstances:
            parts.append(" ".join((label or _("circumstances"), signed(shift))))
        return ", ".join(parts)

    def retold(self, world: World[Crew]) -> "Pool":
        shifts = tuple([(label and world.retold(label), shift) for label, shift in self.circumstances])
        return replace(self, circumstances=shifts)

    def roll(self, about: str) -> Roll:
        return Roll(self.dice, about, self.makeup, self.roller)

    def commit(self, world: World[Crew]) -> None:
        """It is about to be rolled, which spends the die from Study Up."""
        if self.studied:
            world.crew = world.crew.amended(self.who, subject="")


class Approach(Struct, frozen=True):
    """What a roll can be made with: the stats that fit, each with any words that the author has for it."""

    stats: Mapping[str, Template | None]
    situations: tuple[str, ...] = ()

    def pools(self, member: Member, defending_against: str = "") -> list[Pool]:
        """One for each stat that fits, or that a quirk makes fit. An attack can also be met with its own stat."""
        sheet = member.sheet
        quirks = dict.fromkeys(filter(None, (*self.stats, defending_against)), "")
        for quirk in sheet.quirks:
            if quirk.stat and any(situation in self.situations for situation in quirk.situations):
                quirks.setdefault(quirk.stat, quirk.name)
        studied, wounds = member.subject in self.situations, member.wounds if defending_against else 0
        subjects = tuple([subject for subject in sheet.specializations if subject in self.situations])
        return [
            Pool(sheet.short_name or sheet.name, stat, sheet.stat(stat), member.id, quirk, subjects, studied, wounds)
            for stat, quirk in quirks.items()
        ]

    def best(self, member: Member, defending_against: str = "") -> Pool:
        return max(self.pools(member, defending_against), key=lambda pool: pool.dice)

    def manner(self, world: World[Crew], pool: Pool) -> str:
        """The author's words for what the roller does, after their name. Empty if there are none."""
        words = self.stats.get(pool.stat)
        manner = words.line(world) if words else ""
        return manner and _("{name} {manner}", name=pool.roller, manner=manner)


def contenders(
    candidates: Iterable[Candidate],
    merit: Callable[[Candidate], Fraction | int],
    *kinds: Callable[[Candidate], Hashable],
) -> list[Candidate]:
    """Those that are the best of some kind, best first. Five people by five stats would be too many to read."""
    ranked = sorted(candidates, key=merit, reverse=True)
    best = {place for kind in kinds for place in {kind(it): n for n, it in reversed(list(enumerate(ranked)))}.values()}
    return [ranked[place] for place in sorted(best)]
