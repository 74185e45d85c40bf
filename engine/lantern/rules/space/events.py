"""Rolls and wounds, and how they are worded."""

from lantern.dice import Faces, show
from lantern.i18n import _, ngettext
from lantern.machine.events import Message, RuleEvent
from lantern.rules.space.odds import SCORES, successes
from lantern.rules.space.pools import Pool


def _working(pool: Pool, faces: Faces) -> str:
    """`Ada, Culture 3:  [5] (2) [1]  1 − 1  =  0`."""
    scores = [SCORES[face - 1] for face in faces]
    counting = tuple(face for face, score in zip(faces, scores, strict=True) if score)
    cancelling = f"  {scores.count(1)} − {scores.count(-1)}" if -1 in scores else ""
    return f"{pool.roller}, {pool.makeup}:  {show(faces, counting)}{cancelling}  =  {successes(faces)}"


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


class WoundsChanged(RuleEvent, frozen=True):
    who: str
    name: str
    change: int
    wounds: int
    out: bool
    hostile: bool = False

    def message(self) -> Message:
        if self.change < 0:
            return Message(self._healed(), "good")
        if self.hostile:
            return Message(self._wounded(), "good", ("wounds",))
        return Message(self._wounded(), "bad", ("wounds", "healing"))

    def _healed(self) -> str:
        if self.wounds:
            return ngettext(
                "{name} is healed of a wound ({left} left).",
                "{name} is healed of {n} wounds ({left} left).",
                -self.change,
                name=self.name,
                left=self.wounds,
            )
        return ngettext(
            "{name} is healed of a wound (none left).",
            "{name} is healed of {n} wounds (none left).",
            -self.change,
            name=self.name,
        )

    def _wounded(self) -> str:
        penalty = ngettext("−{n} die on defence", "−{n} dice on defence", self.wounds)
        return ngettext(
            "{name} takes a wound: {state}.",
            "{name} takes {n} wounds: {state}.",
            self.change,
            name=self.name,
            state=_("out of the fight") if self.out else penalty,
        )
