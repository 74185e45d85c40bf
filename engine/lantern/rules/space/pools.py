"""Gathering dice: a stat, specializations and Study Up, less wounds on defence."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct

from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.sheets import STATS
from lantern.story.text import Template
from lantern.story.wording import counted, signed, spoken

Candidate = TypeVar("Candidate")


class Pool(Struct, frozen=True):
    """`makeup` names every die. `who` is empty for anyone outside the crew."""

    name: str
    stat: str
    dice: int
    makeup: str
    who: str = ""
    studied: bool = False

    def roll(self, about: str) -> Roll:
        return Roll(self.dice, about, self.makeup, self.name)

    def commit(self, world: World[Crew]) -> None:
        """It is about to be rolled, which spends the die from Study Up."""
        if self.studied:
            world.crew = world.crew.amended(self.who, subject="")


def gather(name: str, stat: str, rating: int, changes: Iterable[tuple[str, int]] = (), note: str = "") -> Pool:
    """`changes` are dice added or taken away, each with its reason."""
    changes = [(reason, dice) for reason, dice in changes if dice]
    basis = f"{STATS[stat]} {rating}" if stat else counted(rating, "die", "dice")
    parts = [basis + (note and f" by {note}"), *(f"{it} {signed(dice)}" for it, dice in changes)]
    return Pool(name, stat, max(0, rating + sum(dice for _, dice in changes)), ", ".join(parts))


class Approach(Struct, frozen=True):
    """What a roll can be made with: the stats that fit, each with any words that the author has for it."""

    stats: Mapping[str, Template | None]
    situations: tuple[str, ...] = ()

    def pools(self, member: Member, defending_against: str = "") -> list[Pool]:
        """One for each stat that fits, or that a quirk makes fit. An attack can also be met with its own stat."""
        sheet = member.sheet
        notes = dict.fromkeys(filter(None, (*self.stats, defending_against)), "")
        for quirk in sheet.quirks:
            if quirk.stat and any(situation in self.situations for situation in quirk.situations):
                notes.setdefault(quirk.stat, quirk.name)
        studied = member.subject in self.situations
        changes = [(spoken(subject), 1) for subject in sheet.specializations if subject in self.situations]
        changes += [("Study Up", int(studied)), ("wounds", -member.wounds if defending_against else 0)]
        pools = (gather(member.name, stat, sheet.stat(stat), changes, note) for stat, note in notes.items())
        return [Pool(pool.name, pool.stat, pool.dice, pool.makeup, member.id, studied) for pool in pools]

    def best(self, member: Member, defending_against: str = "") -> Pool:
        return max(self.pools(member, defending_against), key=lambda pool: pool.dice)

    def manner(self, world: World[Crew], stat: str) -> str:
        words = self.stats.get(stat)
        return words.line(world) if words else ""


def contenders(
    candidates: Iterable[Candidate], odds: Callable[[Candidate], Fraction], *kinds: Callable[[Candidate], Hashable]
) -> list[Candidate]:
    """Those that are the best of some kind, best first. Five people by five stats would be too many to read."""
    ranked = sorted(candidates, key=odds, reverse=True)
    best = {place for kind in kinds for place in {kind(it): n for n, it in reversed(list(enumerate(ranked)))}.values()}
    return [ranked[place] for place in sorted(best)]
