"""Everything that an adventure declares, apart from what belongs to its rules."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

from msgspec import Struct

from lantern.i18n import _
from lantern.i18n.english import Language
from lantern.story.blocks import Block, Choice, Deck, Menu
from lantern.story.effects import Charge, Pay
from lantern.story.expressions import Condition, Expression
from lantern.story.journal import JournalEntry
from lantern.story.source import Position
from lantern.story.text import Passage, Span, Template, Text
from lantern.story.values import Kind, Money, Value, number

if TYPE_CHECKING:
    from lantern.story.retelling import Retellings

CREW_LOST = "crew_lost"


class Variable(Struct, frozen=True):
    kind: Kind
    start: Value
    at: Position


class Display(Struct, frozen=True):
    """How the player sees a variable."""

    where: Literal["bar", "sheet"]
    name: str
    description: str
    out_of: Expression | None
    opposite: str
    """The name of the rest of its range, if it is one of a pair."""
    better: int
    """1 if the player wants it higher, -1 if lower, and 0 if the author has not said."""
    options: Mapping[str, str]
    """What each of its options is called."""


class Unit(Struct, frozen=True):
    """How an amount of a number variable is written."""

    name: str
    """The variable's."""
    forms: tuple[str, ...] = ()
    is_money: bool = False


class Clock(Struct, frozen=True):
    name: str
    size: int
    start: int
    description: str
    when_full: Block | None
    at: Position
    hidden: bool = False


class Achievement(Struct, frozen=True):
    name: str
    description: str
    hidden: bool
    """Nothing is told of it until it is earned."""
    at: Position


class Promise(Struct, frozen=True):
    kind: Literal["always", "sometimes", "in_reach"]
    condition: Condition | None
    """For `in_reach`, its `if`."""
    goals: tuple[str, ...]
    """For `in_reach`: endings and scenes."""
    at: Position
    walkthrough: str = ""
    """For `sometimes`: the name of one that shows it."""

    def scenes(self, story: "Story") -> frozenset[str]:
        """An id that is both an ending and a scene means the ending."""
        return frozenset(name for name in self.goals if name not in story.endings)


class Item(Struct, frozen=True):
    name: str
    description: str
    at: Position


class Scene(Struct, frozen=True):
    title: str
    block: Block


class Ending(Struct, frozen=True):
    title: str
    text: Text
    at: Position


class Remark(Struct, frozen=True):
    """Text that is in no block, such as a foe's words. The rules tell it."""

    text: Text
    at: Position


class DefaultEnding:
    """The `crew_lost` of an adventure that writes none. It is worded when it is shown, in that game's language."""

    at = None

    @property
    def title(self) -> str:
        return _("The Crew Is Lost")

    @property
    def text(self) -> Text:
        prose = (Span(_("Nobody is left to go on. Whatever happens next happens without you.")),)
        return (Passage(((Template(prose, prose),),)),)


class Edition(Struct, frozen=True):
    """How a story is presented and catalogued. Its paths start from the adventure's folder, and may be empty."""

    language: str
    ifid: str
    cover: str
    cover_alt: str
    stylesheet: str


class Story(Struct, frozen=True, eq=False, kw_only=True):
    id: str
    title: str
    author: str
    summary: str
    edition: Edition
    money: Money
    start: str
    variables: Mapping[str, Variable]
    displays: Mapping[str, Display]
    """The variables that the player sees."""
    units: Mapping[str, Unit]
    """Of every number variable."""
    clocks: Mapping[str, Clock]
    items: Mapping[str, Item]
    scenes: Mapping[str, Scene]
    routines: Mapping[str, Block]
    shared_choices: Mapping[str, Choice]
    decks: Mapping[str, Deck]
    achievements: Mapping[str, Achievement]
    endings: Mapping[str, Ending | DefaultEnding]
    promises: Mapping[str, Promise]
    remarks: Mapping[str, Remark]
    """By place, such as `foes.guard/says.hurt`."""
    journal: Mapping[str, JournalEntry]
    blocks: Mapping[str, Block]
    """Every block, by place."""
    choices: Mapping[str, Choice]
    """Every choice and card, by the place of its block."""
    renamed: Mapping[str, Mapping[str, str]]
    """Old ids to new, by section. A key under `choices` is `ID` or `OWNER_ID.ID`."""
    open_crew: bool
    """Players may bring characters of their own, or a crew from a finished game."""
    joins_later: frozenset[str]
    """Those on the roster who are not offered at the start."""
    inherits: tuple[str, ...]
    """Variables that start with the value that such a crew brings."""
    passes_on: tuple[str, ...]
    """Variables whose last values stay with the crew."""
    digest: str
    """Changes whenever one of its files does. A translation's are not among them."""
    language: Language
    """That it is played in."""
    languages: tuple[str, ...]
    """The codes of those that it can be played in, its own first."""
    original: Any = None
    """For a translation, the adventure as it was written."""
    retellings: "Retellings | None" = None

    @property
    def untranslated(self) -> Self:
        return cast(Self, self.original or self)

    def kinds(self) -> dict[str, Kind]:
        """What each variable and clock can hold."""
        clocks = {name: number(0, clock.size) for name, clock in self.clocks.items()}
        return {name: variable.kind for name, variable in self.variables.items()} | clocks

    def starting_values(self) -> dict[str, Value]:
        clocks: dict[str, Value] = {name: clock.start for name, clock in self.clocks.items()}
        return {name: variable.start for name, variable in self.variables.items()} | clocks

    def names_of(self, variable: str) -> list[str]:
        """With those that it had, by which the other adventures of a campaign may still know it."""
        former = (old for old, new in self.renamed.get("vars", {}).items() if new == variable)
        return [variable, *(old for old in former if old not in self.variables)]

    def inherited(self, brought: Mapping[str, Value]) -> dict[str, Value]:
        """What it takes of the facts that a kept crew brings."""
        return {name: brought[it] for name in self.inherits for it in self.names_of(name)[::-1] if it in brought}

    def block_of(self, owner: str) -> Block | None:
        """An owner's outermost block. That of a shared choice or a card has a choice's place."""
        return self.blocks.get(owner) or self.blocks.get(f"{owner}:{owner.rpartition('.')[2]}")

    def pays_or_charges(self) -> bool:
        effects = (effect for block in self.blocks.values() for effect in block.effects)
        return any(isinstance(it, Pay) or (isinstance(it, Charge) and it.takes_money) for it in effects)

    def money_in(self, variable: str) -> Money | None:
        """How to write it, if it has `unit: credits`."""
        return self.money if variable in self.units and self.units[variable].is_money else None

    def choices_of(self, menu: Menu) -> tuple[Choice, ...]:
        return menu.choices + tuple(self.shared_choices[shared] for shared in menu.offers)
