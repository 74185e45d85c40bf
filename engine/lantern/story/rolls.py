"""An author's dice: pools and numbers joined by + and -, what a throw of them comes to, and their odds."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from lantern.dice import FACES, SIDES, Faces, show
from lantern.distributions import Distribution, highest, lowest, successes
from lantern.i18n import _
from lantern.story.expressions import Environment, Expression, Sign
from lantern.story.values import Kind, number

Reading = Literal["sum", "highest", "lowest", "successes", "digits"]
"""How a pool's faces give its value. `digits` is D66: one die for the tens and one for the units."""

_DIGITS = tuple(int(total % 10 in FACES) for total in range(11, 67))
_DISTRIBUTIONS: dict[Reading, Callable[[int, int, int], Distribution]] = {
    "highest": highest,
    "lowest": lowest,
    "successes": successes,
}


class Handful(Struct, frozen=True, gc=False):
    """A pool with its numbers worked out. `number` is how many are kept, or the face that is a success."""

    sign: Sign
    count: int
    sides: int = SIDES
    reading: Reading = "sum"
    number: int = 0

    def counted(self, faces: Faces) -> Faces:
        match self.reading:
            case "highest" | "lowest":
                return tuple(sorted(faces, reverse=self.reading == "highest")[: self.number])
            case "successes":
                return tuple(face for face in faces if face >= self.number)
            case _:
                return faces

    def value(self, faces: Faces) -> int:
        """Without its sign."""
        if self.reading == "digits":
            return 10 * faces[0] + faces[1]
        return len(self.counted(faces)) if self.reading == "successes" else sum(self.counted(faces))

    @property
    def is_plain(self) -> bool:
        return self.reading == "sum" or (self.reading in ("highest", "lowest") and self.number >= self.count)

    def distribution(self) -> Distribution:
        """Without its sign."""
        if self.is_plain:
            return Distribution(0).plus_dice(self.count, self.sides)
        if self.reading == "digits":
            return Distribution(11, _DIGITS)
        return _DISTRIBUTIONS[self.reading](self.count, self.sides, self.number)


class Pool(Struct, frozen=True):
    """One term of dice. A count below 1 throws none."""

    sign: Sign
    count: Expression
    sides: int
    reading: Reading
    number: Expression
    span: Kind
    """The range of its value, without its sign."""

    def handful(self, env: Environment) -> Handful:
        return Handful(self.sign, max(0, self.count.evaluate(env)), self.sides, self.reading, self.number.evaluate(env))


class Modifier(Struct, frozen=True):
    """One term that is not dice. `name` is what the player knows it as, if anything."""

    sign: Sign
    amount: Expression
    name: str = ""


class Throw(Struct, frozen=True, gc=False):
    """Dice as they fell. `working` shows how they come to the total, as `[4] (2) + 3`."""

    faces: Faces
    working: str
    total: int


class DiceExpression(Struct, frozen=True):
    source: str
    terms: tuple[Pool | Modifier, ...]
    span: Kind
    """The range of its total. Not every number in it need be possible."""
    fixed: tuple[tuple[Handful, ...], int] | None
    """Its dice and its modifier, if it reads nothing of the game."""

    @property
    def is_fixed(self) -> bool:
        return self.fixed is not None

    def first_total(self, totals: range) -> int | None:
        """The lowest of these, all within its span, that it may come to. Only a D66 is known to skip any."""
        if self.fixed and any(handful.reading == "digits" for handful in self.fixed[0]):
            dice = total_of(self.fixed[0])
            return next((total for total in totals if dice.ways[total - self.fixed[1] - dice.low]), None)
        return totals[0] if totals else None

    @property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(term for term in self.terms if isinstance(term, Pool))

    def handfuls(self, env: Environment) -> tuple[Handful, ...]:
        return self.fixed[0] if self.fixed else tuple(pool.handful(env) for pool in self.pools)

    def modifier(self, env: Environment) -> int:
        return sum(term.sign * term.amount.evaluate(env) for term in self.terms if isinstance(term, Modifier))

    def distribution(self, env: Environment) -> Distribution:
        dice = total_of(self.handfuls(env))
        return Distribution(dice.low + self.modifier(env), dice.ways)

    def throw(self, env: Environment, thrown: Sequence[Faces]) -> Throw:
        """`thrown` has the faces of each pool."""
        total, working, each = 0, list[str](), iter(thrown)
        for term in self.terms:
            if isinstance(term, Pool):
                handful, faces = term.handful(env), next(each)
                value, minus = term.sign * handful.value(faces), term.sign < 0
                shown = show(faces, handful.counted(faces)) or "0"
            else:
                value = term.sign * term.amount.evaluate(env)
                if not value:
                    continue  # Its name could give away something that the player has yet to find.
                minus, shown = value < 0, f"{abs(value)} {term.name}".rstrip()
            total += value
            working.append(f"− {shown}" if minus else f"+ {shown}" if working else shown)
        return Throw(tuple(face for faces in thrown for face in faces), " ".join(working), total)


NO_DICE = DiceExpression("", (), number(0, 0), ((), 0))
"""Stands in a draft for dice that are at fault."""


@lru_cache(maxsize=128)
def total_of(handfuls: tuple[Handful, ...]) -> Distribution:
    """Plain dice go last, because adding them to a wide distribution is cheap."""
    total = Distribution(0)
    for handful in sorted(handfuls, key=lambda handful: handful.is_plain):
        signed = total if handful.sign > 0 else -total
        signed = signed.plus_dice(handful.count, handful.sides) if handful.is_plain else signed + handful.distribution()
        total = signed if handful.sign > 0 else -signed
    return total


def headed(label: str, working: str) -> str:
    """`Luck:  [4] + 3`. The page finds the dice in a line by the colon and its two spaces."""
    return _("{label}:  {working}", label=label, working=working)
