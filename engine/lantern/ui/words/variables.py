"""The variables that an author shows to the player: how they stand, and how they have changed."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.i18n import _, pgettext, translated
from lantern.machine.adventure import Adventure
from lantern.machine.events import VariableChanged
from lantern.machine.game import Game
from lantern.story.model import Display
from lantern.story.people import USUAL_PRONOUNS
from lantern.story.values import PRONOUNS, Kind, Money, Value
from lantern.story.wording import default_name, full_stop, numeral, signed

_ABSENCES = ("none", "nothing", "nobody", "no_one", "nowhere", "empty", "unknown")
"""Options that are surely not names, and so take no capital in a sentence."""


class Opposite(Struct, frozen=True):
    """The other of a pair, which has what is left of the range. `share` is how much the first has, from 0 to 1."""

    name: str
    value: int
    share: float


class Stat(Struct, frozen=True):
    """A shown variable as it stands. `reading` is its value in words, as `14/20`, and is empty for empty text."""

    variable: str
    name: str
    value: Value
    reading: str
    in_bar: bool
    description: str
    out_of: int | None
    opposite: Opposite | None

    @property
    def full_reading(self) -> str:
        return _beside(self.reading, self.opposite.name, self.opposite.value) if self.opposite else self.reading


def stats(game: Game) -> Iterator[Stat]:
    for variable, display in game.adventure.displays.items():
        kind, value = game.adventure.variables[variable].kind, game.values[variable]
        out_of = display.out_of and display.out_of.evaluate(game)
        value = game.retold(value, variable) if kind.name == "text" and isinstance(value, str) else value
        is_someone = kind.name == "character" and isinstance(value, str)
        money = game.adventure.money_in(variable)
        reading = game.person(str(value)).name if is_someone else _reading(kind, display, value, out_of, money)
        opposite = _opposite(display.opposite, kind, value)
        yield Stat(
            variable, display.name, value, reading, display.where == "bar", display.description, out_of, opposite
        )


def describe_change(adventure: Adventure, event: VariableChanged) -> str:
    """A pair is told from the side that gained."""
    name, before, value = event.name, event.before, event.value
    if event.initial or type(before) is not int or type(value) is not int:
        return describe_value(adventure, event)
    change, display = _size(adventure, event, value - before), adventure.displays.get(event.variable)
    reading = _reading(_kind_in(adventure, event), display, value, event.out_of, adventure.money_in(event.variable))
    if other := _opposite_in(adventure, event):
        if value > before:
            reading = _beside(reading, other.name, other.value)
        else:
            name, reading = other.name, _beside(numeral(other.value), name, value)
    if other or value > before:
        return _("{name}: up {change}, to {value}.", name=name, change=change, value=reading)
    return _("{name}: down {change}, to {value}.", name=name, change=change, value=reading)


def describe_value(adventure: Adventure, event: VariableChanged) -> str:
    """What it has become."""
    kind, display, value = _kind_in(adventure, event), adventure.displays.get(event.variable), event.value
    if isinstance(value, bool):
        return _("{name}: yes.", name=event.name) if value else _("{name}: no longer.", name=event.name)
    if kind.name == "character" and isinstance(value, str):
        sheet = adventure.rules.roster.get(value)
        reading = sheet.known_as if sheet else default_name(value)
    elif value is None or (kind.name == "option" and value in _ABSENCES):
        reading = _reading(kind, display, value, None, None).lower()
    else:
        money = adventure.money_in(event.variable)
        reading = _reading(kind, display, value, None, money) or pgettext("of empty text", "blank")
    if other := _opposite_in(adventure, event):
        reading = _beside(reading, other.name, other.value)
    return full_stop(_("{name}: now {value}", name=event.name, value=reading))


def describe_shift(adventure: Adventure, event: VariableChanged) -> str:
    """For looking back, when the number that it came to is stale."""
    if event.initial or type(event.before) is not int or type(event.value) is not int:
        return describe_value(adventure, event)
    change, other = event.value - event.before, _opposite_in(adventure, event)
    size = _size(adventure, event, change)
    if change > 0 or other:
        return _("{name} up {change}.", name=other.name if other and change < 0 else event.name, change=size)
    return _("{name} down {change}.", name=event.name, change=size)


def _size(adventure: Adventure, event: VariableChanged, change: int) -> str:
    money = adventure.money_in(event.variable)
    return money.format(abs(change)) if money else str(abs(change))


def _kind_in(adventure: Adventure, event: VariableChanged) -> Kind:
    """An old turn may speak of a variable that an edit has since removed."""
    variable = adventure.variables.get(event.variable)
    return variable.kind if variable else Kind("text")


def _reading(kind: Kind, display: Display | None, value: Value, out_of: int | None, money: Money | None) -> str:
    match value:
        case bool():
            return _("Yes") if value else _("No")
        case int() if money:
            return "/".join(money.balance(amount) for amount in (value, out_of) if amount is not None)
        case int() if kind.low < 0 and value and display and not (display.out_of or display.opposite):
            return signed(value)
        case int():
            return numeral(value) if out_of is None else f"{numeral(value)}/{numeral(out_of)}"
        case None:
            return _("Nobody")
    if kind == PRONOUNS:
        return translated(USUAL_PRONOUNS[value])
    if kind.name == "option":
        return (display and display.options.get(value)) or default_name(value)
    return value


def _beside(reading: str, other: str, value: int) -> str:
    return _("{value} ({other} {rest})", value=reading, other=other, rest=numeral(value))


def _opposite(name: str, kind: Kind, value: Value) -> Opposite | None:
    if not name or type(value) is not int:
        return None
    return Opposite(name, kind.low + kind.high - value, (value - kind.low) / max(1, kind.high - kind.low))


def _opposite_in(adventure: Adventure, event: VariableChanged) -> Opposite | None:
    display = adventure.displays.get(event.variable)
    return _opposite(display.opposite, adventure.variables[event.variable].kind, event.value) if display else None
