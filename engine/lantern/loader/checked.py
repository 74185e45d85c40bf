"""What checking hands to assembly. Nothing else is needed to make an adventure."""

from msgspec import Struct

from lantern.i18n.codes import language_code
from lantern.story.source import Node


class Keywords(Struct, frozen=True):
    """The keys that the schema allows under one rule system, in its order."""

    sections: tuple[str, ...]
    story_effects: tuple[str, ...]
    rule_effects: tuple[str, ...]
    story_steps: tuple[str, ...]
    rule_steps: tuple[str, ...]
    choice: tuple[str, ...]
    """Those that a choice has besides a block's."""


class Checked(Struct, frozen=True):
    rules: str
    keywords: Keywords
    digest: str
    header: Node
    """The main file's keys, apart from its sections."""
    sections: dict[str, dict[str, Node]]
    """From all files, by top-level key. Also `renamed.scenes` and so on, and `house` for the rules' own tables."""
    complete: bool = True
    """False if a file that it includes could not be found or parsed."""
    continued: tuple[Node, ...] = ()
    """The id of a deck, in each file that adds to it."""


def written_in(checked: Checked) -> str:
    typed = checked.header["language"].text("en")
    return language_code(typed) or typed.replace("_", "-")


def currency_names(header: Node) -> list[str]:
    return [name.text().casefold() for name in header["currency"].each()]
