"""What damage does, within a band of Scale and across bands."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct

from lantern.dice import totals
from lantern.i18n import _
from lantern.rules.wanderstar.names import Named
from lantern.rules.wanderstar.weapons import PERSONAL, Weapon

DESTROYED = 99
"""More trauma than anything can take."""


class Impact(Struct, frozen=True):
    """A weapon against one target. `gap` is the target's band less the weapon's; `defence` is what the dice face."""

    dice: int
    defence: int
    gap: int
    most: int = DESTROYED

    @property
    def rolled(self) -> bool:
        """Across a wider gap the result is known without dice."""
        return self.gap in (0, -1)

    def trauma(self, damage: int = 0) -> int:
        if self.gap > 0:
            return 0
        if self.gap < -1:
            return self.most
        if damage < self.defence:
            return 0
        return min(self.most, 2 if self.gap == -1 or damage >= 2 * self.defence else 1)

    def turns_stunned(self, damage: int) -> int:
        return max(1, damage - self.defence) if damage >= self.defence else 0


@lru_cache(maxsize=1 << 10)
def impact(weapon: Weapon, armor: int, *, scale: int = PERSONAL, cover: int = 0, rad: int = 0) -> Impact:
    gap = scale - weapon.band
    if "stun" in weapon.traits:
        gap = max(gap, 0)
    defence = rad if "radiation" in weapon.traits else max(armor - weapon.ap, 0) + cover
    return Impact(weapon.damage, defence, gap)


class Hit(Struct, frozen=True):
    """An impact, with what the player is told of it."""

    weapon: Weapon
    target: Named
    impact: Impact
    armor: int
    cover: int = 0

    def defence_terms(self) -> str:
        """A sum, such as `armour 6 +2 cover`."""
        if "radiation" in self.weapon.traits:
            return _("Rad {rad}", rad=self.impact.defence)
        terms = [_("armour {armor}", armor=self.armor)]
        terms += [_("−{ap} AP", ap=min(self.weapon.ap, self.armor))] if self.weapon.ap else []
        terms += [_("+{cover} cover", cover=self.cover)] if self.cover else []
        return " ".join(terms)


@cache
def trauma_odds(blow: Impact) -> Mapping[int, Fraction]:
    """The chance of each amount of trauma."""
    odds: dict[int, Fraction] = {}
    for damage, share in totals(blow.dice).items():
        points = blow.trauma(damage)
        odds[points] = odds.get(points, 0) + share
    return odds


@cache
def odds_of_at_least(blow: Impact, points: int) -> float:
    return float(sum(share for trauma, share in trauma_odds(blow).items() if trauma >= points))


def spread_of(weapon: Weapon, scale: int = PERSONAL) -> int:
    """How many bands to each side a Blast reaches. Destructive or outscaling doubles its area, but only once."""
    return int("destructive" in weapon.traits or weapon.band > scale)
