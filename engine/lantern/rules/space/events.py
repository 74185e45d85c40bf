"""What the rules report, and how each report is worded."""

from lantern.dice import Faces, show
from lantern.machine.events import Message, RuleEvent
from lantern.rules.space.odds import SCORES, successes
from lantern.rules.space.sheets import STATS
from lantern.story.wording import counted, spoken


def _working(name: str, makeup: str, faces: Faces) -> str:
    """`Ada, Culture 3:  [5] (2) [1]  1 − 1  =  0`."""
    scores = [SCORES[face - 1] for face in faces]
    counting = tuple(face for face, score in zip(faces, scores, strict=True) if score)
    cancelling = f"  {scores.count(1)} − {scores.count(-1)}" if -1 in scores else ""
    return f"{name}, {makeup}:  {show(faces, counting)}{cancelling}  =  {successes(faces)}"


class Checked(RuleEvent, frozen=True):
    name: str
    makeup: str
    faces: Faces
    needed: int

    def message(self) -> Message:
        roll = f"{_working(self.name, self.makeup, self.faces)} against {self.needed}."
        if successes(self.faces) >= self.needed:
            return Message(f"{roll}  Success.", "good")
        return Message(f"{roll}  Failure.", "bad")


class Impossible(RuleEvent, frozen=True):
    name: str
    makeup: str
    why: str

    def message(self) -> Message:
        return Message(f"{self.name}, {self.makeup}.  {self.why}  Failure.", "bad", ("pools", "checks"))


class Contested(RuleEvent, frozen=True):
    """One side's roll. The second names its `rival`, and the successes that it has to beat."""

    name: str
    makeup: str
    faces: Faces
    rival: str = ""
    to_beat: int = 0

    def message(self) -> Message:
        roll, margin = _working(self.name, self.makeup, self.faces), successes(self.faces) - self.to_beat
        if not self.rival:
            return Message(f"{roll}.")
        if not margin:
            return Message(f"{roll}.  A tie: roll again.")
        return (
            Message(f"{roll}.  {self.name} wins.", "bad")
            if margin > 0
            else Message(f"{roll}.  {self.rival} wins.", "good")
        )


class EmptyHanded(RuleEvent, frozen=True):
    name: str
    makeup: str

    def message(self) -> Message:
        return Message(f"{self.name}, {self.makeup}:  no dice, so no successes.")


class Attacked(RuleEvent, frozen=True):
    name: str
    target: str
    stat: str
    hostile: bool

    def message(self) -> Message:
        lessons = ("pools", "contests", "defence") if self.hostile else ()
        return Message(f"{self.name} attacks {self.target} with {STATS[self.stat]}.", lessons=lessons)


class WoundsChanged(RuleEvent, frozen=True):
    who: str
    name: str
    change: int
    wounds: int
    out: bool
    hostile: bool = False

    def message(self) -> Message:
        amount = "a wound" if abs(self.change) == 1 else f"{abs(self.change)} wounds"
        if self.change < 0:
            return Message(f"{self.name} is healed of {amount} ({self.wounds or 'none'} left).", "good")
        upshot = "out of the fight" if self.out else f"−{counted(self.wounds, 'die', 'dice')} on defence"
        text = f"{self.name} takes {amount}: {upshot}."
        return Message(text, "good", ("wounds",)) if self.hostile else Message(text, "bad", ("wounds", "healing"))


class Tended(RuleEvent, frozen=True):
    name: str
    patient: str

    def message(self) -> Message:
        return Message(f"{self.name} tries to heal {self.patient}.")


class Studied(RuleEvent, frozen=True):
    who: str
    name: str
    subject: str

    def message(self) -> Message:
        return Message(f"{self.name} studies up on {spoken(self.subject)}: one more die on the next such roll.", "good")


class Foresaw(RuleEvent, frozen=True):
    who: str
    name: str
    answer: bool

    def message(self) -> Message:
        return Message(f"Precognition: {self.name} looks ahead.  {'Yes' if self.answer else 'No'}.", lessons=("seers",))


class LieRead(RuleEvent, frozen=True):
    who: str
    name: str
    lie: bool

    def message(self) -> Message:
        return Message(f"Empathy Read: {self.name} can tell that this is {'a lie' if self.lie else 'honestly meant'}.")


class Sidelined(RuleEvent, frozen=True):
    who: str
    name: str

    def message(self) -> Message:
        return Message(f"{self.name} has too many wounds to fight.", "bad", ("wounds",))
