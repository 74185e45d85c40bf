"""What the rules report, and how each report is worded."""

from lantern.dice import Faces
from lantern.machine.events import Message, RuleEvent, Tone
from lantern.rules.star_heist.pools import Band, band_of, working
from lantern.rules.star_heist.sheets import DURATIONS, SKILLS, Lasts

_TESTED: dict[Band, tuple[str, Tone, tuple[str, ...]]] = {
    Band.DISASTER: ("Failure, with a Major Consequence.", "bad", ("consequences",)),
    Band.FAILURE: ("Failure, with a Minor Consequence.", "bad", ("consequences",)),
    Band.MIXED: ("Success at a price, or a clean failure.", "plain", ()),
    Band.SUCCESS: ("Success.", "good", ()),
    Band.BOON: ("Success, with a Boon.", "good", ("boons",)),
}


class Tested(RuleEvent, frozen=True):
    who: str
    name: str
    skill: str
    faces: Faces
    penalty: int

    def message(self) -> Message:
        verdict, tone, lessons = _TESTED[band_of(self.faces, self.penalty)]
        return Message(
            f"{self.name}, {SKILLS[self.skill]}:  {working(self.faces, self.penalty)}.  {verdict}", tone, lessons
        )


class PriceWeighed(RuleEvent, frozen=True):
    who: str
    name: str
    paid: bool

    def message(self) -> Message:
        return Message(f"{self.name} {'succeeds, with a Minor Consequence' if self.paid else 'lets it go'}.")


class HealthChanged(RuleEvent, frozen=True):
    who: str
    name: str
    change: int
    health: int

    def message(self) -> Message:
        if self.change > 0:
            return Message(f"{self.name} regains {self.change} Health ({self.health} now).", "good")
        return Message(f"{self.name} loses {-self.change} Health ({self.health} left).", "bad", ("health",))


class Captured(RuleEvent, frozen=True):
    who: str
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} is captured.", "bad", ("health",))


class GearBroke(RuleEvent, frozen=True):
    who: str
    name: str
    gear: str

    def message(self) -> Message:
        return Message(f"{self.name}'s gear breaks: {self.gear}.", "bad", ("gear",))


class GearMended(RuleEvent, frozen=True):
    who: str
    name: str
    gear: str

    def message(self) -> Message:
        return Message(f"{self.name}'s gear is mended: {self.gear}.", "good")


class TwistGained(RuleEvent, frozen=True):
    who: str
    name: str
    twist: str
    boon: bool
    lasts: Lasts
    terms: str

    def message(self) -> Message:
        kind = "Boon" if self.boon else "Consequence"
        text = f"{kind} for {self.name}, {DURATIONS[self.lasts]}: {self.twist}" + (self.terms and f" ({self.terms})")
        return Message(f"{text}.", "good", ("boons",)) if self.boon else Message(f"{text}.", "bad", ("consequences",))


class TwistEnded(RuleEvent, frozen=True):
    who: str
    name: str
    twist: str

    def message(self) -> Message:
        return Message(f"{self.twist} wears off for {self.name}.")


class Armed(RuleEvent, frozen=True):
    who: str
    name: str
    weapon: str
    terms: str

    def message(self) -> Message:
        return Message(f"{self.name} now carries the {self.weapon} ({self.terms}).", "good")


class OrderSet(RuleEvent, frozen=True):
    names: tuple[str, ...]

    def message(self) -> Message:
        return Message(f"Turn order: {', '.join(self.names)}.")


class Attacked(RuleEvent, frozen=True):
    who: str
    name: str
    target: str
    faces: Faces
    penalty: int
    damage: int

    def message(self) -> Message:
        band = band_of(self.faces, self.penalty)
        roll = f"{self.name} attacks {self.target}:  {working(self.faces, self.penalty)}."
        if band is Band.DISASTER:
            return Message(
                f"{roll}  A miss, with a Major Consequence: Exposed and Jammed.", "bad", ("exposed", "jammed")
            )
        if band is Band.FAILURE:
            return Message(f"{roll}  A miss, with a Minor Consequence: Exposed.", "bad", ("exposed",))
        quality = {Band.MIXED: ", glancing", Band.SUCCESS: "", Band.BOON: ", dead on"}[band]
        return Message(f"{roll}  {self.damage} Damage{quality}.", "good")


class FoeAttacked(RuleEvent, frozen=True):
    foe: str
    name: str
    target: str
    sources: tuple[str, ...]
    faces: Faces
    hit: bool

    def message(self) -> Message:
        extra = f" ({', '.join(self.sources)})" if self.sources else ""
        roll = f"{self.name} attacks {self.target}{extra}:  {working(self.faces, 0)}."
        return Message(f"{roll}  {'Hit' if self.hit else 'Miss'}.", "bad" if self.hit else "plain", ("enemies",))


class FoeHurt(RuleEvent, frozen=True):
    foe: str
    name: str
    health: int

    def message(self) -> Message:
        if self.health:
            return Message(f"{self.name} has {self.health} Health left.")
        return Message(f"{self.name} is down.", "good")


class JamCleared(RuleEvent, frozen=True):
    who: str
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} is Jammed, and spends the turn putting that right.", "bad")
