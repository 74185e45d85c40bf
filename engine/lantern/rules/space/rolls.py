"""The two kinds of roll: a challenge against a difficulty, and a contest against someone."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.space.crew import Crew
from lantern.rules.space.events import Checked, Contested
from lantern.rules.space.odds import check_odds, contest_odds, impossibility, successes
from lantern.rules.space.pools import Pool

DEFENCE = "defence"


class Challenge(Struct, frozen=True):
    pool: Pool
    needed: int

    @property
    def odds(self) -> Fraction:
        return check_odds(self.pool.dice, self.needed)

    @property
    def impossible(self) -> str | None:
        return impossibility(self.pool.dice, self.needed)

    def passes(self, world: World[Crew], faces: Faces) -> bool:
        world.emit(Checked(self.pool, faces, self.needed))
        return successes(faces) >= self.needed


class Contest(Struct, frozen=True):
    """The crew's dice, then the other side's, and again on a tie."""

    ours: Pool
    theirs: Pool
    about: str
    scored: int | None = None
    """The crew's successes, while the other side has yet to roll."""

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
