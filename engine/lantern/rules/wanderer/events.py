"""What happens in a life, and how it is told."""

from lantern.dice import Faces, show
from lantern.machine.events import Message, RuleEvent
from lantern.rules.kit.roster import Made
from lantern.rules.wanderer.sheets import Scores
from lantern.story.wording import signed, titled


def named(modifiers: Scores) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers)


class CharacteristicRolled(RuleEvent, frozen=True):
    characteristic: str
    faces: Faces

    def message(self) -> Message:
        line = f"{titled(self.characteristic)}:  {show(self.faces)}  =  {sum(self.faces)}"
        return Message(line, lessons=("characteristics",))


class BoonTaken(RuleEvent, frozen=True):
    boon: str | None

    def message(self) -> Message:
        return Message(f"Your boon: {self.boon}." if self.boon else "You take no boon.")


class IronManSettled(RuleEvent, frozen=True):
    agreed: bool

    def message(self) -> Message:
        return Message("Iron Man: a failed achievement throw will kill you." if self.agreed else "Iron Man is off.")


class Thrown(RuleEvent, frozen=True):
    """`about` is also the key of the lesson that explains the throw."""

    about: str
    label: str
    faces: Faces
    modifiers: Scores
    total: int
    target: int
    success: bool

    def message(self) -> Message:
        added = "".join(f"  {signed(amount)} {name}" for name, amount in self.modifiers)
        verdict = "Success" if self.success else "Failure"
        line = f"{self.label}:  {show(self.faces)}{added}  =  {self.total} against {self.target}.  {verdict}."
        return Message(line, "good" if self.success else "bad", (self.about,))


class RowRolled(RuleEvent, frozen=True):
    """One die on one table. `about` is also the key of its lesson."""

    about: str
    table: str
    face: int
    result: str
    setback: bool = False

    def message(self) -> Message:
        line = f"{self.table}:  {show((self.face,))}  {self.result}."
        return Message(line, "bad" if self.setback else "plain", (self.about,))


class CareerBegan(RuleEvent, frozen=True):
    career: str
    rank: int
    rank_name: str

    def message(self) -> Message:
        return Message(f"{self.career}: you begin as {self.rank_name}, rank {self.rank}.")


class TermBegan(RuleEvent, frozen=True):
    term: int
    age: int
    rank_name: str

    def message(self) -> Message:
        return Message(f"Term {self.term}: {self.rank_name}, aged {self.age}.", lessons=("terms",))


class Promoted(RuleEvent, frozen=True):
    rank: int
    rank_name: str
    risen: bool
    """False while an officer is still earning the rank that was bought for them."""

    def message(self) -> Message:
        if self.risen:
            return Message(f"You rise to {self.rank_name}, rank {self.rank}.", "good")
        return Message(f"You are still {self.rank_name}, but you are learning the work.", "good")


class Gained(RuleEvent, frozen=True):
    source: str
    changes: tuple[str, ...]
    setback: bool

    def message(self) -> Message:
        return Message(f"{self.source}: {', '.join(self.changes)}.", "bad" if self.setback else "good")


class Swayed(RuleEvent, frozen=True):
    throws: Scores

    def message(self) -> Message:
        changes = named(tuple((titled(throw), amount) for throw, amount in self.throws))
        return Message(f"This term's throws: {changes}.", lessons=("sway",))


class MagicSought(RuleEvent, frozen=True):
    face: int
    term: int
    found: bool

    def message(self) -> Message:
        verdict = "Discovered: you have Magic 0" if self.found else "Nobody has noticed yet"
        line = f"Magical aptitude:  {show((self.face,))}  needing {self.term} or less.  {verdict}."
        return Message(line, "good" if self.found else "plain", ("magic",))


class Unable(RuleEvent, frozen=True):
    skill: str

    def message(self) -> Message:
        return Message(f"Nobody here can attempt {self.skill}.", "bad")


class TimeServed(RuleEvent, frozen=True):
    terms: int

    def message(self) -> Message:
        return Message(f"Nobody stays on beyond term {self.terms}.")


class CareerEnded(RuleEvent, frozen=True):
    career: str
    age: int

    def message(self) -> Message:
        return Message(f"{self.career}: that career is over. You are {self.age}.")


class Died(RuleEvent, frozen=True):
    who: str
    name: str
    age: int

    def message(self) -> Message:
        return Message(f"{self.name} dies, aged {self.age}.", "bad")


class LifeSummedUp(Made, frozen=True):
    def message(self) -> Message:
        return Message(f"{self.name}. {self.view.tagline}.")
