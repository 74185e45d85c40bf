"""What an earlier adventure might have passed on to one simulated game."""

from collections.abc import Iterable, Sequence
from random import Random

from lantern.machine.adventure import Adventure
from lantern.session.setup import Setup
from lantern.story.values import Kind, Value


def left_open(adventure: Adventure, setup: Setup) -> tuple[tuple[str, Kind], ...]:
    """The inherited variables that neither a kept crew nor `--set` decides. Nothing turns on text, so it is left."""
    kinds = adventure.kinds()
    names = () if setup.carried else (name for name in adventure.inherits if name not in setup.values)
    return tuple((name, kinds[name]) for name in names if kinds[name].name != "text")


def drawn(variables: Iterable[tuple[str, Kind]], crew: Sequence[str], random: Random) -> dict[str, Value]:
    return {name: _any_value(kind, crew, random) for name, kind in variables}


def _any_value(kind: Kind, crew: Sequence[str], random: Random) -> Value:
    match kind.name:
        case "flag":
            return random.random() < 0.5
        case "number":
            # Stories turn on the ends of a range, which an even draw from a wide one would never give.
            return random.choice([kind.low, kind.high, *(random.randint(kind.low, kind.high) for _ in range(4))])
        case "option":
            return random.choice(kind.options)
        case "character":
            return random.choice([None, *crew])
        case "text":
            raise ValueError("text is not drawn")
