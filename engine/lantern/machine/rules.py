"""The protocol that a rule system implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic

from lantern.i18n import _
from lantern.machine.crew import CrewT, SheetT
from lantern.machine.procedure import Aside, Procedure
from lantern.machine.reader import Reader
from lantern.machine.views import Lesson, SheetView, Status
from lantern.machine.world import World
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Fact
from lantern.story.source import Node


class Rules(ABC, Generic[CrewT, SheetT]):
    """A rule system as one adventure uses it.

    Its state is in subclasses of `Sheet`, `Member` and `Crew`: the last has what is no one member's, such as a fight.
    Its keys, and the order in which its effects run, are in `schemas/parts/NAME.json`.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    crew_type: ClassVar[Any]
    member_type: ClassVar[Any]
    sheet_type: ClassVar[Any]
    lessons: ClassVar[Mapping[str, Lesson]]
    has_characters: ClassVar[bool] = True
    """A game is played by a crew that the player chooses. Without that, there may be no crew at all."""
    scene_changes: ClassVar[frozenset[str]] = frozenset()
    """The topics of the facts that `leave_scene` can change."""

    roster: Mapping[str, SheetT]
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

    def money(self, amount: int) -> str:
        """How an amount is written, unless the adventure has a `currency`."""
        return _("Cr{amount:,}", amount=amount)

    def review(self, reader: Reader) -> None:
        """Reports what can be seen only once every block is read, such as a foe that no fight uses."""
        return

    def muster(self, sheets: Mapping[str, SheetT]) -> CrewT:
        """The crew at the start of a game. It may be empty, when `creation` is about to run."""
        crew: CrewT = self.crew_type(tuple(self.member_type.joining(who, sheet) for who, sheet in sheets.items()))
        return crew

    @abstractmethod
    def status(self, crew: CrewT, who: str) -> Status: ...

    @abstractmethod
    def view(self, sheet: SheetT) -> SheetView: ...

    @abstractmethod
    def summary(self, crew: CrewT, who: str) -> dict[str, Any]:
        """A member's entry in the JSON protocol, apart from `alive`."""

    @abstractmethod
    def export(self, sheet: SheetT) -> dict[str, Any]:
        """The sheet as an author would write it under `crew`."""

    def extremes(self, sheet: SheetT) -> tuple[SheetT, ...]:
        """The most different things that earlier games could have made of this character.

        The prover tries them when it needs a witness for an adventure with an open crew.
        """
        return ()

    def newcomers(self, sheet: SheetT) -> Iterable[Mapping[str, SheetT]]:
        """Groups that players could have made, by id, like this character but for what facts tell of newcomers."""
        return ()

    def leave_scene(self, world: World[CrewT]) -> None:
        """Ends whatever lasts for one scene."""
        return

    def share_out(self, world: World[CrewT]) -> None:
        """The story may have changed the crew or its items. Settles who holds what, and changes no fact."""
        return

    def item_in_option(self, option: str, about: str) -> slice | None:
        """Where one of its own option ids holds an item's, which a rename must follow. `about` is the prompt's."""
        return None

    def refit(self, world: World[CrewT], renamed_item: Callable[[str], str]) -> None:
        """Brings a saved crew into line with an adventure that has been edited, or with this version of the rules."""
        return
