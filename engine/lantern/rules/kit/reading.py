"""Reading and writing the shapes that every rule system's keys are made of."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from lantern.machine.crew import Sheet, SheetT
from lantern.machine.reader import Reader
from lantern.story.blocks import Who
from lantern.story.expressions import Actor
from lantern.story.people import in_full
from lantern.story.source import Node, rule_word
from lantern.story.wording import default_name, spoken

_PRONOUNS_HINT = "As subject, object, owner, what is owned, and reflexive, with / between."


def name_in(reader: Reader, node: Node, id_: str) -> str:
    """As written. `named` shows it."""
    return reader.keep(node["name"].text() or default_name(id_), node, "name")


def kept_text(reader: Reader, node: Node, key: str, hint: str = "") -> str:
    """As written. `named` shows it."""
    return reader.keep(text, node, key, hint) if (text := node[key].text()) else ""


def keep_spoken(reader: Reader, words: Iterable[str], owner: Node, stock: Container[str] = ()) -> None:
    """For ids that the author may make up, and that a player reads in a sentence."""
    for word in words:
        if word not in stock:
            reader.keep(spoken(word), owner)


@lru_cache(maxsize=1024)
def fact_word(name: str) -> str:
    """How a condition spells something that has only a name: `Won't Budge` is `wont_budge`."""
    return rule_word(re.sub(r"[^\w\s-]", "", name))


def words_in(node: Node) -> tuple[str, ...]:
    """One word or a list of them, each once. The author may make them up."""
    return tuple(dict.fromkeys(word for each in node.each() if (word := rule_word(each.text()))))


def read_words(
    reader: Reader, node: Node, known: Collection[str], what: str, code: str = "unknown-name"
) -> tuple[str, ...]:
    """One word of the rules or a list of them, each once."""
    return tuple(dict.fromkeys(word for each in node.each() if (word := reader.word(each, known, what, code))))


def by_word(reader: Reader, entries: Mapping[str, Node]) -> Iterator[tuple[Node, Node]]:
    """The pairs of a mapping whose keys are words of the rules, in which `Recon` and `recon` are one key."""
    first: dict[str, str] = {}
    for key, value in entries.items():
        if (earlier := first.setdefault(fact_word(key), key)) == key:
            yield Node(key, value.heading), value
        else:
            reader.report("duplicate-key", value.heading, f'"{key}" is the same as "{earlier}"', "keep one of them")


def read_victims(reader: Reader, hazard: Node) -> Who:
    """A hazard's `who`, which is the actor if it is left out."""
    return reader.who(hazard["who"]) if hazard["who"] else Who((Actor(),), hazard.at)


def read_pronouns(reader: Reader, node: Node) -> str:
    pronouns = node["pronouns"].text()
    reader.keep(in_full(pronouns), node, "pronouns", _PRONOUNS_HINT)
    return pronouns


def read_person(reader: Reader, who: str, node: Node, *prose: str) -> dict[str, Any]:
    """Those fields of a sheet that all rules have, and any more that are plain text, as far as they are given."""
    name = reader.keep(node["name"].text() or who, node, "name")
    given = {key: kept_text(reader, node, key) for key in ("short_name", *prose)}
    given["pronouns"] = read_pronouns(reader, node)
    return {"name": name} | without_blanks(given) | {"credits": node["credits"].number()}


def names_on(sheets: Iterable[Sheet]) -> list[str]:
    return [name for sheet in sheets for name in (sheet.name, sheet.short_name) if name]


def read_roster(
    reader: Reader, pregens: Mapping[str, SheetT], read_sheet: Callable[[str, Node], SheetT]
) -> dict[str, SheetT]:
    """The listed `pregens` and the sheets under `crew`, with every pregen if nobody else could set out."""
    roster = {}
    for node in reader.header("pregens").each():
        if who := reader.word(node, pregens, "pregenerated character"):
            roster[who] = pregens[who]
    written = reader.section("crew")
    if not roster and all(node["joins_later"].flag() for node in written.values()):
        roster = dict(pregens)
    for who, node in written.items():
        if who in roster:
            reader.report("duplicate-key", node.heading, f'"{who}" is also in `pregens`', "give this one another id")
        roster[who] = read_sheet(who, node)
    return roster


def without_blanks(keys: Mapping[str, Any]) -> dict[str, Any]:
    """For writing a sheet as an author would."""
    return {key: value for key, value in keys.items() if value}


def write_fields(struct: object, *names: str) -> dict[str, Any]:
    """Those that are not blank. They are named one by one, so that a new field never becomes a key by accident."""
    return without_blanks({name: getattr(struct, name) for name in names})
