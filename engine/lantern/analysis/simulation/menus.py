"""What is the same about a menu every time that a simulation comes to it."""

from collections.abc import Callable
from functools import cache, lru_cache

from lantern.machine.adventure import Adventure
from lantern.machine.prompts import Option
from lantern.story.blocks import Choice, Menu
from lantern.story.text import plain


@lru_cache(maxsize=1)
def fixed_options(adventure: Adventure) -> Callable[[Menu], list[tuple[Choice, Option | None]]]:
    """Gives a menu's choices, each with its option if the state decides only whether that is listed."""
    return cache(lambda menu: [(choice, _fixed(choice)) for choice in adventure.choices_of(menu)])


def _fixed(choice: Choice) -> Option | None:
    label = choice.label.fixed
    return None if label is None or choice.needs or choice.cost else Option(choice.id, plain(label))
