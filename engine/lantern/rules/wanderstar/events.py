"""What happens to Wanderers in tests and under harm, and how it is told."""

from lantern.dice import Faces, show
from lantern.machine.events import Message, RuleEvent
from lantern.rules.wanderstar.odds import ADVANTAGE, FLAT, TARGET, kept
from lantern.rules.wanderstar.skills import TRAINED, rank_name
from lantern.story.wording import alternatives, listed, signed, titled

_VERDICTS = {
    "boxcars": "Boxcars! An exceptional success.",
    "bare_success": "Success, barely.",
    "success": "Success.",
    "near_miss": "Failure, by one.",
    "failure": "Failure.",
    "snake_eyes": "Snake eyes! A disastrous failure.",
}
# These follow the opponent's dice, so they say whose result it is.
_OPPOSED_VERDICTS = {
    "boxcars": "Your boxcars! An exceptional success.",
    "success": "You win.",
    "failure": "You lose.",
    "snake_eyes": "Your snake eyes! A disastrous failure.",
}


def _number(total: int) -> str:
    return signed(total).removeprefix("+")


def thrown(mode: int, faces: Faces, causes: tuple[str, ...]) -> str:
    """What follows the name of a roll: why there is a third die, and the dice."""
    why = "" if mode == FLAT else f", {'Advantage' if mode == ADVANTAGE else 'Disadvantage'} ({listed(causes)})"
    return f"{why}:  {show(faces, kept(mode, faces))}"


class Tested(RuleEvent, frozen=True):
    """`roller` is empty when the player has just picked who tries. An opposed test has no `verdict` yet."""

    roller: str
    skill: str
    faces: Faces
    mode: int
    causes: tuple[str, ...]
    banes: tuple[str, ...]
    bonus: int
    total: int
    verdict: str | None

    def message(self) -> Message:
        text = f"{self.roller}, " if self.roller else ""
        text += f"{titled(self.skill)}{thrown(self.mode, self.faces, self.causes)}  {signed(self.bonus)}"
        text += f"{'' if self.bonus == TRAINED else ' ' + rank_name(self.bonus)}  =  {_number(self.total)}"
        lessons = ("ranks",) * (self.bonus != TRAINED) + ("banes",) * bool(self.banes)
        if self.verdict is None:
            return Message(f"{text}.", lessons=lessons)
        return Message(
            f"{text} against {TARGET}.  {_VERDICTS[self.verdict]}",
            "good" if self.verdict in ("boxcars", "bare_success", "success") else "bad",
            lessons + ("naturals",) * (self.verdict in ("boxcars", "snake_eyes")),
        )


class Opposed(RuleEvent, frozen=True):
    name: str
    faces: Faces
    bonus: int
    against: int
    verdict: str

    def message(self) -> Message:
        total = sum(self.faces) + self.bonus
        tie = "A tie goes against you.  " if total == self.against else ""
        return Message(
            f"{self.name}:  {show(self.faces)}  {signed(self.bonus)}  =  {_number(total)} "
            f"against your {_number(self.against)}.  {tie}{_OPPOSED_VERDICTS[self.verdict]}",
            "good" if self.against > total else "bad",
        )


class CrewTested(RuleEvent, frozen=True):
    passed: int
    rolled: int
    needed: int

    def message(self) -> Message:
        enough = self.passed >= self.needed
        verdict = _VERDICTS["success" if enough else "failure"]
        return Message(
            f"{self.passed} of {self.rolled} passed; it takes {self.needed}.  {verdict}",
            "good" if enough else "bad",
            ("crew_test",),
        )


class Trying(RuleEvent, frozen=True):
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} tries.")


class MomentumSpent(RuleEvent, frozen=True):
    name: str
    spent: int
    left: int
    purpose: str

    def message(self) -> Message:
        return Message(
            f"{self.name} spends {self.spent} Momentum ({self.left} left): {self.purpose}.",
            lessons=("momentum", "boons"),
        )


class MomentumGained(RuleEvent, frozen=True):
    name: str
    momentum: int

    def message(self) -> Message:
        return Message(
            f"{self.name} gains 1 Momentum ({self.momentum} now) for the Disadvantage.", lessons=("momentum",)
        )


class SkillMarked(RuleEvent, frozen=True):
    name: str
    skill: str

    def message(self) -> Message:
        return Message(f"{self.name} marks {titled(self.skill)}.", lessons=("marks",))


class DamageRolled(RuleEvent, frozen=True):
    """`defence` names what the dice faced, and `result` what came of it."""

    source: str
    target: str
    faces: Faces
    defence: str
    result: str
    harmful: bool
    lessons: tuple[str, ...]

    def message(self) -> Message:
        return Message(
            f"{self.source}:  {show(self.faces)}  =  {sum(self.faces)} damage "
            f"against {self.target}'s {self.defence}.  {self.result}.",
            "bad" if self.harmful else "plain",
            self.lessons,
        )


class Outscaled(RuleEvent, frozen=True):
    """The gap in Scale settled a hit without dice."""

    source: str
    target: str
    destroyed: bool

    def message(self) -> Message:
        if self.destroyed:
            return Message(f"{self.source} outscales {self.target} by two bands or more.", "bad", ("scale",))
        return Message(f"{self.source} is too light to hurt {self.target}.", lessons=("scale",))


class TraumaMarked(RuleEvent, frozen=True):
    """`momentum` is None when it was already at its cap."""

    name: str
    node: str
    momentum: int | None
    full: bool

    def message(self) -> Message:
        gain = "" if self.momentum is None else f", and gains 1 Momentum ({self.momentum} now)"
        warning = "  One more trauma will kill." if self.full else ""
        return Message(f"{self.name} is {titled(self.node)}{gain}.{warning}", "bad", ("trauma",))


class Died(RuleEvent, frozen=True):
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} dies.", "bad")


class ArmorWorn(RuleEvent, frozen=True):
    name: str
    armor: int

    def message(self) -> Message:
        return Message(f"{self.name}'s armour corrodes to {self.armor}.", lessons=("corrosive",))


class Healed(RuleEvent, frozen=True):
    name: str
    nodes: tuple[str, ...]

    def message(self) -> Message:
        return Message(
            f"{self.name} is no longer {alternatives([titled(node) for node in self.nodes])}.", "good", ("recovery",)
        )


class VehicleDamaged(RuleEvent, frozen=True):
    """`node` is `wrecked` for the last point."""

    name: str
    node: str

    def message(self) -> Message:
        return Message(f"{self.name} is {titled(self.node)}.", "bad", ("vehicle_damage",))


class Repaired(RuleEvent, frozen=True):
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} is repaired.", "good")
