"""What damage does, within a band of Scale and across bands."""

from collections.abc import Callable
from functools import cache, lru_cache

from msgspec import Struct

from lantern.dice import Faces, show, totals
from lantern.i18n import N_, _, ngettext
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.names import Named, name_of
from lantern.rules.wanderstar.weapons import PERSONAL, Weapon
from lantern.story.rolls import headed

DESTROYED = 99
"""More trauma than anything can take."""

Harm = Callable[[int], str]
"""Says what so many points of a damage roll are."""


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


@event
def damage_rolled(hit: Hit, faces: Faces, points: int, harm: Harm, tone: Tone) -> Message:
    weapon, target, defence = hit.weapon, name_of(hit.target), hit.defence_terms()
    total = ngettext(
        "{n} damage against {target}'s {defence}.",
        "{n} damage against {target}'s {defence}.",
        sum(faces),
        target=target,
        defence=defence,
    )
    result, tone = (harm(points), tone) if points else (_("No harm."), "plain")
    rule = next((trait for trait in ("stun", "radiation") if trait in weapon.traits), "damage")
    lessons = (rule,) + ("ap",) * bool(weapon.ap) + ("scale",) * bool(hit.impact.gap)
    return Message(headed(name_of(weapon), f"{show(faces)}  =  {total}  {result}"), tone, lessons)


def outscaled(hit: Hit) -> RuleEvent:
    """The gap in Scale settled a hit without dice."""
    names = {"weapon": hit.weapon, "target": hit.target}
    if hit.impact.gap < 0:
        return sentence(N_("{weapon} outscales {target} by two bands or more."), "bad", "scale", **names)
    return sentence(N_("{weapon} is too light to hurt {target}."), "plain", "scale", **names)


def corroded(hit: Hit) -> RuleEvent:
    text = N_("{name}'s armour corrodes to {armor}.")
    return sentence(text, "plain", "corrosive", name=hit.target, armor=hit.armor - 1)


@cache
def odds_of_at_least(blow: Impact, points: int) -> float:
    return float(sum(share for damage, share in totals(blow.dice).items() if blow.trauma(damage) >= points))


def spread_of(weapon: Weapon, scale: int = PERSONAL) -> int:
    """How many bands to each side a Blast reaches. Destructive or outscaling doubles its area, but only once."""
    return int("destructive" in weapon.traits or weapon.band > scale)
