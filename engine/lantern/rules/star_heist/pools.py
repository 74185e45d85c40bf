"""The dice pool and its five bands. Odds and results both come from `band_of`."""

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, distribution, highest_two, show
from lantern.i18n import _, ngettext, per_language, translated
from lantern.machine.events import Message, RuleEvent
from lantern.rules.star_heist.catalogue import gear_name, shown, use_name
from lantern.rules.star_heist.crew import Bandit
from lantern.rules.star_heist.sheets import SKILLS, Gear
from lantern.story.rolls import headed
from lantern.story.wording import labelled, percent

BASE_DICE = 2
LARGEST_POOL = 10
WORST_PENALTY = 3
"""Any more would put a clean success out of reach."""


Sources = tuple[tuple[str, int], ...]
"""Amounts, each with a name as the sheet has it."""


class Band(Enum):
    DISASTER = "2"
    FAILURE = "3-5"
    MIXED = "6-8"
    SUCCESS = "9-11"
    BOON = "12"


def total_of(faces: Faces, penalty: int) -> int:
    return max(2, highest_two(faces) - penalty)


def band_of(faces: Faces, penalty: int = 0) -> Band:
    total = total_of(faces, penalty)
    if total <= 5:
        return Band.DISASTER if total == 2 else Band.FAILURE
    if total <= 8:
        return Band.MIXED
    return Band.SUCCESS if total <= 11 else Band.BOON


@cache
def band_odds(dice: int, penalty: int = 0) -> Mapping[Band, Fraction]:
    return dict.fromkeys(Band, Fraction(0)) | distribution(dice, lambda faces: band_of(faces, penalty))


@cache
def six_or_more(dice: int, penalty: int = 0) -> Fraction:
    odds = band_odds(dice, penalty)
    return odds[Band.MIXED] + odds[Band.SUCCESS] + odds[Band.BOON]


@per_language
def _clean_percent(dice: int, penalty: int) -> str:
    return percent(six_or_more(dice, penalty) - band_odds(dice, penalty)[Band.MIXED])


class Pool(Struct, frozen=True, kw_only=True):
    skill: str
    dice: int
    bonuses: Sources
    """Where each die beyond the first two came from."""
    burdens: Sources = ()
    """Where the penalty came from."""
    penalty: int = 0
    gear: tuple[str, ...] = ()
    """The bandit's own gear in use, which a Major Consequence breaks."""
    damage: int = 0
    """What Boons add to a hit."""

    @property
    def odds(self) -> Fraction:
        """The chance that the roller can succeed, if need be at a price."""
        return six_or_more(self.dice, self.penalty)

    @property
    def clean(self) -> str:
        """The chance of success with no price, in words."""
        return _("{percent} with no price", percent=_clean_percent(self.dice, self.penalty))

    @property
    def sources(self) -> str:
        burdens = [_("total −{penalty} {name}", penalty=amount, name=shown(name)) for name, amount in self.burdens]
        return ", ".join([f"{gear_name(name)} +{dice}" for name, dice in self.bonuses] + burdens)

    @property
    def makeup(self) -> str:
        return labelled(ngettext("{n} die", "{n} dice", self.dice), self.sources)

    def band(self, faces: Faces) -> Band:
        return band_of(faces, self.penalty)


def worded(verdict: Message) -> Message:
    """Its text is marked with `N_`."""
    return replace(verdict, text=translated(verdict.text))


class Rolled(RuleEvent, frozen=True):
    """A test, or with a `target` an attack."""

    name: str
    pool: Pool
    faces: Faces
    verdict: Message
    target: str = ""
    hostile: bool = False

    def message(self) -> Message:
        """The working reads `[6] (2) [4]  −1 Winded  =  9`."""
        pool, faces = self.pool, self.faces
        if self.target:
            heading = _("{name} attacks {target}", name=self.name, target=self.target)
            heading += f" ({pool.sources})" if self.hostile and pool.bonuses else ""
        else:
            heading = f"{self.name}, {use_name(pool.skill)}"
        less = f"  −{pool.penalty} {', '.join(shown(name) for name, _amount in pool.burdens)}" if pool.penalty else ""
        working = f"{show(faces, tuple(sorted(faces)[-2:]))}{less}  =  {total_of(faces, pool.penalty)}"
        return replace(self.verdict, text=f"{headed(heading, working)}.  {self.verdict.text}")


def gather(bandit: Bandit, skill: str, situations: tuple[str, ...], shared: tuple[Gear, ...]) -> Pool:
    """`shared` is the gear that the crew holds together."""
    words = frozenset((skill, *situations))
    sheet = bandit.sheet
    own = [gear.name for gear in bandit.working_gear if not words.isdisjoint(gear.uses)]
    boons = [boon for boon in sheet.boons if boon.bears_on(words)]
    extras = [
        (SKILLS[skill], sheet.skills.count(skill)),
        *((name, 1) for name in own),
        *((gear.name, 1) for gear in shared if not words.isdisjoint(gear.uses)),
        *((boon.name, boon.dice) for boon in boons),
    ]
    burdens = [modifier for modifier in sheet.consequences if modifier.penalty and modifier.bears_on(words)]
    return Pool(
        skill=skill,
        dice=min(LARGEST_POOL, BASE_DICE + sum(dice for name, dice in extras)),
        bonuses=tuple([(name, dice) for name, dice in extras if dice]),
        burdens=tuple([(modifier.name, modifier.penalty) for modifier in burdens]),
        penalty=min(WORST_PENALTY, sum(modifier.penalty for modifier in burdens)),
        gear=tuple(own),
        damage=sum(boon.damage for boon in boons),
    )


@lru_cache(maxsize=1 << 12)
def best_pool(bandit: Bandit, skills: tuple[str, ...], situations: tuple[str, ...], shared: tuple[Gear, ...]) -> Pool:
    """The skill with the best odds, or the first on a tie."""
    return max((gather(bandit, skill, situations, shared) for skill in skills), key=lambda pool: pool.odds)
