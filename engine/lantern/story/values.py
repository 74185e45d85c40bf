"""The values that variables, clocks and facts can hold."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from lantern.story.wording import in_units

Value = bool | int | str | None
"""An option or a character is its id. None is a character variable that holds nobody."""

NOBODY = "nobody"
MOST_CREDITS = 999_999_999
LONGEST_VALUE = 1_000
"""The characters that a text variable holds."""


class Money(Struct, frozen=True):
    """How amounts are written."""

    forms: tuple[str, ...]
    """The author's `currency`, if there is one."""
    usual: Callable[[int], str]
    """The rule system's way."""

    def format(self, amount: int) -> str:
        return in_units(amount, self.forms) if self.forms else self.usual(amount)

    def balance(self, amount: int) -> str:
        """For an amount that may be below 0."""
        return "−" * (amount < 0) + self.format(abs(amount))


class Kind(Struct, frozen=True):
    """A type of the condition language. `text` can be inserted in prose but never tested."""

    name: Literal["flag", "number", "option", "character", "text"]
    low: int = 0
    high: int = 0
    options: tuple[str, ...] = ()

    def clamp(self, number: int) -> int:
        return self.low if number < self.low else self.high if number > self.high else number

    def admits(self, value: object) -> bool:
        match self.name:
            case "flag":
                return isinstance(value, bool)
            case "number":
                return type(value) is int and self.low <= value <= self.high
            case "option":
                return value in self.options
            case "text":
                return isinstance(value, str) and len(value) <= LONGEST_VALUE
            case _:
                return value is None or isinstance(value, str)

    def fitted(self, value: Value, otherwise: Value) -> Value:
        """A value from another adventure, or from before an edit. A number is clamped; any other has to fit."""
        if self.name == "number" and type(value) is int:
            return self.clamp(value)
        return value if self.admits(value) else otherwise

    @property
    def wanted(self) -> str:
        """What a flag or a number can hold, for a message."""
        return "true or false" if self.name == "flag" else f"a whole number from {self.low} to {self.high}"


def as_typed(value: Value) -> str:
    """As an author would write it."""
    return NOBODY if value is None else str(value).lower() if isinstance(value, bool) else str(value)


FLAG = Kind("flag")
CHARACTER = Kind("character")
TEXT = Kind("text")


def number(low: int, high: int) -> Kind:
    return Kind("number", low, high)


def option(*options: str) -> Kind:
    return Kind("option", options=options)


CREDITS = number(0, MOST_CREDITS)
PRONOUNS = option("they", "she", "he")
