"""What happens to Wanderers in tests and under harm, and how it is told."""

from msgspec.structs import asdict

from lantern.dice import Faces, show
from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.events import Message, RuleEvent
from lantern.rules.kit.wording import Report, report
from lantern.rules.wanderstar.attempts import Attempt
from lantern.rules.wanderstar.damage import Hit
from lantern.rules.wanderstar.factors import (
    Factor,
    advantage_note,
    as_subject,
    disadvantage_note,
    factor_name,
    factor_names,
)
from lantern.rules.wanderstar.names import Lazy, name_of
from lantern.rules.wanderstar.odds import ADVANTAGE, DISADVANTAGE, TARGET, kept
from lantern.rules.wanderstar.skills import TRAINED, rank_name, skill_name
from lantern.rules.wanderstar.tracks import node_name
from lantern.story.wording import signed

_VERDICTS = {
    "boxcars": N_("Boxcars! An exceptional success."),
    "bare_success": N_("Success, barely."),
    "success": N_("Success."),
    "near_miss": N_("Failure, by one."),
    "failure": N_("Failure."),
    "snake_eyes": N_("Snake eyes! A disastrous failure."),
}
# These follow the opponent's dice, so they say whose result it is.
_OPPOSED_VERDICTS = {
    "boxcars": N_("Your boxcars! An exceptional success."),
    "success": N_("You win."),
    "failure": N_("You lose."),
    "snake_eyes": N_("Your snake eyes! A disastrous failure."),
}
_RESULTS = {
    "trauma": N_("{points} trauma."),
    "capped": N_("{points} trauma, the most that this can do."),
    "damage": N_("{points} damage."),
    "hits": N_("It gets through."),
}


def _number(total: int) -> str:
    return signed(total).removeprefix("+")


def thrown(heading: str, mode: int, faces: Faces, edge: Factor, hindrances: tuple[Factor, ...]) -> str:
    """The name of a roll, why there is a third die, and the dice."""
    why = advantage_note(edge) if mode == ADVANTAGE else disadvantage_note(hindrances) if mode == DISADVANTAGE else ""
    return f"{', '.join(filter(None, (heading, why)))}:  {show(faces, kept(mode, faces))}"


class Tested(RuleEvent, frozen=True):
    """`roller` is empty when the player has just picked who tries. An opposed test has no `verdict` yet."""

    roller: str
    attempt: Attempt
    faces: Faces
    total: int
    verdict: str | None

    def message(self) -> Message:
        attempt, bonus = self.attempt, self.attempt.bonus
        heading = ", ".join(filter(None, (self.roller, skill_name(attempt.skill))))
        roll = f"{thrown(heading, attempt.mode, self.faces, attempt.edge, attempt.hindrances)}  {signed(bonus)}"
        roll += "" if bonus == TRAINED else f" {rank_name(bonus)}"
        lessons = ("ranks",) * (bonus != TRAINED) + ("banes",) * bool(attempt.banes)
        if self.verdict is None:
            return Message(f"{roll}  =  {_number(self.total)}.", lessons=lessons)
        result = _("{total} against {target}.", total=_number(self.total), target=TARGET)
        return Message(
            f"{roll}  =  {result}  {translated(_VERDICTS[self.verdict])}",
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
        result = _("{total} against your {yours}.", total=_number(total), yours=_number(self.against))
        tie = [_("A tie goes against you.")] * (total == self.against)
        roll = f"{self.name}:  {show(self.faces)}  {signed(self.bonus)}  =  {result}"
        return Message(
            "  ".join([roll, *tie, translated(_OPPOSED_VERDICTS[self.verdict])]),
            "good" if self.against > total else "bad",
        )


class CrewTested(RuleEvent, frozen=True):
    passed: int
    rolled: int
    needed: int

    def message(self) -> Message:
        enough = self.passed >= self.needed
        count = _(
            "{passed} of {rolled} passed; it takes {needed}.",
            passed=self.passed,
            rolled=self.rolled,
            needed=self.needed,
        )
        verdict = translated(_VERDICTS["success" if enough else "failure"])
        return Message(f"{count}  {verdict}", "good" if enough else "bad", ("crew_test",))


class MomentumSpent(RuleEvent, frozen=True):
    """It buys the edge of `attempt`, or with none a reaction."""

    name: str
    spent: int
    left: int
    attempt: Attempt | None

    def message(self) -> Message:
        attempt, facts = self.attempt, asdict(self)
        if attempt is None:
            text = N_("{name} spends {spent} Momentum ({left} left): another reaction.")
        elif attempt.hindrances:
            facts |= {"edge": as_subject(attempt.edge), "hindrances": factor_names(attempt.hindrances)}
            text = N_("{name} spends {spent} Momentum ({left} left): {edge} cancels {hindrances}.")
        else:
            facts["edge"] = factor_name(attempt.edge)
            text = N_("{name} spends {spent} Momentum ({left} left): Advantage from {edge}.")
        return Message(translated(text, **facts), lessons=("momentum", "boons"))


class DamageRolled(RuleEvent, frozen=True):
    """`result` says what the `points` are: `stun`, or one of `_RESULTS`."""

    hit: Hit
    faces: Faces
    result: str
    points: int

    def message(self) -> Message:
        hit, points, weapon = self.hit, self.points, self.hit.weapon
        target, defence = name_of(hit.target), hit.defence_terms()
        total = _("{n} damage against {target}'s {defence}.", n=sum(self.faces), target=target, defence=defence)
        if not points:
            result = _("No harm.")
        elif self.result == "stun":
            result = ngettext("Stunned for {n} turn.", "Stunned for {n} turns.", points)
        else:
            result = translated(_RESULTS[self.result], points=points)
        rule = next((trait for trait in ("stun", "radiation") if trait in weapon.traits), "damage")
        return Message(
            f"{name_of(weapon)}:  {show(self.faces)}  =  {total}  {result}",
            "bad" if points and self.result != "hits" else "plain",
            (rule,) + ("ap",) * bool(weapon.ap) + ("scale",) * bool(hit.impact.gap),
        )


class TraumaMarked(RuleEvent, frozen=True):
    """`momentum` is None when it was already at its cap."""

    name: str
    node: str
    momentum: int | None
    full: bool

    def message(self) -> Message:
        name, node, momentum = self.name, node_name(self.node), self.momentum
        if momentum is None:
            text = _("{name} is {condition}.", name=name, condition=node)
        else:
            text = _("{name} is {condition}, and gains 1 Momentum ({n} now).", name=name, condition=node, n=momentum)
        return Message("  ".join([text, *[_("One more trauma will kill.")] * self.full]), "bad", ("trauma",))


def outscaled(hit: Hit) -> Report:
    """The gap in Scale settled a hit without dice."""
    names = {"weapon": Lazy(name_of, hit.weapon), "target": Lazy(name_of, hit.target)}
    if hit.impact.gap < 0:
        return report(N_("{weapon} outscales {target} by two bands or more."), "bad", "scale", **names)
    return report(N_("{weapon} is too light to hurt {target}."), "plain", "scale", **names)


def corroded(hit: Hit) -> Report:
    name = Lazy(name_of, hit.target)
    return report(N_("{name}'s armour corrodes to {armor}."), "plain", "corrosive", name=name, armor=hit.armor - 1)
