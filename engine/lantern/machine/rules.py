"""The protocol that a rule system implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from lantern.machine.procedure import Aside, Procedure, RuleEffect
from lantern.machine.reader import Reader
from lantern.machine.views import Lesson, SheetView, Status
from lantern.story.expressions import Fact
from lantern.story.people import Person
from lantern.story.source import Node

if TYPE_CHECKING:
    from lantern.machine.world import World

Crew = TypeVar("Crew")
Sheet = TypeVar("Sheet")


class Rules(ABC, Generic[Crew, Sheet]):
    """A rule system as one adventure uses it.

    A `Sheet` is a character between games. A `Crew` is everything that the system tracks during one: its
    members, and whatever its facts and effects need, such as the fight in hand. Both are frozen structs.
    Its keys, and the order in which its effects run, are in `schemas/parts/NAME.json`.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    crew_type: ClassVar[Any]
    sheet_type: ClassVar[Any]
    lessons: ClassVar[Mapping[str, Lesson]]
    money: ClassVar[str] = "Cr{:,}"
    scene_changes: ClassVar[frozenset[str]] = frozenset()
    """The topics of the facts that `leave_scene` can change."""

    roster: Mapping[str, Sheet]
    """The characters on offer: `pregens`, then `crew`."""
    facts: Mapping[str, Fact]
    """About the whole crew, by dotted name. One that gives a character can be followed by a member fact."""
    member_facts: Mapping[str, Fact]
    """What can follow a character, `anyone` or `everyone` and a dot."""
    asides: Mapping[str, Aside] = {}
    creation: Procedure | None = None
    """Makes a character and adds them to the crew, before the first scene."""
    downtime: Procedure | None = None
    """Runs before the first scene, for a crew from a finished game."""
    finale: Procedure | None = None
    """Runs after the ending's text, if anyone is left."""

    @abstractmethod
    def __init__(self, reader: Reader) -> None:
        """Reads the characters and the system's own sections. Conditions, text and blocks cannot be read yet."""

    @abstractmethod
    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure: ...

    @abstractmethod
    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None: ...

    @abstractmethod
    def review(self, reader: Reader) -> None:
        """Reports what can be seen only once every block is read, such as a foe that no fight uses."""

    @abstractmethod
    def muster(self, sheets: Mapping[str, Sheet]) -> Crew:
        """The crew at the start of a game. It may be empty, when `creation` is about to run."""

    @abstractmethod
    def members(self, crew: Crew) -> tuple[str, ...]:
        """Everyone who came along, in order."""

    @abstractmethod
    def living(self, crew: Crew) -> tuple[str, ...]:
        """Those of them who are still in the story, in order."""

    @abstractmethod
    def sheet(self, crew: Crew, who: str) -> Sheet:
        """A member as they would start their next game."""

    @abstractmethod
    def person(self, sheet: Sheet) -> Person: ...

    @abstractmethod
    def purse(self, sheet: Sheet) -> int:
        """The money that this character brings to a new crew."""

    @abstractmethod
    def status(self, crew: Crew, who: str) -> Status: ...

    @abstractmethod
    def view(self, sheet: Sheet) -> SheetView: ...

    @abstractmethod
    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        """A member's entry in the JSON protocol, apart from `alive`."""

    @abstractmethod
    def export(self, sheet: Sheet) -> dict[str, Any]:
        """The sheet as an author would write it under `crew`."""

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        """The most different things that earlier games could have made of this character.

        The prover tries them when it needs a witness for an adventure with an open crew.
        """
        return ()

    def leave_scene(self, world: "World[Crew]") -> None:
        """Ends whatever lasts for one scene."""
        return
