"""The throws and milestones of a life, and how they are worded."""

from lantern.dice import Faces, show
from lantern.i18n import N_, _, translated
from lantern.machine.events import Message, RuleEvent
from lantern.rules.kit.roster import Made
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import Scores
from lantern.story.wording import signed


def named(modifiers: Scores) -> str:
    return ", ".join(f"{name} {signed(amount)}" for name, amount in modifiers)


class CharacteristicRolled(RuleEvent, frozen=True):
    characteristic: str
    faces: Faces

    def message(self) -> Message:
        line = f"{name_of(self.characteristic)}:  {show(self.faces)}  =  {sum(self.faces)}"
        return Message(line, lessons=("characteristics",))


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
        roll = f"{self.label}:  {show(self.faces)}{added}  =  {self.total}"
        source = N_("{roll} against {needed}.  Success.") if self.success else N_("{roll} against {needed}.  Failure.")
        line = translated(source, roll=roll, needed=self.target)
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


class TermBegan(RuleEvent, frozen=True):
    term: int
    age: int
    rank_name: str

    def message(self) -> Message:
        line = _("Term {term}: {title}, aged {age}.", term=self.term, title=self.rank_name, age=self.age)
        return Message(line, lessons=("terms",))


class Gained(RuleEvent, frozen=True):
    source: str
    changes: tuple[str, ...]
    setback: bool

    def message(self) -> Message:
        return Message(f"{self.source}: {', '.join(self.changes)}.", "bad" if self.setback else "good")


class MagicSought(RuleEvent, frozen=True):
    face: int
    term: int
    found: bool

    def message(self) -> Message:
        roll = _("Magical aptitude:  {die}  needing {most} or less.", die=show((self.face,)), most=self.term)
        verdict = _("Discovered: you have Magic 0.") if self.found else _("Nobody has noticed yet.")
        return Message(f"{roll}  {verdict}", "good" if self.found else "plain", ("magic",))


class LifeSummedUp(Made, frozen=True):
    def message(self) -> Message:
        return Message(f"{self.name}. {self.view.tagline}.")
