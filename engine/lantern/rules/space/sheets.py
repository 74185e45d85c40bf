"""A character between games."""

from collections.abc import Collection

from msgspec import Struct

from lantern.i18n import N_
from lantern.rules.kit import motives
from lantern.rules.kit.reading import fact_word

STAT_WORDS = {
    "stem": (N_("STEM"), N_("sums, machines and science")),
    "presence": (N_("Presence"), N_("being liked, believed or obeyed")),
    "athletics": (N_("Athletics"), N_("anything done with the body")),
    "culture": (N_("Culture"), N_("other people's ways")),
    "extra": (N_("Extra"), N_("luck, and stranger things")),
}
STATS = {stat: name for stat, (name, use) in STAT_WORDS.items()}
WEAK, USUAL, STRONG = 1, 2, 3
SPREAD = (WEAK, USUAL, USUAL, USUAL, STRONG)
MOST_SPECIALIZATIONS = 3
MOST_QUIRKS = 2


def spread(strong: str, weak: str) -> tuple[int, ...]:
    return tuple(STRONG if stat == strong else WEAK if stat == weak else USUAL for stat in STATS)


def surest_pool(stats: Collection[str]) -> int:
    """The dice that any legal character can bring to a roll that these stats fit."""
    return SPREAD[len(stats) - 1]


class Quirk(Struct, frozen=True):
    """It lets `stat` be used in its situations. With no stat, it only unlocks what a story has written for it.

    Its `name` is as it was written, whatever the player's language, so its id never changes.
    """

    name: str
    description: str = ""
    stat: str = ""
    situations: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return fact_word(self.name)


class Sheet(motives.Sheet, frozen=True, kw_only=True):
    description: str = ""
    stats: tuple[int, ...]
    """In the order of `STATS`."""
    specializations: tuple[str, ...]
    quirks: tuple[Quirk, ...]

    def stat(self, stat: str) -> int:
        return self.stats[list(STATS).index(stat)]

    def has(self, quirk_id: str) -> bool:
        return any(quirk.id == quirk_id for quirk in self.quirks)
