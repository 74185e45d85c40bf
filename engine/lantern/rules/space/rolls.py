"""A challenge against a difficulty, and a contest against someone. Results and odds both come from `SCORES`."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, show, totals
from lantern.i18n import N_, _, ngettext
from lantern.machine.events import Message, RuleEvent
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.space.crew import Crew
from lantern.rules.space.pools import Pool
from lantern.story.rolls import headed

SCORES = (-1, 0, 0, 1, 1, 1)
"""What each face is worth."""
DIFFICULTIES = {"easy": 1, "moderate": 2, "hard": 3}
DEFENCE = "defence"


def successes(faces: Faces) -> int:
    return max(0, sum(SCORES[face - 1] for face in faces))


@cache
def _success_odds(dice: int) -> Mapping[int, Fraction]:
    odds: dict[int, Fraction] = defaultdict(Fraction)
    for total, chance in totals(dice, SCORES).items():
        odds[max(0, total)] += chance
    return odds


@cache
def check_odds(dice: int, needed: int) -> Fraction:
    return sum((chance for scored, chance in _success_odds(dice).items() if scored >= needed), Fraction(0))


def outscores(dice: int, against: int) -> Fraction:
    """The chance of more successes on a single roll of each pool."""
    return sum(
        (chance * check_odds(dice, scored + 1) for scored, chance in _success_odds(against).items()), Fraction(0)
    )


@cache
def contest_odds(attack: int, defence: int) -> Fraction:
    """The attacker's chance once ties are rerolled. Two empty pools go to the defender."""
    wins = outscores(attack, defence)
    return wins and wins / (wins + outscores(defence, attack))


def _working(pool: Pool, faces: Faces) -> str:
    """`Ada, Culture 3:  [5] (2) [1]  1 − 1  =  0`."""
    scores = [SCORES[face - 1] for face in faces]
    counting = tuple(face for face, score in zip(faces, scores, strict=True) if score)
    cancelling = f"  {scores.count(1)} − {scores.count(-1)}" if -1 in scores else ""
    return headed(f"{pool.roller}, {pool.makeup}", f"{show(faces, counting)}{cancelling}  =  {successes(faces)}")


class Checked(RuleEvent, frozen=True):
    pool: Pool
    faces: Faces
    needed: int

    def message(self) -> Message:
        roll = _working(self.pool, self.faces)
        if successes(self.faces) >= self.needed:
            return Message(_("{roll} against {needed}.  Success.", roll=roll, needed=self.needed), "good")
        return Message(_("{roll} against {needed}.  Failure.", roll=roll, needed=self.needed), "bad")


class Contested(RuleEvent, frozen=True):
    """One side's roll. The second names its `rival`, and the successes that it has to beat."""

    pool: Pool
    faces: Faces
    rival: str = ""
    to_beat: int = 0

    def message(self) -> Message:
        roll, margin = _working(self.pool, self.faces), successes(self.faces) - self.to_beat
        if not self.rival:
            return Message(f"{roll}.")
        if not margin:
            return Message(_("{roll}.  A tie: roll again.", roll=roll))
        winner = self.pool.roller if margin > 0 else self.rival
        return Message(_("{roll}.  {name} wins.", roll=roll, name=winner), "bad" if margin > 0 else "good")


class Challenge(Struct, frozen=True):
    pool: Pool
    needed: int

    @property
    def odds(self) -> Fraction:
        return check_odds(self.pool.dice, self.needed)

    @property
    def impossible(self) -> str | None:
        if self.pool.dice >= self.needed:
            return None
        return ngettext(
            "Impossible: {n} die cannot make {needed} successes.",
            "Impossible: {n} dice cannot make {needed} successes.",
            self.pool.dice,
            needed=self.needed,
        )

    def rolled(self, world: World[Crew], faces: Faces) -> bool:
        world.emit(Checked(self.pool, faces, self.needed))
        return successes(faces) >= self.needed


class Contest(Struct, frozen=True):
    """The crew's dice, then the other side's, and again on a tie."""

    ours: Pool
    theirs: Pool
    about: str
    scored: int | None = None
    """The crew's successes, while the other side has yet to roll."""

    impossible = None

    @property
    def pool(self) -> Pool:
        return self.ours

    @property
    def odds(self) -> Fraction:
        if self.about == DEFENCE:
            return 1 - contest_odds(self.theirs.dice, self.ours.dice)
        return contest_odds(self.ours.dice, self.theirs.dice)

    def begin(self, world: World[Crew]) -> "Contest | bool":
        """The contest to roll, or whether the crew has won it. No rerolling could save an empty pool."""
        self.ours.commit(world)
        empty = [pool for pool in (self.ours, self.theirs) if not pool.dice]
        for pool in empty:
            world.emit(report(N_("{name}, {pool}:  no dice, so no successes."), name=pool.roller, pool=pool.makeup))
        return bool(self.odds) if empty else self

    @property
    def roll(self) -> Roll:
        return self.ours.roll(self.about) if self.scored is None else self.theirs.roll("opposition")

    def rolled(self, world: World[Crew], faces: Faces) -> "Contest | bool":
        scored = successes(faces)
        if self.scored is None:
            world.emit(Contested(self.ours, faces))
            return replace(self, scored=scored)
        world.emit(Contested(self.theirs, faces, self.ours.roller, self.scored))
        return replace(self, scored=None) if scored == self.scored else self.scored > scored
