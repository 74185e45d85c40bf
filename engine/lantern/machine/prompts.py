"""What the machine can ask, and what it accepts in answer."""

from fractions import Fraction
from typing import Literal, final

from msgspec import Struct

from lantern.dice import SIDES, Faces

STORY = "story"
ATTEMPT = "attempt"
"""Who tries something, and how."""
LONGEST_TEXT = 200


class Option(Struct, frozen=True, gc=False):
    """`label` is a few words. `detail` names what bears on it, and `risk` what could go wrong."""

    id: str
    label: str
    detail: str = ""
    odds: Fraction | None = None
    risk: str = ""
    why: str | None = None
    """Why it cannot be picked. None when it can."""
    group: str = ""
    """An id that the versions of one move share. Beside one that can be picked, those that cannot may be hidden."""
    odds_of: str = ""
    """A word for what the `odds` are the chance of, where the prompt's title does not say."""
    spends: bool = False
    """It uses up Momentum, a grenade or some other limited thing, so Enter never takes it."""
    is_open: bool = False
    """It leads to an `ATTEMPT` that could be made in more than one way."""
    price: str = ""
    """What an author's choice costs."""

    @property
    def enabled(self) -> bool:
        return self.why is None


@final
class Decision(Struct, frozen=True, gc=False):
    about: str
    options: tuple[Option, ...]
    title: str = ""
    lessons: tuple[str, ...] = ()
    """The rules that a player needs in order to decide: keys of `Rules.lessons`."""
    routine: bool = False
    """A crew that is fighting on by itself may settle this without the player."""
    detail: str = ""
    """Follows the title, less boldly: the skill and the number to reach, say."""
    subject: str = ""
    """Stands for title and detail when its one option is taken unasked. Left empty, the detail does."""
    obvious: str = ""
    """The id of an option that leaves nothing to weigh. A front end may take it unasked; the machine never does."""

    @property
    def best_free(self) -> Option | None:
        """Of those that spend nothing. An attempt goes by its odds, and any other decision lists its best first."""
        free = [option for option in self.options if option.enabled and not option.spends]
        return max(free, key=lambda option: (self.about == ATTEMPT and option.odds) or 0, default=None)


class Roll(Struct, frozen=True, gc=False):
    """A question whose answer is the faces. Rolls at one place with the same `about` share a run of dice."""

    count: int
    about: str
    label: str
    roller: str = ""
    """The name of whoever throws them."""
    sides: int = SIDES


class Deal(Struct, frozen=True, gc=False):
    """A question for chance and never for the player: which `count` of these cards come out of the deck."""

    deck: str
    cards: tuple[str, ...]
    weights: tuple[int, ...]
    count: int


class TextPrompt(Struct, frozen=True, gc=False):
    """An empty answer takes the default, and is refused if there is none."""

    label: str
    default: str = ""


class Ended(Struct, frozen=True, gc=False):
    ending: str


class Stuck(Struct, frozen=True, gc=False):
    reason: Literal["no_choice", "loop"]


Question = Decision | Roll | TextPrompt
Prompt = Question | Deal | Ended | Stuck


class Choose(Struct, frozen=True, gc=False):
    option: str


@final
class Dice(Struct, frozen=True, gc=False):
    faces: Faces


class Dealt(Struct, frozen=True, gc=False):
    cards: tuple[str, ...]


class Typed(Struct, frozen=True, gc=False):
    text: str


@final
class TakeAside(Struct, frozen=True, gc=False):
    """Does one of the rules' asides, such as first aid, at a story menu."""

    aside: str


Answer = Choose | Dice | Dealt | Typed | TakeAside


class RefusedError(Exception):
    """An answer that cannot be used. The game is as it was."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
